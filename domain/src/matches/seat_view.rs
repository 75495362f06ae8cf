//! Who sits where, as anyone may see it.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::summary::SeatSummary;
use super::{Holder, Match, Summary};
use crate::{Level, MatchId, Name, PlayerId};

/// A seat and whoever has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SeatView {
    pub kind: SeatKind,
    /// Whose token plays the seat: for a local seat, the creator's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<PlayerId>,
    /// The one player who can take this open seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reserved_for: Option<PlayerId>,
    /// A bot's level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Null for an open seat, unless it is kept for someone.
    pub name: Option<String>,
    /// Where two names at the table look alike: this seat's number, from 1, to show beside its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<u8>,
    /// A person's name reads like a bot's. Clients say that it is a person.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub named_like_bot: bool,
    /// Rounds won.
    pub wins: u8,
    /// Another person at the creator's device.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub local: bool,
    /// Late three times in a row: moves are made for the seat until its owner returns. Before the start: its
    /// person has stopped following the match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub away: bool,
    /// The person has left the match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
    /// The host has removed the person from a running quiz. They have `left` too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dismissed: bool,
    /// The person sat down after the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub came_late: bool,
    /// The player for whom the seat is kept has declined it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub declined: bool,
    /// In a finished match that counts: the seat ended away, or the clock played most of its turns.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub absent: bool,
    /// In a finished match that counts: this seat's outcome is left out of its records. It was absent and did not
    /// lose, or lost only to the absent, or left during someone else's pause.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uncounted: bool,
    /// A program's token plays the seat. Clients show this beside the name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
    /// The player is deleted or banned, and `name` is `?`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeatKind {
    Human,
    Bot,
    Open,
}

/// The names that live outside the log.
pub trait Names {
    /// `None` for a player who is deleted or banned.
    fn of_player(&self, player: PlayerId) -> Option<&Name>;
    fn is_program(&self, player: PlayerId) -> bool;
    fn of_local(&self, id: MatchId, index: u8) -> Option<&Name>;

    /// What a player is called in this match, where that does not follow their own name.
    fn in_match(&self, _id: MatchId, _player: PlayerId) -> Option<&Name> {
        None
    }
}

/// For a view that nobody reads, as in tests.
pub struct Nameless;

impl Names for Nameless {
    fn of_player(&self, _: PlayerId) -> Option<&Name> {
        None
    }

    fn is_program(&self, _: PlayerId) -> bool {
        false
    }

    fn of_local(&self, _: MatchId, _: u8) -> Option<&Name> {
        None
    }
}

impl Match {
    pub fn seat_views(&self, names: &dyn Names) -> Vec<SeatView> {
        let mut seats = seat_views(self.id, self.state.seat_summaries(), names);
        for (seat, place) in seats.iter_mut().zip(&self.state.places) {
            seat.away = place.away || place.stepped_away.is_some();
        }
        seats
    }
}

impl Summary {
    pub fn seat_views(&self, names: &dyn Names) -> Vec<SeatView> {
        seat_views(self.id, self.seats.iter().copied(), names)
    }
}

fn seat_views(id: MatchId, seats: impl Iterator<Item = SeatSummary>, names: &dyn Names) -> Vec<SeatView> {
    let named: Vec<_> = seats.map(|seat| (seat, seat.name(id, names))).collect();
    let mut alike = HashMap::<u64, usize>::new();
    named.iter().filter_map(|&(_, name)| name).for_each(|name| *alike.entry(name.look()).or_default() += 1);
    let view = |(&(seat, name), number): (&(SeatSummary, Option<&Name>), u8)| {
        let is_ambiguous = name.is_some_and(|name| name.is_blank() || alike.get(&name.look()) > Some(&1));
        SeatView { tag: is_ambiguous.then_some(number), ..seat.view(name, names) }
    };
    named.iter().zip(1..=u8::MAX).map(view).collect()
}

impl SeatSummary {
    fn name(self, id: MatchId, names: &dyn Names) -> Option<&Name> {
        let own = names.of_player(self.holder.player().or(self.reserved_for)?)?;
        match self.holder {
            Holder::Local { index, .. } => names.of_local(id, index),
            Holder::Person { player } => names.in_match(id, player).or(Some(own)),
            Holder::Open | Holder::Bot { .. } => Some(own),
        }
    }

    fn view(self, name: Option<&Name>, names: &dyn Names) -> SeatView {
        let player_id = self.holder.player();
        let (kind, level, text) = match self.holder {
            Holder::Open => (SeatKind::Open, None, name.map(Name::as_str)),
            Holder::Person { .. } | Holder::Local { .. } => {
                (SeatKind::Human, None, Some(name.map_or("?", Name::as_str)))
            }
            Holder::Bot { level } => (SeatKind::Bot, Some(level), Some("Bot")),
        };
        let credit = self.credit.unwrap_or_default();
        SeatView {
            kind,
            player_id,
            reserved_for: self.reserved_for,
            level,
            name: text.map(str::to_owned),
            tag: None,
            named_like_bot: name.is_some_and(Name::looks_like_a_bots),
            wins: self.wins,
            local: matches!(self.holder, Holder::Local { .. }),
            away: self.away,
            left: self.left,
            dismissed: self.dismissed,
            came_late: self.came_late,
            declined: self.declined,
            absent: credit.absent,
            uncounted: credit.uncounted,
            program: player_id.is_some_and(|player| names.is_program(player)),
            removed: player_id.is_some_and(|player| names.of_player(player).is_none()),
        }
    }
}
