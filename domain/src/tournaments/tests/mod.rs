mod cases;
mod matches;
mod properties;

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::matches::Nameless;
use crate::matches::testing::{content, player};
use crate::{Invalid, Seed};

const HOST: PlayerId = player(255);
const IDLE: Duration = Duration::from_hours(24);

/// The points of a match, and who never came, in the order of its seats.
type Score = ([u16; 2], [bool; 2]);
const DRAW: Score = ([1, 1], [false; 2]);

fn won_by(seat: usize) -> Score {
    ([0, 1].map(|it| if it == seat { 2 } else { 0 }), [false; 2])
}

/// The lower number wins.
fn by_number([first, second]: [u16; 2]) -> Score {
    won_by(usize::from(second < first))
}

/// A tournament with a log and a clock. Player N is entrant N, and the lower the number the higher the rating.
struct Evening {
    live: Tournament,
    log: Vec<Commit>,
    now: Timestamp,
}

impl Evening {
    fn create(terms: Value) -> Result<Self, Invalid> {
        let mut request = json!({"name": "Friday", "format": "swiss", "setups": [{"game": "tictactoe"}]});
        request.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
        let (request, now): (NewTournament, _) =
            (serde_json::from_value(request).unwrap(), Timestamp::from_unix_ms(1_000_000));
        let first = request.first_commit(HOST, Seed::from_phrase("lots"), now, &[content(); 20])?;
        Ok(Self {
            live: Tournament::open(TournamentId::from_random(1), &first).unwrap(),
            log: vec![first],
            now,
        })
    }

    fn gathered(terms: Value, entrants: u8) -> Self {
        let mut evening = Self::create(terms).unwrap();
        (0..entrants).for_each(|number| _ = evening.join(number).unwrap());
        evening
    }

    fn started(terms: Value, entrants: u8) -> Self {
        let mut evening = Self::gathered(terms, entrants);
        evening.send(Command::Start { player: HOST, rounds: None }).unwrap();
        evening
    }

    /// Says whether anything changed.
    fn send(&mut self, command: Command) -> Result<bool, Refusal> {
        let ratings = BTreeMap::from_iter((0..255).map(|number| (player(number), 2_000 - i64::from(number))));
        let commit = self.live.decide(&command, &Surroundings { now: self.now, ratings, idle: IDLE })?;
        commit.iter().for_each(|commit| self.live.apply(commit).unwrap());
        self.log.extend(commit.clone());
        Ok(commit.is_some())
    }

    fn join(&mut self, number: u8) -> Result<bool, Refusal> {
        self.send(Command::Join { player: player(number), is_program: false })
    }

    fn leave(&mut self, number: u8) {
        assert_eq!(self.send(Command::Leave { player: player(number) }), Ok(true));
    }

    /// Plays the round out, and stops at the start of the break.
    fn play(&mut self, mut score: impl FnMut([u16; 2]) -> Score) {
        while let Some(Fixture { id, slot, .. }) =
            self.live.fixtures().pop().filter(|_| !self.live.status().is_over())
        {
            self.send(Command::Seat { matches: vec![id] }).unwrap();
            let place = [slot.round, slot.table, slot.leg];
            let (_, pairing) = self.live.pairings().find(|(it, _)| *it == place).unwrap();
            let (points, no_shows) = score([0, 1].map(|seat| pairing.entrants[seat].0));
            assert_eq!(
                self.send(Command::Report {
                    results: vec![MatchResult { id, points, no_shows, exists: true }]
                }),
                Ok(true)
            );
        }
    }

    fn run_clock(&mut self) {
        self.now = self.now.max(self.live.next_tick(IDLE).unwrap());
        assert_eq!(self.send(Command::Tick), Ok(true), "the clock was due and did nothing");
    }

    fn end_break(&mut self) {
        while self.view().in_break {
            self.run_clock();
        }
    }

    fn play_out(&mut self, mut score: impl FnMut([u16; 2]) -> Score) {
        while !self.live.status().is_over() {
            self.play(&mut score);
            self.end_break();
        }
    }

    fn view(&self) -> TournamentView {
        self.live.view_for(&self.live.view(&Nameless), None, self.now)
    }

    fn row(&self, number: u16) -> Standing {
        self.view().standings.iter().find(|row| row.entrant.0 == number).unwrap().clone()
    }

    /// Those of the latest round.
    fn tables(&self) -> Vec<Vec<u16>> {
        self.live.state.tables().iter().map(|table| table.entrants.iter().map(|it| it.0).collect()).collect()
    }

    fn reloaded(&self) -> Tournament {
        let log: Vec<Commit> = serde_json::from_value(json!(self.log)).unwrap();
        let mut reloaded = Tournament::open(self.live.id, &log[0]).unwrap();
        log[1..].iter().for_each(|commit| reloaded.apply(commit).unwrap());
        reloaded
    }
}
