//! Asks a script for its next state, builds each view of that, and holds all its answers to the contract.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use super::rules::{Event, Ruling, State};
use super::sandbox::{json, read};
use super::snapshot::{Drawers, Snapshot, splices};
use super::{Call, Fault, Json, Line, MAX_MOVE_CHARS, Program, Ruled, Scene, Shown};
use crate::game::Context;
use crate::{Seat, Verdict, check_plain};

const MAX_MOVES: usize = 2_000;
/// A view lies inside a match, which a JSON reader must still follow.
const MAX_DEPTH: usize = 64;

/// [`super::Data`], with the drawers left as they were written.
#[derive(Serialize)]
struct RawView<'a> {
    seat: Option<Seat>,
    seats: usize,
    options: &'a Map<String, Value>,
    shared: Option<&'a RawValue>,
    own: Option<&'a RawValue>,
    turn: Option<&'a RawValue>,
    scores: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "turn must list the awaited seats, or scores must be set")]
enum Awaited {
    One(Seat),
    Several(Vec<Seat>),
}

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
                Call::Play { table, chance, state: json(&before.state), seat, chosen: chosen.into() }
            }
        };
        let ruling = program.ask(&call).and_then(|ruled| self.accept(program, ruled, made));
        ruling.map_or_else(|fault| Event::Failed(fault.located(&program.manifest.lines)), Event::Ruled)
    }

    pub(super) fn table(&self) -> Json {
        json(&json!({"seats": self.seats, "starter": self.starter, "options": self.options.settings}))
    }

    pub(super) fn accept(
        &self,
        program: &Program,
        ruled: Ruled,
        made: Option<(Seat, &str)>,
    ) -> Result<Ruling, Fault> {
        let fault = |why: String| Fault::of(if made.is_some() { "play" } else { "setup" }, why);
        let state = self.read_state(ruled.state.get()).map_err(fault)?;
        let verdict = self.verdict_in(&state).map_err(fault)?;
        let awaited = if verdict.is_some() { Vec::new() } else { self.awaited_in(&state).map_err(fault)? };
        let has_own = state.own.is_some();
        let said = |json: &Json| Ok(Line { text: Some(read(json.get())?), ..Line::default() });
        let lines: Result<Vec<Line>, String> = ruled.said.iter().map(said).collect();
        let mut lines = lines.map_err(|why| fault(format!("say: {why}")))?;
        if let Some((seat, chosen)) = made.filter(|_| lines.is_empty()) {
            let is_secret = has_own || self.has_own;
            lines.push(Line { text: None, seat: Some(seat), chosen: (!is_secret).then(|| chosen.into()) });
        }

        let Shown { scenes, moves: offered } = program.ask(&Call::Show {
            spectator: self.view_in(&state, None),
            seats: Seat::all(self.seats).map(|seat| self.view_in(&state, Some(seat))).collect(),
            awaited: awaited.clone(),
            is_last: verdict.is_some(),
        })?;
        let scene = |it: &Json| Scene::read(it.get(), self.seats).map(|scene| json(&scene));
        let scenes: Result<Vec<Json>, String> = scenes.iter().map(scene).collect();
        let scenes = scenes.map_err(|why| Fault::of("scene", why))?;
        let mut moves = vec![Vec::new(); self.seats];
        for (seat, offered) in awaited.iter().zip(offered) {
            moves[seat.index()] = read_moves(offered.get(), *seat).map_err(|why| Fault::of("moves", why))?;
        }
        let snapshot = Snapshot { state, scenes: scenes.iter().map(|it| &**it).collect(), moves };
        Ok(Ruling {
            splices: splices(&self.snapshot, json(&snapshot).get()),
            turns: self.turns_for(&awaited, made.map(|(seat, _)| seat), ruled.is_new_turn),
            lines,
            draws: ruled.draws,
            has_own,
            verdict,
        })
    }

    pub(super) fn read_state<'a>(&self, json: &'a str) -> Result<Drawers<'a>, String> {
        let within = |why| format!("the state: {why}");
        if depth(&read(json).map_err(within)?) > MAX_DEPTH {
            return Err(format!("the state is nested more than {MAX_DEPTH} deep"));
        }
        let state: Drawers = read(json).map_err(within)?;
        match &state.own {
            Some(own) if own.len() != self.seats => {
                Err(format!("own must have a value for each of the {} seats, not {}", self.seats, own.len()))
            }
            _ => Ok(state),
        }
    }

    /// The one place where a script is told what a viewer knows.
    pub(super) fn view_in(&self, state: &Drawers, seat: Option<Seat>) -> Json {
        json(&RawView {
            seat,
            seats: self.seats,
            options: &self.options.settings,
            shared: state.shared,
            own: seat.and_then(|seat| state.own.as_ref()?.get(seat.index()).copied()),
            turn: state.turn,
            scores: state.scores,
        })
    }

    fn verdict_in(&self, state: &Drawers) -> Result<Option<Verdict>, String> {
        let Some(json) = state.scores.filter(|json| json.get() != "null") else { return Ok(None) };
        let scores = read::<Vec<f64>>(json.get()).ok().filter(|scores| scores.len() == self.seats);
        Ok(Some(
            match &scores.ok_or(format!("scores must have a number for each of the {} seats", self.seats))?[..]
            {
                &[alone] => Verdict::alone(alone > 0.0, "scores"),
                scores => {
                    let beaten = |own: &f64| scores.iter().filter(|&other| other < own).count();
                    Verdict::by_merit(&Vec::from_iter(scores.iter().map(beaten)), "scores")
                }
            },
        ))
    }

    fn awaited_in(&self, state: &Drawers) -> Result<Vec<Seat>, String> {
        let mut seats = match read(state.turn.map_or("null", RawValue::get))? {
            Awaited::One(seat) => vec![seat],
            Awaited::Several(seats) => seats,
        };
        seats.sort_unstable();
        seats.dedup();
        match seats.last() {
            None => Err("turn is empty, and scores is not set".into()),
            Some(seat) if seat.index() >= self.seats => {
                Err(format!("turn has seat {seat}, and the {} seats count from 0", self.seats))
            }
            Some(_) => Ok(seats),
        }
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

fn depth(json: &Value) -> usize {
    match json {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
