//! What the log holds. The serde form of these types is the stored format, and is kept readable for ever.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use super::credit::Credit;
use super::{Abandonment, Agreement, Holder, Occasion, Origin, Pause, Visibility};
use crate::games::script::{self, Fault};
use crate::games::{GameEvent, Move, Setup};
use crate::records::{Bests, Contest};
use crate::{Level, PlayerId, Seat, Seed, Timestamp, Verdict};

/// The version of the stored form of a commit.
pub const FORMAT_VERSION: u16 = 2;

/// All that one command did. It holds secrets, and never reaches a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Commit {
    pub(super) format: u16,
    pub(super) rules: u16,
    pub(super) id: CommitId,
    pub(super) version: u32,
    /// Never earlier than that of the commit before.
    pub(super) at: Timestamp,
    pub(super) actor: Actor,
    pub(super) events: Vec<Event>,
}

impl Commit {
    pub fn id(&self) -> CommitId {
        self.id
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub(super) fn founding(&self) -> Option<&Founding> {
        if let Some(Event::Created(founding)) = self.events.first() { Some(founding) } else { None }
    }

    /// The secrets that this commit fixed, such as a minefield, in words. They are for the operator alone.
    pub fn describe_secrets(&self) -> impl Iterator<Item = String> {
        self.events.iter().filter_map(|event| match event {
            Event::Game(event) => event.describe_secret(),
            _ => None,
        })
    }

    /// What went wrong in a script, if that is why this commit ends the match.
    pub fn fault(&self) -> Option<&Fault> {
        self.events.iter().find_map(|event| match event {
            Event::Game(GameEvent::Script(script::Event::Failed(fault))) => Some(fault),
            _ => None,
        })
    }

    pub fn actor(&self) -> Actor {
        self.actor
    }

    /// Whether anyone begins to play with it: it starts the match, or seats a latecomer.
    pub fn brings_into_play(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Started { .. } | Event::JoinedLate { .. }))
    }

    /// Whether lists of matches, which show who sits where and the status, are now out of date.
    pub fn changes_summary(&self) -> bool {
        use Event::*;
        self.events.iter().any(|event| {
            matches!(event, Created(_) | Joined { .. } | Vacated { .. } | Started { .. } | Left { .. })
                || matches!(event, BotSeated { .. } | Declined { .. } | RoundEnded { .. } | Finished { .. })
                || matches!(event, Closed { .. } | Abandoned | JoinedLate { .. } | Removed { .. })
        })
    }
}

/// Half names the node that wrote the commit. Half is random, so that after a doubtful write a node can tell
/// that very commit from a rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommitId(#[serde(serialize_with = "in_hex", deserialize_with = "hex::deserialize")] [u8; 8]);

/// The hex crate would allocate, in every commit.
fn in_hex<S: Serializer>(bytes: &[u8; 8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{:016x}", u64::from_be_bytes(*bytes)))
}

impl CommitId {
    pub const fn from_random(bits: u64) -> Self {
        Self(bits.to_be_bytes())
    }

    pub const fn new(author: u32, random: u32) -> Self {
        Self::from_random((author as u64) << 32 | random as u64)
    }

    pub const fn author(self) -> u32 {
        (u64::from_be_bytes(self.0) >> 32) as u32
    }
}

/// Who made a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    Person(PlayerId),
    Bot,
    Clock,
}

/// One request for one move from one seat. It is unique in its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct PromptId(pub u32);

impl PromptId {
    /// Ids count from 1.
    pub(super) fn index(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}

impl fmt::Display for PromptId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Created(Box<Founding>),
    Joined {
        seat: Seat,
        player: PlayerId,
        entropy: Option<String>,
    },
    /// A running match gains a seat, after the others.
    JoinedLate {
        player: PlayerId,
        contest: Option<Contest>,
    },
    /// The seat is open to anyone, unless it is `kept` for whoever had it.
    Vacated {
        seat: Seat,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        kept: bool,
    },
    /// The player for whom the seat is kept will not take it.
    Declined {
        seat: Seat,
    },
    /// Before the start: the seat's person has stopped following the match.
    SteppedAway {
        seat: Seat,
    },
    SteppedBack {
        seat: Seat,
    },
    /// The creator has sent this player away for good.
    Removed {
        player: PlayerId,
    },
    BotSeated {
        seat: Seat,
        level: Level,
    },
    /// Seats that are still open go, and the rest close up.
    Started {
        contest: Option<Contest>,
        /// The scores to beat, by value: later records change no stored match.
        #[serde(default, skip_serializing_if = "Bests::is_empty")]
        bests: Bests,
        /// Its rounds count towards its one person's runs.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        in_runs: bool,
    },
    RoundStarted {
        starter: Seat,
        /// Several seats share a device, and so take turns even in a race.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        shared_device: bool,
    },
    /// Once a device has been passed `by_hand`, it no longer goes to the next seat by itself.
    DevicePassed {
        to: Option<Seat>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        by_hand: bool,
    },
    /// The prompt's clock stops, as its seat does not have the device.
    ClockStopped {
        prompt: PromptId,
    },
    ClockStarted {
        prompt: PromptId,
    },
    Game(GameEvent),
    Prompted {
        prompt: PromptId,
        seat: Seat,
        turn: u32,
        deadline: Option<Timestamp>,
    },
    Answered {
        prompt: PromptId,
        #[serde(rename = "move")]
        chosen: Move,
    },
    /// The game went on without an answer.
    Withdrawn {
        prompt: PromptId,
    },
    Missed {
        prompt: PromptId,
    },
    /// The rules acted for a late seat: by this move, or else by the game's own rule. Replays need it.
    Expired {
        seat: Seat,
        #[serde(rename = "move")]
        chosen: Option<Move>,
    },
    /// The round goes back to before the move that answered this prompt.
    Undone {
        prompt: PromptId,
    },
    Resting {
        until: Timestamp,
    },
    Rested,
    /// The host has closed a turn or removed someone, which could favour a friend.
    Steered,
    /// The host ends the match with this round.
    CutShort,
    /// What a seat scored in the round that is ending.
    Scored {
        seat: Seat,
        score: i64,
    },
    RoundEnded {
        verdict: Verdict,
    },
    WentAway {
        seat: Seat,
    },
    CameBack {
        seat: Seat,
    },
    Left {
        seat: Seat,
        departure: Departure,
        /// It left during someone else's pause.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        excused: bool,
    },
    /// A seat that left with its round played gives up the rounds that remain.
    Forfeited {
        seat: Seat,
    },
    /// The seat proposes this end, or joins those who have.
    Agreed {
        seat: Seat,
        to: Agreement,
    },
    ProposalDropped,
    Paused {
        pause: Pause,
    },
    /// Every deadline, and the start of the round, moves on by as long as the pause took.
    Resumed {
        after_ms: u64,
        /// A rival ended the creator's pause.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        by_rival: bool,
    },
    /// The same, for the time since the last commit in which no server ran.
    Postponed {
        by_ms: u64,
    },
    Finished {
        verdict: Verdict,
        /// One for each seat of a match that counts. Format 1 has none, and its results keep their old worth.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        credits: Vec<Credit>,
    },
    /// The match ends with no result.
    Closed {
        reason: Abandonment,
    },
    /// The same in format 1, which gave no reason.
    Abandoned,
}

impl Event {
    /// Those that it names, outside the game's own part of it.
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> {
        use Event::*;
        let seats = match self {
            Joined { seat, .. }
            | Vacated { seat, .. }
            | Declined { seat }
            | SteppedAway { seat }
            | SteppedBack { seat }
            | BotSeated { seat, .. }
            | RoundStarted { starter: seat, .. }
            | Prompted { seat, .. }
            | Expired { seat, .. }
            | Scored { seat, .. }
            | WentAway { seat }
            | CameBack { seat }
            | Left { seat, .. }
            | Forfeited { seat }
            | Agreed { seat, .. } => std::slice::from_ref(seat),
            DevicePassed { to, .. } => to.as_slice(),
            RoundEnded { verdict } | Finished { verdict, .. } => &verdict.winners,
            _ => &[],
        };
        seats.iter().copied()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Founding {
    pub creator: PlayerId,
    pub terms: Terms,
    pub seats: Vec<Holder>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub invited: Vec<Invitation>,
    pub seed: Seed,
    /// The name of the way in which draws follow from the seed.
    pub scheme: String,
}

/// An open seat that only one player can take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Invitation {
    pub seat: Seat,
    pub player: PlayerId,
    /// The player has muted the creator, and is not told. No view shows it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unannounced: bool,
}

/// What is agreed at creation, with every default filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub setup: Setup,
    pub best_of: u8,
    pub turn_seconds: u32,
    pub visibility: Visibility,
    pub practice: bool,
    pub bot_delay_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub people_only: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit_on_timeout: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    /// If only bots sit down, they play only while someone looks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub needs_audience: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late_joins: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub host_paced: bool,
}

/// What became of a seat whose person left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Departure {
    BotPlaysOn,
    SitsOut,
    CashedOut,
    /// It had nothing left to do in the round, and keeps what it made of it.
    Done,
}
