//! A match as one caller may see it, built field by field.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::place::OpenPrompt;
use super::state::State;
use super::{
    Agreement, HostAction, LeavingCost, Limits, Match, Names, Occasion, Origin, PromptId, Proposal, Refusal,
    SeatView, Visibility,
};
use crate::game::Viewer;
use crate::games::{Move, Setup, Table};
use crate::records::Contest;
use crate::{MatchId, PlayerId, Seat, Timestamp, TournamentId, Verdict};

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
    /// Whoever runs out of time forfeits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit_on_timeout: bool,
    /// The time that this question has, in place of `turn_seconds`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_seconds: Option<u32>,
    /// It can be joined after its start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late_joins: bool,
    /// A rest lasts until the host goes on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub host_paced: bool,
    pub practice: bool,
    pub visibility: Visibility,
    /// Which records the match counts for; null for none, and before it starts.
    pub contest: Option<Contest>,
    /// No time or score of this round is saved as a best: the match counts for no records, or the round had a pause.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sets_no_best: bool,
    /// Left out for a table that someone opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// The tournament whose match it is. Its host is the creator, and their pause is the whole tournament's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    pub creator_id: PlayerId,
    pub seats: Vec<SeatView>,
    /// The seat whose view this is. Null for a spectator, which is also what someone who has left is until the end.
    pub you: Option<Seat>,
    /// The creator has removed the caller from this match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub you_were_removed: bool,
    /// Which seat has a shared device. The clocks of the others at it are stopped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<Seat>,
    /// The seats that hold a prompt.
    pub waiting_for: Vec<Seat>,
    /// Until the caller's deadline, else the first one. Null with no clock, or a stopped one; bots have none.
    pub remaining_ms: Option<u64>,
    /// With no clock, or during a pause: when whoever is awaited, or made the pause, will forfeit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub idle_deadline: Option<Timestamp>,
    /// Time played in this round, less pauses and waits for a shared device; null unless a round is under way.
    pub elapsed_ms: Option<u64>,
    /// Until play goes on, while the table rests between rounds or for people to read it.
    pub resumes_in_ms: Option<u64>,
    pub paused: Option<Pause>,
    /// Null unless `you` is awaited.
    pub prompt: Option<Prompt>,
    /// Whether the caller can take their last move back.
    pub can_undo: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_pause: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_resume: bool,
    /// What the caller can do now, as the host of a quiz.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub can_host: Vec<HostAction>,
    /// What the caller can propose, or agree to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub can_propose: Vec<Agreement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proposal: Option<Proposal>,
    /// Left out unless the caller is playing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leaving_costs: Option<LeavingCost>,
    /// Null until the match starts.
    pub table: Option<Table>,
    /// How each round so far ended.
    pub rounds: Vec<Verdict>,
    /// Null unless the match has finished.
    pub result: Option<Verdict>,
    /// Why an abandoned match ended, where that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub abandoned: Option<Abandonment>,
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

/// Why a match stands still: its creator paused it, every person is away, or its only person paused or went off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pause {
    Creator,
    EveryoneAway,
    Alone,
}

/// Why a match ended with no result. Its creator `cancelled` it; an offer was `withdrawn` or `declined`; it
/// `expired`, waiting or idle; its people `called_off` it; a player `left_in_pause` that was not theirs; its last
/// players `deserted` it together; or its `script_failed`, and the table's `fault` says how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Abandonment {
    Cancelled,
    Withdrawn,
    Declined,
    Expired,
    CalledOff,
    LeftInPause,
    Deserted,
    ScriptFailed,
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

/// When a match is looked at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub now: Timestamp,
    /// No deadline is shown as earlier, since none is enforced before it.
    pub grace_until: Timestamp,
    /// How long no server ran since the match's last commit.
    pub downtime: Duration,
    pub limits: Limits,
}

impl Moment {
    pub fn at(now: Timestamp) -> Self {
        Self { now, ..Self::default() }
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
    pub fn view(&self, onlooker: Onlooker, names: &dyn Names, moment: Moment) -> Result<MatchView, Refusal> {
        let Moment { now, grace_until, downtime, limits } = moment;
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
        let viewer = you.map_or(Viewer::Spectator, Viewer::Seat);
        let is_cut_short = state.status().is_over() && !state.is_between_rounds();
        let table = state
            .game
            .as_ref()
            .map(|game| if is_cut_short { game.last_view(viewer) } else { game.view(viewer) });
        let own_prompt = you.and_then(|seat| state.prompt_of(seat));
        let first_deadline = || state.live_prompts().iter().filter_map(OpenPrompt::running_deadline).min();
        let deadline = own_prompt.map_or_else(first_deadline, OpenPrompt::running_deadline);
        let enforced_at = |time: Timestamp| (time + downtime).max(grace_until);
        let ms_until = |time| enforced_at(time).ms_since(now);
        let is_playing = state.status() == Status::Playing;
        let is_in_round = is_playing && !state.is_between_rounds();
        let may_idle = is_playing && (terms.turn_seconds == 0 || state.paused.is_some());
        let player = onlooker.player.filter(|_| is_playing);
        let can_host = player.map(|it| state.host_actions(it)).unwrap_or_default();
        Ok(MatchView {
            id: self.id,
            version: self.version,
            status: state.status(),
            round: state.round.max(1),
            best_of: terms.best_of,
            setup: terms.setup.clone(),
            turn_seconds: terms.turn_seconds,
            forfeit_on_timeout: terms.forfeit_on_timeout,
            own_seconds: state.own_seconds(),
            late_joins: terms.late_joins,
            host_paced: state.is_host_paced(),
            practice: terms.practice,
            visibility: terms.visibility,
            contest: state.contest,
            sets_no_best: state.sets_no_best(),
            origin: terms.origin,
            tournament: terms.occasion.map(Occasion::tournament),
            creator_id: state.creator,
            seats: self.seat_views(names),
            you,
            you_were_removed: onlooker.player.is_some_and(|player| self.has_removed(player)),
            device: state.device_holder(),
            waiting_for: Seat::all(state.places.len())
                .filter(|&seat| state.prompt_of(seat).is_some())
                .collect(),
            remaining_ms: deadline.filter(|_| terms.turn_seconds > 0).map(ms_until),
            idle_deadline: may_idle.then(|| enforced_at(state.idle_deadline(limits))),
            elapsed_ms: is_in_round.then(|| state.elapsed_ms(you, now - downtime)),
            resumes_in_ms: state.rest_deadline().filter(|_| state.paused.is_none()).map(ms_until),
            paused: self.paused(),
            prompt: own_prompt
                .zip(table.as_ref())
                .map(|(open, table)| Prompt { id: open.id, choices: table.choices() }),
            can_undo: onlooker.player.is_some_and(|player| state.undoable(player).is_some()),
            can_pause: state.paused.is_none() && player.is_some_and(|it| state.pause_open_to(it).is_ok()),
            can_resume: self
                .paused()
                .is_some_and(|pause| pause != Pause::EveryoneAway || !can_host.is_empty())
                && player.is_some_and(|it| state.may_resume(it)),
            can_host,
            can_propose: player.map(|it| state.agreements_open_to(it).collect()).unwrap_or_default(),
            proposal: state.proposal.clone(),
            leaving_costs: you.filter(|_| is_playing).map(|seat| state.leaving_cost(seat)),
            table,
            rounds: state.rounds.clone(),
            result: state.verdict().cloned(),
            abandoned: self.abandonment(),
            fairness: state.fairness(),
        })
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
