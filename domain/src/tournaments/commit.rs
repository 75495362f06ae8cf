//! What a tournament's log holds. The serde form of these types is a stored format, and is kept readable for ever.

use serde::{Deserialize, Serialize};

use super::{Ending, Format, Number};
use crate::games::Setup;
use crate::matches::Visibility;
use crate::{Level, MatchId, PlayerId, Seed, Timestamp};

/// All that one command did. The first holds the seed, so none reaches a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Commit {
    pub version: u32,
    pub(super) at: Timestamp,
    pub(super) events: Vec<Event>,
}

/// Tables count from 0 in the current round. Points are in halves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Created {
        host: PlayerId,
        terms: Box<Terms>,
        seed: Seed,
    },
    /// It takes the next number.
    Entered {
        who: Who,
        rating: i64,
    },
    Became {
        entrant: Number,
        presence: Presence,
    },
    /// `ratings` has one for each entrant, and `seeds` has those who play, the best first.
    Started {
        rounds: u16,
        ratings: Vec<i64>,
        seeds: Vec<Number>,
    },
    /// How the next round will be paired, unless someone comes or goes.
    Previewed {
        tables: Vec<Vec<Number>>,
    },
    /// Each table has its entrants in the order of their seats: two, one, or in a knockout none.
    Paired {
        tables: Vec<Vec<Number>>,
    },
    /// The table's next match, which is to start at this time.
    Scheduled {
        table: u16,
        id: MatchId,
        at: Timestamp,
    },
    Seated {
        tables: Vec<u16>,
    },
    /// The table's open match could not be founded, or is gone.
    Voided {
        table: u16,
    },
    /// For the table's open match, or else with no match. Each array is in the table's order.
    Scored {
        table: u16,
        points: [u16; 2],
        showed_up: [bool; 2],
    },
    TableEnded {
        table: u16,
        /// Who goes on, in a knockout.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        winner: Option<Number>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        by_lot: bool,
    },
    RoundEnded {
        next_at: Timestamp,
    },
    Paused,
    Resumed {
        after_ms: u64,
    },
    Ended {
        ending: Ending,
    },
}

/// What is agreed at creation, with every default filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub name: String,
    pub format: Format,
    pub rounds: Option<u16>,
    /// Rounds take them in turn.
    pub games: Vec<Game>,
    pub best_of: u8,
    pub legs: u16,
    pub turn_seconds: Option<u32>,
    pub break_seconds: u32,
    pub forfeit_on_timeout: bool,
    pub visibility: Visibility,
    pub programs: bool,
    pub starts_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Game {
    pub setup: Setup,
    pub best_of: u8,
    pub turn_seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Who {
    Player(PlayerId),
    Bot(Level),
}

impl Who {
    pub(super) fn player(self) -> Option<PlayerId> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Presence {
    Present,
    Left,
    /// It made no move in a match.
    Absent,
    /// By the host, and for good.
    Removed,
}
