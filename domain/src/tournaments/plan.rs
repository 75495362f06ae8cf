//! The request for a tournament, and its first commit.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Commit;
use super::commit::{Event, Game, Terms};
use crate::game::Party;
use crate::games::Setup;
use crate::matches::MAX_TURN_SECONDS;
use crate::matches::Visibility;
use crate::{Content, Invalid, Name, PlayerId, Seed, Timestamp, check_plain};

const MAX_NAME_CHARS: usize = 60;
const MAX_SETUPS: usize = 20;
pub(super) const MAX_ROUNDS: u16 = 50;
const MAX_LEGS: u16 = 100;
const DAY_SECONDS: u32 = 86_400;
const LONGEST_NOTICE: Duration = Duration::from_hours(90 * 24);
/// The host's clock may be behind the server's.
const JUST_PAST: Duration = Duration::from_mins(1);

/// What to play, and how.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    /// Up to 60 characters.
    pub name: String,
    pub format: Format,
    /// 1 to 20. Rounds take them in turn, and every match is for two.
    pub setups: Vec<Setup>,
    /// Of a Swiss, up to 50; if left out, enough to find a winner. The entrants decide those of the other formats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u16>,
    /// Each match has 1, 3, 5 or 7 rounds, if its game can; 1 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_of: Option<u8>,
    /// How many matches each pairing plays, with sides swapped. Each gives its own points. Up to 100; 1 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub legs: Option<u16>,
    /// 1 to 604,800; each game's own if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u32>,
    /// Between rounds, up to 86,400; 20 if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub break_seconds: Option<u32>,
    /// Whoever runs out of time forfeits that match at once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit_on_timeout: bool,
    /// `private` if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visibility: Option<Visibility>,
    /// Whether programs' accounts may join; true if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub programs: Option<bool>,
    /// It starts by itself then, within 90 days.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<Timestamp>,
}

/// In a `swiss` of up to 500, each round pairs those with like scores. In a `round_robin` of up to 32, everyone meets
/// everyone. In a `knockout` of up to 256, only winners go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TournamentFormat")]
pub enum Format {
    Swiss,
    RoundRobin,
    Knockout,
}

impl Format {
    pub fn max_entrants(self) -> usize {
        match self {
            Self::Swiss => 500,
            Self::RoundRobin => 32,
            Self::Knockout => 256,
        }
    }

    /// How many rounds so many entrants play through so many games, unless a Swiss is told otherwise.
    pub fn usual_rounds(self, entrants: usize, games: usize) -> u16 {
        let halvings = entrants.max(2).next_power_of_two().ilog2() as u16;
        match self {
            Self::Swiss => (halvings + 1).max(games as u16).min(most_rounds(entrants)),
            Self::RoundRobin => most_rounds(entrants),
            Self::Knockout => halvings,
        }
    }
}

/// Before anyone would meet an opponent twice.
pub(super) fn most_rounds(entrants: usize) -> u16 {
    entrants.max(2).next_multiple_of(2) as u16 - 1
}

impl NewTournament {
    /// Before anything is fetched for its setups.
    pub fn check_size(&self) -> Result<(), Invalid> {
        Invalid::unless_within("the number of setups", self.setups.len(), 1..=MAX_SETUPS)
    }

    /// `contents` has one for each setup, and those of scripts must be pinned.
    pub fn first_commit(
        &self,
        host: PlayerId,
        seed: Seed,
        now: Timestamp,
        contents: &[&Content],
    ) -> Result<Commit, Invalid> {
        self.check_size()?;
        let name = self.name.trim();
        check_plain("name", name, MAX_NAME_CHARS)?;
        let (best_of, legs, break_seconds) =
            (self.best_of.unwrap_or(1), self.legs.unwrap_or(1), self.break_seconds.unwrap_or(20));
        if !name.parse::<Name>().is_ok_and(|it| !it.is_blank()) {
            return Err(Invalid::new("name must show something").for_reason("name_blank"));
        }
        if self.turn_seconds == Some(0) {
            let detail = "turn_seconds cannot be 0: a tournament needs a clock, so that no round can hang";
            return Err(Invalid::new(detail).for_reason("needs_a_clock"));
        }
        if ![1, 3, 5, 7].contains(&best_of) {
            return Err(Invalid::new("best_of must be 1, 3, 5 or 7"));
        }
        if self.starts_at.is_some_and(|time| !(now - JUST_PAST..=now + LONGEST_NOTICE).contains(&time)) {
            let detail = "starts_at must be within the next 90 days, in milliseconds since 1970";
            return Err(Invalid::new(detail).for_reason("bad_start"));
        }
        let most = match self.format {
            Format::Swiss => MAX_ROUNDS,
            fixed => fixed.usual_rounds(fixed.max_entrants(), 1),
        };
        Invalid::unless_within("rounds", self.rounds.unwrap_or(1), 1..=most)?;
        Invalid::unless_within("legs", legs, 1..=MAX_LEGS)?;
        Invalid::unless_within("turn_seconds", self.turn_seconds.unwrap_or(1), 1..=MAX_TURN_SECONDS)?;
        Invalid::unless_within("break_seconds", break_seconds, 0..=DAY_SECONDS)?;
        let game = |(setup, content): (&Setup, &&Content)| self.game(setup, best_of, content);
        let terms = Terms {
            name: name.into(),
            format: self.format,
            rounds: self.rounds.filter(|_| self.format == Format::Swiss),
            games: self.setups.iter().zip(contents).map(game).collect::<Result<_, _>>()?,
            best_of,
            legs,
            turn_seconds: self.turn_seconds,
            break_seconds,
            forfeit_on_timeout: self.forfeit_on_timeout,
            visibility: self.visibility.unwrap_or_default(),
            programs: self.programs.unwrap_or(true),
            starts_at: self.starts_at,
        };
        Ok(Commit {
            version: 1,
            at: now,
            events: vec![Event::Created { host, terms: Box::new(terms), seed }],
        })
    }

    fn game(&self, setup: &Setup, best_of: u8, content: &Content) -> Result<Game, Invalid> {
        let id = setup.id();
        if !setup.seats(content).contains(&2) {
            return Err(
                Invalid::new(format!("setups: {} cannot seat two", id.key())).for_reason("not_for_two")
            );
        }
        if setup.cashes_out() {
            return Err(Invalid::new(format!("setups: with those options {} has no end", id.key()))
                .for_reason("endless_game"));
        }
        if setup.poses_puzzle() {
            return Err(Invalid::new("options that pose a puzzle are only for practice"));
        }
        setup.check(Party { seats: 2, best_of: 1 }, content)?;
        // Blackjack has a length of its own.
        let best_of = if setup.check(Party { seats: 2, best_of }, content).is_ok() { best_of } else { 1 };
        Ok(Game {
            setup: setup.clone(),
            best_of,
            turn_seconds: self.turn_seconds.unwrap_or(setup.turn_seconds(2)),
        })
    }
}
