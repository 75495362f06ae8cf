//! What lists and records need to know of a match. It holds no secret and no name.

use serde::{Deserialize, Serialize};

use super::credit::Credit;
use super::place::Place;
use super::scorebook::{self, Performance};
use super::state::State;
use super::{Match, Occasion, Origin, Status, Visibility};
use crate::daily::Attempt;
use crate::games::{GameStats, Setup};
use crate::records::{Contest, Field, Lap};
use crate::{Level, MatchId, Outcome, Placing, PlayerId, Seat, Timestamp, Verdict};

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    Open,
    Person {
        player: PlayerId,
    },
    /// Someone at `player`'s device, whose name is at `index` among the match's local names.
    Local {
        player: PlayerId,
        index: u8,
    },
    Bot {
        level: Level,
    },
}

impl Holder {
    /// Whose token plays the seat.
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Person { player } | Self::Local { player, .. } => Some(player),
            Self::Open | Self::Bot { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: MatchId,
    pub version: u32,
    pub status: Status,
    pub creator: PlayerId,
    pub created_at: Timestamp,
    pub changed_at: Timestamp,
    pub setup: Setup,
    pub best_of: u8,
    pub turn_seconds: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit_on_timeout: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    pub visibility: Visibility,
    pub practice: bool,
    pub contest: Option<Contest>,
    pub result: Option<Verdict>,
    /// How a daily puzzle went.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
    pub(super) seats: Vec<SeatSummary>,
    /// Whether it counts for ratings and leaderboards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) standard: bool,
    /// One for each person, once a match that counts has finished.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    performances: Vec<Performance>,
}

/// How far a seat took part in a match that is over.
#[derive(Clone, Copy)]
pub(crate) struct Attendance {
    pub no_show: bool,
    pub absent: bool,
    pub left: bool,
}

/// What a finished match gives one person's record.
#[derive(Clone, Copy)]
pub(crate) struct Earning<'a> {
    pub player: PlayerId,
    pub placing: Placing,
    pub credit: Credit,
    /// It was played under format 1, in which one round set a best and any rival lifted a rating.
    pub has_old_worth: bool,
    /// It stayed, and played.
    pub sets_bests: bool,
    pub stats: Option<&'a GameStats>,
    pub laps: &'a [Lap],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SeatSummary {
    pub holder: Holder,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reserved_for: Option<PlayerId>,
    pub wins: u8,
    pub left: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub declined: bool,
    /// It is kept for a player who has yet to answer, and is told so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    challenged: bool,
    /// In a match that the server founded: it was awaited, and made no move at all.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_show: bool,
    /// It was away when the match ended.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub away: bool,
    /// It left with its round played, and so counts as having stayed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    left_when_done: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub came_late: bool,
    /// The host removed its person after the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dismissed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub credit: Option<Credit>,
}

impl SeatSummary {
    fn sets_bests(&self) -> bool {
        (!self.left || self.left_when_done) && !self.credit.is_some_and(|credit| credit.absent)
    }
}

impl State {
    pub(super) fn seat_summaries(&self) -> impl Iterator<Item = SeatSummary> {
        let summary = |(seat, place): (Seat, &Place)| SeatSummary {
            holder: place.holder,
            reserved_for: place.reserved_for,
            wins: place.wins,
            left: place.has_left(),
            score: place.score,
            declined: place.declined,
            challenged: self.challenged_at(place).is_some(),
            no_show: self.is_no_show(place) && self.status().is_over(),
            away: place.away && self.status().is_over(),
            left_when_done: place.left_when_done(),
            came_late: place.came_late,
            dismissed: place.has_left() && place.holder.player().is_some_and(|it| self.removed.contains(&it)),
            credit: self.credits().get(seat.index()).copied(),
        };
        Seat::all(self.places.len()).zip(&self.places).map(summary)
    }
}

impl Summary {
    pub fn holders(&self) -> impl Iterator<Item = Holder> {
        self.seats.iter().map(|seat| seat.holder)
    }

    /// Whoever founded a match waits for its end, with a result or without.
    pub fn enters_ledger(&self) -> bool {
        self.status == Status::Finished || self.status.is_over() && self.occasion.is_some()
    }

    /// It is waiting, but only for those who are invited.
    pub fn is_by_invitation(&self) -> bool {
        let is_free = |seat: &SeatSummary| seat.holder == Holder::Open && seat.reserved_for.is_none();
        self.status == Status::Waiting && !self.seats.iter().any(is_free)
    }

    /// Whether it waits for one person, under the very terms that a quick match of this setup would have.
    pub fn suits_a_quick_match(&self, setup: &Setup) -> bool {
        let is_creators = |seat: &SeatSummary| seat.holder == Holder::Person { player: self.creator };
        (&self.setup, self.best_of, self.turn_seconds) == (setup, 1, setup.turn_seconds(2))
            && (self.status, self.visibility) == (Status::Waiting, Visibility::Public)
            && !(self.practice || self.forfeit_on_timeout || self.is_by_invitation())
            && self.seats.len() == 2
            && self.seats.iter().any(is_creators)
    }

    pub(crate) fn attendance(&self) -> impl Iterator<Item = Attendance> {
        self.seats.iter().map(|seat| Attendance {
            no_show: seat.no_show,
            absent: seat.credit.is_some_and(|credit| credit.absent),
            left: seat.left && !seat.left_when_done,
        })
    }

    pub fn challenged(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().filter(|seat| seat.challenged).filter_map(|seat| seat.reserved_for)
    }

    /// Who has or is invited to each seat, and so needs a name.
    pub fn named_holders(&self) -> impl Iterator<Item = Holder> {
        let invited = self.seats.iter().filter_map(|seat| seat.reserved_for);
        self.holders().chain(invited.map(|player| Holder::Person { player }))
    }

    /// Whoever holds a seat or is challenged to one, and the creator unless the server founded it for them.
    pub fn concerns(&self, player: PlayerId) -> bool {
        self.creator == player && self.occasion.is_none()
            || self.holders().filter_map(Holder::player).chain(self.challenged()).any(|it| it == player)
    }

    /// Those whom it [concerns](Summary::concerns), once each.
    pub fn players(&self) -> Vec<PlayerId> {
        let mut players: Vec<_> = self
            .holders()
            .filter_map(Holder::player)
            .chain(self.challenged())
            .chain(self.occasion.is_none().then_some(self.creator))
            .collect();
        players.sort_unstable();
        players.dedup();
        players
    }

    /// The people whose records gain from it: none until it has finished, or if it counts for none.
    pub fn earners(&self) -> impl Iterator<Item = PlayerId> {
        self.earnings().map(|earning| earning.player)
    }

    pub(crate) fn earnings(&self) -> impl Iterator<Item = Earning<'_>> {
        self.performances.iter().filter_map(|Performance { seat, moved, stats, laps }| {
            let (own, placing) =
                (self.seats.get(seat.index())?, *self.result.as_ref()?.seats.get(seat.index())?);
            Some(Earning {
                player: own.holder.player()?,
                placing,
                credit: own.credit.unwrap_or(Credit {
                    rated: *moved || placing.outcome == Outcome::Won,
                    ..Credit::default()
                }),
                has_old_worth: own.credit.is_none(),
                sets_bests: own.sets_bests(),
                stats: stats.as_ref(),
                laps,
            })
        })
    }

    pub(crate) fn field(&self) -> Field {
        scorebook::field(self.seats.iter().map(|seat| seat.holder))
    }

    /// The scores that count for bests: those of the people who played a counted match to its end.
    pub fn scores(&self) -> Vec<(PlayerId, i64)> {
        let counts = self.contest.is_some() && self.result.is_some();
        let stayed = self.seats.iter().filter(|seat| counts && seat.sets_bests());
        stayed.filter_map(|seat| seat.holder.player().zip(seat.score)).collect()
    }
}

impl Match {
    pub fn summary(&self) -> Summary {
        let (state, terms) = (&self.state, &self.state.terms);
        let counts = state.contest.is_some() && state.verdict().is_some();
        Summary {
            id: self.id,
            version: self.version,
            status: state.status(),
            creator: state.creator,
            created_at: state.created_at,
            changed_at: state.changed_at,
            setup: terms.setup.clone(),
            best_of: terms.best_of,
            turn_seconds: terms.turn_seconds,
            forfeit_on_timeout: terms.forfeit_on_timeout,
            origin: terms.origin,
            occasion: terms.occasion,
            visibility: terms.visibility,
            practice: terms.practice,
            contest: state.contest,
            result: state.verdict().cloned(),
            attempt: state.attempt(),
            seats: state.seat_summaries().collect(),
            standard: counts && state.is_standard(),
            performances: if counts { self.scorebook.performances(state) } else { Vec::new() },
        }
    }

    pub fn holders(&self) -> impl Iterator<Item = Holder> {
        self.state.places.iter().map(|place| place.holder)
    }
}
