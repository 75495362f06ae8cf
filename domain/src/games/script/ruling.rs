//! Asks a script for its next state and all that is shown of it, and holds its answers to the contract.

use std::collections::HashSet;

use serde_json::value::RawValue;

use super::rules::{Event, Ruling, State};
use super::sandbox::{json, read, text_of};
use super::snapshot::{Snapshot, splices};
use super::{Call, Fault, Json, Line, MAX_MOVE_CHARS, Ruled, Scene, Shown, Table};
use crate::game::Context;
use crate::{Seat, check_plain};

const MAX_MOVES: usize = 2_000;

impl State {
    /// With no move, it is the deal.
    pub(super) fn rule(&self, before: &Snapshot, made: Option<(Seat, &str)>, cx: &Context) -> Event {
        let Some(program) = self.options.program(cx.content) else {
            return Event::Failed(Fault::new("the game's script is no longer in the store"));
        };
        let (table, chance) = (self.table(), cx.chance.key_at("script", self.draws));
        let call = match made {
            None => Call::Setup { table, chance },
            Some((seat, chosen)) => {
                let state = RawValue::from_string(before.state.into()).unwrap_or_default();
                Call::Play { table, chance, state, seat, chosen: chosen.into() }
            }
        };
        let ruling = program.ask(&call).and_then(|ruled| self.accept(ruled, made));
        ruling.map_or_else(|fault| Event::Failed(fault.located(&program.manifest.lines)), Event::Ruled)
    }

    pub(super) fn table(&self) -> Table {
        Table { seats: self.seats, starter: self.starter, options: json(&self.options.settings) }
    }

    pub(super) fn accept(&self, ruled: Ruled, made: Option<(Seat, &str)>) -> Result<Ruling, Fault> {
        let (fault, table) =
            (|why: String| Fault::of(if made.is_some() { "play" } else { "setup" }, why), self.table());
        let state = table.read_state(ruled.state.get()).map_err(fault)?;
        let verdict = table.verdict_in(&state).map_err(fault)?;
        let awaited = if verdict.is_some() { Vec::new() } else { table.awaited_in(&state).map_err(fault)? };
        let has_own = state.own.is_some();
        let said = |json: &Json| Ok(Line { text: Some(read(json.get())?), ..Line::default() });
        let lines: Result<Vec<Line>, String> = ruled.said.iter().map(said).collect();
        let mut lines = lines.map_err(|why| fault(format!("say: {why}")))?;
        if let Some((seat, chosen)) = made.filter(|_| lines.is_empty()) {
            let is_secret = has_own || self.has_own;
            lines.push(Line { text: None, seat: Some(seat), chosen: (!is_secret).then(|| chosen.into()) });
        }

        let Shown { scenes, moves: offered } = ruled.shown;
        let backdrop = ruled.backdrop.map(|places| Scene::read_backdrop(places.get(), self.seats));
        let backdrop = backdrop.transpose().map_err(|why| Fault::of("backdrop", why))?;
        let under = backdrop.as_deref().unwrap_or(&self.backdrop);
        let scene =
            |it: &Json| Scene::read(it.get(), self.seats).map(|scene| text_of(&scene.lying_on(under)));
        let scenes: Result<Vec<String>, String> = scenes.iter().map(scene).collect();
        let scenes = scenes.map_err(|why| Fault::of("scene", why))?;
        let mut moves = vec![Vec::new(); self.seats];
        for (seat, offered) in awaited.iter().zip(offered) {
            moves[seat.index()] = read_moves(offered.get(), *seat).map_err(|why| Fault::of("moves", why))?;
        }
        let snapshot = Snapshot {
            state: ruled.state.get(),
            moves: &text_of(&moves),
            scenes: scenes.iter().map(|it| &**it).collect(),
        };
        Ok(Ruling {
            splices: splices(&self.snapshot, &snapshot.write()),
            backdrop,
            turns: self.turns_for(&awaited, made.map(|(seat, _)| seat), ruled.is_new_turn),
            lines,
            draws: ruled.draws,
            has_own,
            verdict,
        })
    }

    /// A seat's clock runs on while it is awaited. The mover's starts anew where others begin a turn with it.
    fn turns_for(&self, awaited: &[Seat], mover: Option<Seat>, is_new_turn: bool) -> Vec<(Seat, u32)> {
        let running = |seat: Seat| self.turns.iter().find(|turn| turn.seat == seat).map(|turn| turn.number);
        let is_new_turn =
            is_new_turn || self.seats == 1 || awaited.iter().any(|&seat| running(seat).is_none());
        let number = |seat| running(seat).filter(|_| !(is_new_turn && mover == Some(seat)));
        awaited.iter().map(|&seat| (seat, number(seat).unwrap_or(self.rulings))).collect()
    }
}

fn read_moves(json: &str, seat: Seat) -> Result<Vec<String>, String> {
    let mut moves: Vec<String> =
        read(json).map_err(|why| format!("it must give a list of strings: {why}"))?;
    let mut seen = HashSet::new();
    moves.retain(|chosen| seen.insert(chosen.clone()));
    if !(1..=MAX_MOVES).contains(&moves.len()) {
        return Err(format!(
            "seat {seat} is awaited, and so needs 1 to {MAX_MOVES} moves, not {}",
            moves.len()
        ));
    }
    for chosen in &moves {
        check_plain("a move", chosen, MAX_MOVE_CHARS).map_err(|invalid| invalid.to_string())?;
        if chosen.trim().is_empty() {
            return Err("a move cannot be blank".into());
        }
    }
    Ok(moves)
}
