//! Scripted games on the real engine, in this process.

mod contract;
#[path = "../../../../../infrastructure/src/sandbox/engine/mod.rs"]
mod engine;
mod faults;
mod shipped;

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use engine::Engine;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::rules::{Event, State};
use super::snapshot::Snapshot;
use super::*;
use crate::chance::Chance;
use crate::game::{BotRng, Context, Game, Round, Viewer};
use crate::games::conformance::Specimen;
use crate::matches::testing::content;
use crate::{Content, MatchId, Seed};

struct ThisProcess;

impl Sandbox for ThisProcess {
    fn run(&self, source: &Source, scope: Scope, limits: Limits, call: &Call) -> Result<String, Fault> {
        thread_local!(static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(Arc::default())));
        ENGINE.with_borrow_mut(|engine| engine.run(source, scope, limits, call))
    }
}

fn load(text: &str) -> Result<Program, Fault> {
    let limits = Limits { effort: 1, time: std::time::Duration::from_millis(300), ..Limits::USUAL };
    Ok(Program::load(Source::new(text), Arc::new(ThisProcess), limits)?
        .within(Scope::Match(MatchId::from_random(0))))
}

fn check(program: &Program, least_moves: usize) -> Result<Findings, Box<Flop>> {
    static TRIALS: AtomicU64 = AtomicU64::new(0);
    program.check(least_moves, TRIALS.fetch_add(1, Ordering::Relaxed))
}

static SHIPPED: LazyLock<[Program; 7]> = LazyLock::new(|| {
    ["reversi", "draughts", "morris", "dominoes", "brisca", "parchis", "template"].map(|key| {
        let path = format!("{}/../infrastructure/content/games/{key}.js", env!("CARGO_MANIFEST_DIR"));
        load(&std::fs::read_to_string(path).unwrap()).unwrap_or_else(|fault| panic!("{key}: {fault}"))
    })
});

fn shipped(key: &str) -> &'static Program {
    SHIPPED.iter().find(|program| program.manifest.key.as_str() == key).unwrap()
}

fn options(program: &Program, settings: Value) -> Options {
    program.manifest.pin(program.source.hash, settings.as_object().unwrap()).unwrap()
}

pub(crate) fn with_sample_scripts(content: Content) -> Content {
    SHIPPED.iter().cloned().fold(content, Content::with_program)
}

/// One round, with no match around it.
struct Bout {
    program: Program,
    state: State,
    chance: Chance,
}

impl Bout {
    fn deal(program: &Program, settings: Value, seats: usize, seed: u64) -> Self {
        let state = Script::begin(&options(program, settings), Round::single(seats), None);
        let chance = Chance::new(&Seed::from_phrase(&seed.to_string()), [], 1);
        let mut bout = Self { program: program.clone(), state, chance };
        bout.rule(|state, cx| Ok(Script::deal(state, cx))).unwrap();
        bout
    }

    fn rule(
        &mut self,
        judge: impl FnOnce(&State, &mut Context) -> Result<Vec<Event>, crate::Violation>,
    ) -> Result<(), &'static str> {
        let content = &Content::default().with_program(self.program.clone());
        let mut cx = Context { chance: &self.chance, elapsed_ms: 0, sets_no_best: false, content };
        let events = judge(&self.state, &mut cx).map_err(|violation| violation.reason)?;
        events.iter().for_each(|event| Script::evolve(&mut self.state, event));
        Ok(())
    }

    fn play(&mut self, seat: u8, chosen: &str) -> Result<(), &'static str> {
        self.rule(|state, cx| Script::decide(state, Seat(seat), &Action { chosen: chosen.into() }, cx))
    }

    /// Says whether anyone was awaited.
    fn play_at_random(&mut self, rng: &mut BotRng) -> bool {
        assert_eq!(self.view(0).fault, None);
        let Some(turn) = self.state.turns.first().copied() else { return false };
        self.play(turn.seat.0, &self.view(turn.seat.0).moves.choose(rng).unwrap().clone()).is_ok()
    }

    fn view(&self, seat: u8) -> View {
        Script::view(&self.state, Viewer::Seat(Seat(seat)))
    }

    /// Sets up a position, by editing the script's state.
    fn edit(&mut self, change: impl FnOnce(&mut Value)) {
        let mut state = Snapshot::read(&self.state.snapshot).state.parse().unwrap();
        change(&mut state);
        replace_state(&self.program, &mut self.state, sandbox::json(&state));
    }
}

/// With all that is shown of it, and nothing else.
fn replace_state(program: &Program, state: &mut State, json: Json) {
    let shown = program.ask(&state.table().show(json.get()).unwrap()).unwrap();
    let ruled = Ruled { state: json, said: Vec::new(), draws: 0, is_new_turn: false, shown, backdrop: None };
    let splices = state.accept(ruled, None).unwrap().splices;
    state.snapshot = snapshot::spliced(&state.snapshot, &splices).unwrap().into();
}

impl Specimen for Script {
    const HAS_SECRETS: bool = true;

    fn sample_options() -> Vec<Options> {
        let samples = [
            ("dominoes", json!({})),
            ("brisca", json!({})),
            ("parchis", json!({"pieces": 2})),
            ("reversi", json!({})),
            ("dominoes", json!({"draw": false, "pairs": false})),
            ("template", json!({})),
            ("brisca", json!({"pairs": false})),
            ("draughts", json!({})),
            ("dominoes", json!({})),
            ("template", json!({"limit": 31})),
            ("morris", json!({})),
        ];
        samples.map(|(key, settings)| options(shipped(key), settings)).into()
    }

    /// By the script's own `guess`. The scenes and the moves are then made again, from the other secrets.
    fn disguise(state: &mut State, viewer: Option<Seat>, rng: &mut BotRng) {
        let program = state.options.program(content()).unwrap();
        if program.manifest.lines.contains_key("guess") && !state.turns.is_empty() {
            let seat = viewer.unwrap_or_else(|| Seat(rng.random_range(0..state.seats) as u8));
            let view = state.table().view_in(&Snapshot::read(&state.snapshot).drawers(), Some(seat));
            replace_state(program, state, program.ask(&Call::Guess { view, seed: rng.random() }).unwrap());
        }
    }

    fn any_action(state: &State, rng: &mut BotRng) -> Action {
        let snapshot = Snapshot::read(&state.snapshot);
        let mut moves = Vec::from_iter(Seat::all(state.seats).flat_map(|seat| snapshot.moves_of(seat)));
        moves.extend(["", "pass", "draw", "6-6", "3-0", "1-cups", "d3"].map(Into::into));
        Action { chosen: moves.choose(rng).unwrap().clone() }
    }
}
