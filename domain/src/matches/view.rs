//! A match as one caller may see it, built field by field.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::state::State;
use super::summary::SeatSummary;
use super::{Holder, Match, PromptId, Refusal, Summary, Visibility};
use crate::game::Viewer;
use crate::games::{Move, Setup, Table};
use crate::records::Contest;
use crate::{Level, MatchId, Name, PlayerId, Seat, Timestamp, Verdict};

/// A match, as the caller may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Match")]
pub struct MatchView {
    pub id: MatchId,
    /// 1 at creation, and one more with each command that changes the match.
    pub version: u32,
    pub status: Status,
    /// From 1.
    pub round: u8,
    pub best_of: u8,
    pub setup: Setup,
    /// 0 is no clock.
    pub turn_seconds: u32,
    pub practice: bool,
    pub visibility: Visibility,
    /// Which records the match counts for; null for none, and before it starts.
    pub contest: Option<Contest>,
    pub creator_id: PlayerId,
    pub seats: Vec<SeatView>,
    /// The seat whose view this is. Null for a spectator, which is also what someone who has left is until the end.
    pub you: Option<Seat>,
    /// The seats that hold a prompt.
    pub waiting_for: Vec<Seat>,
    /// Until the caller's deadline, else the first one. Null with no clock; bots have none.
    pub remaining_ms: Option<u64>,
    /// Time played in this round, less pauses; null unless a round is under way.
    pub elapsed_ms: Option<u64>,
    /// Until play goes on, while the table rests between rounds or for people to read it.
    pub resumes_in_ms: Option<u64>,
    pub paused: Option<Pause>,
    /// Null unless `you` is awaited.
    pub prompt: Option<Prompt>,
    /// Whether the caller can take their last move back.
    pub can_undo: bool,
    /// Null until the match starts.
    pub table: Option<Table>,
    /// How each round so far ended.
    pub rounds: Vec<Verdict>,
    /// Null unless the match has finished.
    pub result: Option<Verdict>,
    pub fairness: Fairness,
}

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Finished,
    Abandoned,
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Waiting, Self::Playing, Self::Finished, Self::Abandoned];

    pub const fn is_over(self) -> bool {
        matches!(self, Self::Finished | Self::Abandoned)
    }

    /// The name that the API uses.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Finished => "finished",
            Self::Abandoned => "abandoned",
        }
    }
}

/// Why a match stands still: its creator paused it, or every person is away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    Creator,
    EveryoneAway,
}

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
    /// Rounds won.
    pub wins: u8,
    /// Another person at the creator's device.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub local: bool,
    /// Late three times in a row: moves are made for the seat until its owner returns.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub away: bool,
    /// The person has left the match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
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

/// The request for a seat's move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Prompt {
    /// It stays the same while other seats act. An accepted move uses it up.
    pub id: PromptId,
    /// Every legal move, ready to send back. Empty where the input is open; the view then says what is legal.
    pub choices: Vec<Move>,
}

/// What shows that the match's chance was fixed before play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Fairness {
    /// Names the way in which draws follow from the seed and the entropy.
    pub scheme: String,
    /// The SHA-256 of the seed's 32 bytes, in hex.
    pub commitment: String,
    /// What players added on joining, in order.
    pub entropy: Vec<String>,
    /// In hex; null until the match is over.
    pub seed: Option<String>,
}

/// The names that live outside the log.
pub trait Names {
    /// `None` for a player who is deleted or banned.
    fn of_player(&self, player: PlayerId) -> Option<&Name>;
    fn is_program(&self, player: PlayerId) -> bool;
    fn of_local(&self, id: MatchId, index: u8) -> Option<&Name>;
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

/// Who is looking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Onlooker {
    /// None is a spectator, and so is a player with no seat.
    pub player: Option<PlayerId>,
    /// Which of the player's seats.
    pub seat: Option<Seat>,
}

impl Match {
    /// No deadline is shown as earlier than `grace_until`, since none is enforced before it.
    pub fn view(
        &self,
        onlooker: Onlooker,
        names: &dyn Names,
        now: Timestamp,
        grace_until: Timestamp,
    ) -> Result<MatchView, Refusal> {
        let (state, terms) = (&self.state, &self.state.terms);
        let you = match onlooker {
            Onlooker { player: Some(player), seat: None } => state.seat_of(player, None).ok(),
            Onlooker { player: Some(player), seat } => Some(state.seat_of(player, seat)?),
            Onlooker { player: None, seat: None } => None,
            Onlooker { player: None, seat: Some(_) } => {
                return Err(Refusal::Forbidden("a spectator has no seat"));
            }
        };
        // Whoever has left would otherwise watch the stand-in's secrets, and could pass them on.
        let you = you.filter(|&seat| !state.place(seat).has_left() || state.status().is_over());
        let table = state.game.as_ref().map(|game| game.view(you.map_or(Viewer::Spectator, Viewer::Seat)));
        let own_prompt = you.and_then(|seat| state.prompt_of(seat));
        let first_deadline = || state.live_prompts().iter().filter_map(|prompt| prompt.deadline).min();
        let deadline = own_prompt.map_or_else(first_deadline, |prompt| prompt.deadline);
        let ms_until = |time: Timestamp| time.max(grace_until).ms_since(now);
        let is_in_round = state.status() == Status::Playing && !state.is_between_rounds();
        Ok(MatchView {
            id: self.id,
            version: self.version,
            status: state.status(),
            round: state.round.max(1),
            best_of: terms.best_of,
            setup: terms.setup.clone(),
            turn_seconds: terms.turn_seconds,
            practice: terms.practice,
            visibility: terms.visibility,
            contest: state.contest,
            creator_id: state.creator,
            seats: self.seat_views(names),
            you,
            waiting_for: Seat::all(state.places.len())
                .filter(|&seat| state.prompt_of(seat).is_some())
                .collect(),
            remaining_ms: deadline.filter(|_| terms.turn_seconds > 0).map(ms_until),
            elapsed_ms: is_in_round.then(|| state.elapsed_ms(now)),
            resumes_in_ms: state.resting_until.filter(|_| state.paused.is_none()).map(ms_until),
            paused: state.paused.map(|(pause, _)| pause),
            prompt: own_prompt
                .zip(table.as_ref())
                .map(|(open, table)| Prompt { id: open.id, choices: table.choices() }),
            can_undo: onlooker.player.is_some_and(|player| state.undoable(player).is_some()),
            table,
            rounds: state.rounds.clone(),
            result: state.verdict().cloned(),
            fairness: state.fairness(),
        })
    }

    pub fn seat_views(&self, names: &dyn Names) -> Vec<SeatView> {
        let places = self.state.places.iter();
        places
            .map(|place| SeatView { away: place.away, ..SeatSummary::from(place).view(self.id, names) })
            .collect()
    }
}

impl Summary {
    pub fn seat_views(&self, names: &dyn Names) -> Vec<SeatView> {
        self.seats.iter().map(|seat| seat.view(self.id, names)).collect()
    }
}

impl SeatSummary {
    fn view(self, id: MatchId, names: &dyn Names) -> SeatView {
        let text = |name: Option<&Name>| Some(name.map_or("?", Name::as_str).to_owned());
        let player_id = self.holder.player();
        let removed = player_id.is_some_and(|player| names.of_player(player).is_none());
        let (kind, level, name) = match self.holder {
            Holder::Open => {
                let invited = self.reserved_for.and_then(|player| names.of_player(player));
                (SeatKind::Open, None, invited.map(Name::to_string))
            }
            Holder::Person { player } => (SeatKind::Human, None, text(names.of_player(player))),
            Holder::Local { index, .. } => {
                (SeatKind::Human, None, text(names.of_local(id, index).filter(|_| !removed)))
            }
            Holder::Bot { level } => (SeatKind::Bot, Some(level), Some("Bot".to_owned())),
        };
        let local = matches!(self.holder, Holder::Local { .. });
        SeatView {
            kind,
            player_id,
            reserved_for: self.reserved_for,
            level,
            name,
            wins: self.wins,
            local,
            away: false,
            left: self.left,
            program: player_id.is_some_and(|player| names.is_program(player)),
            removed,
        }
    }
}

impl State {
    pub(super) fn fairness(&self) -> Fairness {
        Fairness {
            scheme: self.scheme.as_ref().into(),
            commitment: self.commitment.as_str().into(),
            entropy: self.entropy.iter().map(|(_, text)| text.to_string()).collect(),
            seed: self.status().is_over().then(|| self.seed.reveal()),
        }
    }
}
