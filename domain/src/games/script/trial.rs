//! `tapete games check`: seeded random play, through the very rulings that a match makes.

use std::fmt;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value};

use super::rules::{Event, State};
use super::snapshot::Snapshot;
use super::{Bots, Call, Fault, Json, Limits, Manifest, Options, Program, Scope, Script, View};
use crate::chance::Chance;
use crate::game::{BotRng, Context, Game, Round, Status, Viewer};
use crate::{Content, Level, Seat, Seed};

const MAX_MOVES_IN_A_GAME: usize = 20_000;
const MAX_GAMES: usize = 500;
/// The slower checks are made at the first and last moves of the first games, and at one move in so many.
const EARLY_GAMES: usize = 24;
const EARLY_MOVES: usize = 3;
const ONE_IN: u32 = 40;
const BOT_TRIALS: usize = 24;
const BOT_EFFORT: u32 = 10;
const MOVES_PRINTED: usize = 300;

/// Of a script in which nothing is wrong.
#[derive(Debug)]
pub struct Findings {
    /// It now knows whether the bots can search.
    pub manifest: Manifest,
    pub games: usize,
    pub moves: usize,
    /// What is allowed, but may be a mistake.
    pub notes: Vec<String>,
}

/// A fault, and the way to it.
#[derive(Clone, Debug)]
pub struct Flop {
    pub fault: Fault,
    seats: usize,
    starter: Seat,
    settings: Map<String, Value>,
    moves: Vec<(Seat, String)>,
}

impl fmt::Display for Flop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "With {} seats, seat {} starting", self.seats, self.starter)?;
        self.settings.iter().try_for_each(|(name, value)| write!(f, ", {name} = {value}"))?;
        match self.moves.len() {
            0 => return f.write_str(", before any move."),
            count @ ..=MOVES_PRINTED => write!(f, ", after these {count} moves (seat:move):\n ")?,
            count => write!(f, ", after {count} moves, of which these are the last (seat:move):\n ")?,
        }
        let shown = &self.moves[self.moves.len().saturating_sub(MOVES_PRINTED)..];
        shown.iter().try_for_each(|(seat, chosen)| write!(f, " {seat}:{chosen}"))
    }
}

struct Trial {
    /// It keeps its globals, as its author may expect.
    program: Program,
    lasting: Content,
    fresh: Content,
    rng: BotRng,
    has_secrets: bool,
    is_early: bool,
    for_bots: Vec<(View, Flop)>,
}

impl Program {
    /// Plays each number of seats with each value of each option, and goes on until it has made so many moves.
    /// `scope` must be a number that the sandbox has not been given before.
    pub fn check(&self, least_moves: usize, scope: u64) -> Result<Findings, Box<Flop>> {
        let program = self.within(Scope::Trial(scope));
        let mut trial = Trial {
            lasting: Content::default().with_program(program.clone()),
            fresh: Content::default().with_program(self.within(Scope::Fresh)),
            program,
            rng: BotRng::seed_from_u64(0),
            has_secrets: false,
            is_early: true,
            for_bots: Vec::new(),
        };
        let manifest = &self.manifest;
        let values = manifest.options.iter().map(|(_, values)| values.len()).max().unwrap_or(1);
        let (sizes, mut games, mut moves) = (manifest.seats().count(), 0, 0);
        while games < sizes * values || (moves < least_moves && games < MAX_GAMES) {
            // The first games go through the values in step, and later ones mix them.
            let mut setting = |(name, all): &(String, Vec<Value>)| {
                let place =
                    if games < sizes * values { games / sizes } else { trial.rng.random_range(0..all.len()) };
                (name.clone(), all[place % all.len()].clone())
            };
            let settings = manifest.options.iter().map(&mut setting).collect();
            let options = Options { key: manifest.key, settings, hash: Some(self.source.hash) };
            trial.is_early = games < EARLY_GAMES.max(sizes * values);
            moves += trial.play(&options, manifest.seats[0] + games % sizes, games)?;
            games += 1;
        }

        if moves == 0 {
            let fault = Fault::of(
                "setup",
                "it sets `scores`, which ends the round: keep a running tally in `shared`",
            );
            let (fault, settings, moves) = (fault.located(&manifest.lines), Map::new(), Vec::new());
            return Err(Box::new(Flop {
                fault,
                seats: manifest.seats[0],
                starter: Seat(0),
                settings,
                moves,
            }));
        }
        let (mut manifest, mut notes) = (Manifest::clone(manifest), manifest.words.notes());
        let reset =
            |(name, line)| format!("line {line}: the global `{name}` changes, and is reset after each call");
        notes.extend(trial.changed_global().map(reset));
        if manifest.bots == Bots::Search && trial.has_secrets && !manifest.lines.contains_key("guess") {
            manifest.bots = Bots::Random;
            notes.push("the game has secrets and no `guess`, so its bots play at random".into());
        } else {
            trial.try_bots()?;
        }
        Ok(Findings { manifest, games, moves, notes })
    }
}

impl Trial {
    /// Gives the number of moves.
    fn play(&mut self, options: &Options, seats: usize, number: usize) -> Result<usize, Box<Flop>> {
        let starter = Seat(self.rng.random_range(0..seats) as u8);
        let mut state = Script::begin(options, Round { starter, ..Round::single(seats) }, None);
        let chance = Chance::new(&Seed::from_phrase(&number.to_string()), [], 1);
        let (fault, settings) = (Fault::new(""), options.settings.clone());
        let mut way = Flop { fault, seats, starter, settings, moves: Vec::new() };
        loop {
            let is_sampled =
                self.is_early && way.moves.len() < EARLY_MOVES || self.rng.random_ratio(1, ONE_IN);
            let next = self.step(&mut state, &way, &chance, is_sampled).and_then(|next| match next {
                Some(_) if way.moves.len() == MAX_MOVES_IN_A_GAME => Err(Fault::of(
                    "play",
                    format!("the game does not end: {MAX_MOVES_IN_A_GAME} moves set no scores"),
                )),
                next => Ok(next),
            });
            match next {
                Ok(Some(next)) => way.moves.push(next),
                Ok(None) => return Ok(way.moves.len()),
                Err(fault) => {
                    return Err(Box::new(Flop { fault: fault.located(&self.program.manifest.lines), ..way }));
                }
            }
        }
    }

    /// Makes the last move of the way, or the deal, and chooses the next.
    fn step(
        &mut self,
        state: &mut State,
        way: &Flop,
        chance: &Chance,
        is_sampled: bool,
    ) -> Result<Option<(Seat, String)>, Fault> {
        let rule = |content| {
            let cx = Context { chance, elapsed_ms: 0, sets_no_best: false, content };
            let made = way.moves.last().map(|(seat, chosen)| (*seat, &**chosen));
            state.rule(&Snapshot::read(&state.snapshot), made, &cx)
        };
        let event = rule(&self.lasting);
        let is_last = !matches!(&event, Event::Ruled(ruling) if ruling.verdict.is_none());
        if (is_sampled || is_last && self.is_early || matches!(event, Event::Failed(_)))
            && event != rule(&self.fresh)
        {
            match (self.changed_global(), &event) {
                (Some((name, line)), _) => {
                    let fault = Fault::new(format!("the global `{name}` changes. {KEEP_IN_THE_STATE}"));
                    return Err(Fault { line: Some(line), ..fault });
                }
                (None, Event::Failed(_)) => {}
                (None, _) => {
                    return Err(Fault::new(format!("the same move had two outcomes. {KEEP_IN_THE_STATE}")));
                }
            }
        }
        Script::evolve(state, &event);
        let turns = match Script::status(state) {
            Status::Failed(fault) => return Err(fault),
            Status::Awaiting(turns) => turns,
            Status::Over(_) | Status::Resting(_) => Vec::new(),
        };
        let snapshot = Snapshot::read(&state.snapshot);
        self.has_secrets |= snapshot.drawers().has_secrets();
        self.check_words(state, &event)?;

        let Some(seat) = turns.choose(&mut self.rng).map(|turn| turn.seat) else { return Ok(None) };
        if is_sampled {
            self.check_guess(state, &snapshot, seat)?;
            self.for_bots.push((Script::view(state, Viewer::Seat(seat)), way.clone()));
        }
        Ok(snapshot.moves_of(seat).choose(&mut self.rng).map(|chosen| (seat, chosen.clone())))
    }

    /// With its line.
    fn changed_global(&self) -> Option<(String, u32)> {
        let globals =
            |scope| self.program.within(scope).ask::<Vec<(String, u32, String)>>(&Call::Globals).ok();
        let (now, at_first) = (globals(self.program.scope)?, globals(Scope::Fresh)?);
        let (name, line, _) = now.into_iter().find(|global| !at_first.contains(global))?;
        Some((name, line))
    }

    fn check_words(&self, state: &State, event: &Event) -> Result<(), Fault> {
        let (words, view) = (&self.program.manifest.words, Script::view(state, Viewer::Replay));
        if let Event::Ruled(ruling) = event {
            let mut said = ruling.lines.iter().flat_map(|line| &line.text);
            let function = if state.rulings == 1 { "setup" } else { "play" };
            said.try_for_each(|text| words.check_use(text)).map_err(|why| Fault::of(function, why))?;
        }
        let scenes = view.secrets.iter().flat_map(|secrets| &secrets.scenes).chain([&view.scene]);
        scenes
            .flat_map(|it| it.texts())
            .try_for_each(|it| words.check_use(it))
            .map_err(|why| Fault::of("scene", why))
    }

    fn check_guess(&mut self, state: &State, snapshot: &Snapshot, seat: Seat) -> Result<(), Fault> {
        if !self.program.manifest.lines.contains_key("guess") {
            return Ok(());
        }
        let table = state.table();
        let view = table.view_in(&snapshot.drawers(), Some(seat));
        let guess: Json = self.program.ask(&Call::Guess { view: view.clone(), seed: self.rng.random() })?;
        let guess = table.read_state(guess.get()).map_err(|why| Fault::of("guess", why))?;
        let [seen, guessed] =
            [view, table.view_in(&guess, Some(seat))].map(|it| it.parse::<Value>().unwrap_or_default());
        match ["shared", "own", "turn", "scores"].into_iter().find(|&drawer| seen[drawer] != guessed[drawer])
        {
            Some(drawer) => {
                Err(Fault::of("guess", format!("its `{drawer}` does not fit the view of seat {seat}")))
            }
            None => Ok(()),
        }
    }

    fn try_bots(&mut self) -> Result<(), Box<Flop>> {
        let program =
            Program { limits: Limits { effort: BOT_EFFORT, ..self.program.limits }, ..self.program.clone() };
        let levels = if program.manifest.bots == Bots::Own { &Level::ALL[..] } else { &[Level::Hard] };
        let samples = Vec::from_iter(self.for_bots.sample(&mut self.rng, BOT_TRIALS));
        for ((view, way), &level) in samples.into_iter().zip(levels.iter().cycle()) {
            program.choose(view, level, &mut self.rng).map_err(|fault| Flop { fault, ..way.clone() })?;
        }
        Ok(())
    }
}

const KEEP_IN_THE_STATE: &str = "A script has no memory between calls: keep it in the state";
