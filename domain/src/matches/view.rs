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
use crate::daily::Daily;
use crate::game::Viewer;
use crate::games::{Move, Setup, Table};
use crate::records::Contest;
use crate::{MatchId, PlayerId, Seat, Timestamp, TournamentId, Verdict};

/// Lists the fields once, for the view as a whole and for the two parts that it is built and sent in.
macro_rules! match_view {
    (common { $($(#[$common_attribute:meta])* $common:ident: $Common:ty,)+ }
     own { $($(#[$own_attribute:meta])* $own:ident: $Own:ty,)+ }) => {
        /// A match, as the caller may see it.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[schemars(rename = "Match")]
        pub struct MatchView {
            $($(#[$common_attribute])* pub $common: $Common,)+
            $($(#[$own_attribute])* pub $own: $Own,)+
            /// Null until the match starts.
            pub table: Option<Table>,
        }

        /// What is the same for every viewer, at any moment of a version.
        #[derive(Serialize)]
        pub struct CommonView {
            $($(#[$common_attribute])* $common: $Common,)+
        }

        /// What depends on who looks, or when; but for the table.
        #[derive(Serialize)]
        pub struct OwnView {
            $($(#[$own_attribute])* $own: $Own,)+
        }

        impl MatchView {
            fn of(common: CommonView, own: OwnView, table: Option<Table>) -> Self {
                Self { $($common: common.$common,)+ $($own: own.$own,)+ table }
            }
        }
    };
}

match_view! {
    common {
        id: MatchId,
        /// 1 at creation, and one more with each command that changes the match.
        version: u32,
        status: Status,
        /// From 1.
        round: u8,
        best_of: u8,
        setup: Setup,
        /// 0 is no clock.
        turn_seconds: u32,
        /// Whoever runs out of time forfeits.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        forfeit_on_timeout: bool,
        /// The time that this question has, in place of `turn_seconds`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        own_seconds: Option<u32>,
        /// It can be joined after its start.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        late_joins: bool,
        /// A rest lasts until the host goes on.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        host_paced: bool,
        practice: bool,
        visibility: Visibility,
        /// Which records the match counts for; null for none, and before it starts.
        contest: Option<Contest>,
        /// No time or score of this round is saved as a best: the match counts for no records, or the round had a pause.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        sets_no_best: bool,
        /// Left out for a table that someone opened.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        origin: Option<Origin>,
        /// The tournament whose match it is. Its host is the creator, and their pause is the whole tournament's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tournament: Option<TournamentId>,
        /// The daily puzzle whose match it is.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        daily: Option<Daily>,
        creator_id: PlayerId,
        seats: Vec<SeatView>,
        /// Which seat has a shared device. The clocks of the others at it are stopped.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        device: Option<Seat>,
        /// The seats that hold a prompt.
        waiting_for: Vec<Seat>,
        paused: Option<Pause>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        proposal: Option<Proposal>,
        /// How each round so far ended.
        rounds: Vec<Verdict>,
        /// Null unless the match has finished.
        result: Option<Verdict>,
        /// Why an abandoned match ended, where that is known.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        abandoned: Option<Abandonment>,
        fairness: Fairness,
    }
    own {
        /// The seat whose view this is. Null for a spectator, which is also what someone who has left is until the end.
        you: Option<Seat>,
        /// The creator has removed the caller from this match.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        you_were_removed: bool,
        /// Until the caller's deadline, else the first one. Null with no clock, or a stopped one; bots have none.
        remaining_ms: Option<u64>,
        /// With no clock, or during a pause: when whoever is awaited, or made the pause, will forfeit.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        idle_deadline: Option<Timestamp>,
        /// Time played in this round, less pauses and waits for a shared device; null unless a round is under way.
        elapsed_ms: Option<u64>,
        /// Until play goes on, while the table rests between rounds or for people to read it.
        resumes_in_ms: Option<u64>,
        /// Null unless `you` is awaited.
        prompt: Option<Prompt>,
        /// Whether the caller can take their last move back.
        can_undo: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        can_pause: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        can_resume: bool,
        /// The match has finished, and the caller's seat made moves in a game that has reviews.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        can_review: bool,
        /// What the caller can do now, as the host of a quiz.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        can_host: Vec<HostAction>,
        /// What the caller can propose, or agree to.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        can_propose: Vec<Agreement>,
        /// Left out unless the caller is playing.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        leaving_costs: Option<LeavingCost>,
    }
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
/// players `deserted` it together; its `script_failed`, and the table's `fault` says how; or it was `moderated`: a
/// moderator ended it.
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
    Moderated,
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
    /// In hex; null until the match is over. A daily puzzle's is only in its replay, once its day is over.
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
        self.check_may_look(onlooker.player, moment.now)?;
        let you = self.seat_shown_to(onlooker)?;
        let table = self.table_for(you);
        let own = self.own_view(Onlooker { seat: you, ..onlooker }, table.as_ref(), moment);
        Ok(MatchView::of(self.common_view(names), own, table))
    }

    /// `None` for a spectator.
    pub fn seat_shown_to(&self, onlooker: Onlooker) -> Result<Option<Seat>, Refusal> {
        let state = &self.state;
        let you = match onlooker {
            Onlooker { player: Some(player), seat: None } => state.seat_of(player, None).ok(),
            Onlooker { player: Some(player), seat } => Some(state.seat_of(player, seat)?),
            Onlooker { player: None, seat: None } => None,
            Onlooker { player: None, seat: Some(_) } => {
                return Err(Refusal::Forbidden("a spectator has no seat"));
            }
        };
        // Whoever has left would otherwise watch the stand-in's secrets, and could pass them on.
        Ok(you.filter(|&seat| !state.place(seat).has_left() || state.status().is_over()))
    }

    /// The seat must be one that [`Match::seat_shown_to`] gave.
    pub fn table_for(&self, you: Option<Seat>) -> Option<Table> {
        let (state, viewer) = (&self.state, you.map_or(Viewer::Spectator, Viewer::Seat));
        let is_cut_short = state.status().is_over() && !state.is_between_rounds();
        state.game.as_ref().map(|game| if is_cut_short { game.last_view(viewer) } else { game.view(viewer) })
    }

    pub fn common_view(&self, names: &dyn Names) -> CommonView {
        let (state, terms) = (&self.state, &self.state.terms);
        let mut waiting_for = Vec::from_iter(state.live_prompts().iter().map(|prompt| prompt.seat));
        waiting_for.sort_unstable();
        CommonView {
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
            tournament: terms.occasion.and_then(Occasion::tournament),
            daily: state.daily(),
            creator_id: state.creator,
            seats: self.seat_views(names),
            device: state.device_holder(),
            waiting_for,
            paused: self.paused(),
            proposal: state.proposal.clone(),
            rounds: state.rounds.clone(),
            result: state.verdict().cloned(),
            abandoned: self.abandonment(),
            fairness: state.fairness(),
        }
    }

    /// The onlooker's seat must be one that [`Match::seat_shown_to`] gave, and the table that seat's.
    pub fn own_view(&self, onlooker: Onlooker, table: Option<&Table>, moment: Moment) -> OwnView {
        let Moment { now, grace_until, downtime, limits } = moment;
        let (state, terms, you) = (&self.state, &self.state.terms, onlooker.seat);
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
        OwnView {
            you,
            you_were_removed: onlooker.player.is_some_and(|player| self.has_removed(player)),
            remaining_ms: deadline.filter(|_| terms.turn_seconds > 0).map(ms_until),
            idle_deadline: may_idle.then(|| enforced_at(state.idle_deadline(limits))),
            elapsed_ms: is_in_round.then(|| state.elapsed_ms(you, now - downtime)),
            resumes_in_ms: state.rest_deadline().filter(|_| state.paused.is_none()).map(ms_until),
            prompt: own_prompt
                .zip(table)
                .map(|(open, table)| Prompt { id: open.id, choices: table.choices() }),
            can_undo: onlooker.player.is_some_and(|player| state.undoable(player).is_some()),
            can_pause: state.paused.is_none() && player.is_some_and(|it| state.pause_open_to(it).is_ok()),
            can_resume: self
                .paused()
                .is_some_and(|pause| pause != Pause::EveryoneAway || !can_host.is_empty())
                && player.is_some_and(|it| state.may_resume(it)),
            can_review: state.verdict().is_some()
                && terms.setup.game().has_reviews()
                && you.is_some_and(|seat| state.place(seat).turns.own > 0),
            can_host,
            can_propose: player.map(|it| state.agreements_open_to(it).collect()).unwrap_or_default(),
            leaving_costs: you.filter(|_| is_playing).map(|seat| state.leaving_cost(seat)),
        }
    }

    /// Each prompt that can be answered now, with whose it is.
    pub fn prompted_players(&self) -> impl Iterator<Item = (PromptId, PlayerId)> {
        let prompts = self.state.live_prompts().iter();
        prompts.filter_map(|prompt| Some((prompt.id, self.state.place(prompt.seat).holder.player()?)))
    }
}

impl State {
    pub(super) fn fairness(&self) -> Fairness {
        Fairness {
            scheme: self.scheme.as_ref().into(),
            commitment: self.commitment.as_str().into(),
            entropy: self.entropy.iter().map(|(_, text)| text.to_string()).collect(),
            seed: (self.status().is_over() && self.daily().is_none()).then(|| self.seed.reveal()),
        }
    }
}
