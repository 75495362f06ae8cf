//! The match: everything that games have in common.
//!
//! A command is judged on a draft and comes back as one [`Commit`]. The match itself changes only through
//! [`Match::apply`], once that commit is durable, so a live match and a reloaded one cannot differ.

mod bots;
mod clock;
mod commit;
mod credit;
mod device;
mod draft;
mod evolve;
mod hosting;
mod leaving;
mod offers;
mod pausing;
mod place;
mod plan;
mod playing;
mod proposals;
mod refusal;
mod rematch;
mod replay;
mod scorebook;
mod sealing;
mod seat_view;
mod seating;
mod state;
mod summary;
mod summons;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod view;
mod voice;

pub use bots::{BotTurn, Hint};
pub use commit::{Actor, Commit, CommitId, FORMAT_VERSION, PromptId};
pub use hosting::HostAction;
pub use leaving::LeavingCost;
pub use offers::{OFFER_LIFE, Origin};
pub(crate) use plan::MAX_TURN_SECONDS;
pub use plan::{NewMatch, NewSeat, Occasion, Visibility};
pub use proposals::{Agreement, Proposal};
pub use refusal::Refusal;
pub use replay::{
    Audit, Flaw, Gap, Replay, ReplayRecorder, ReplayStep, Retry, Review, ReviewedMove, Ruling, StepMaker,
};
pub use seat_view::{Nameless, Names, SeatKind, SeatView};
pub use seating::{SeatChange, check_entropy};
pub(crate) use summary::Earning;
pub use summary::{Holder, Summary};
pub use summons::Summons;
pub use view::{
    Abandonment, CommonView, Fairness, MatchView, Moment, Onlooker, OwnView, Pause, Prompt, Status,
};

use std::time::Duration;

use crate::game::Viewer;
use crate::games::script::Fault;
use crate::games::{Move, Setup};
use crate::records::Bests;
use crate::{Content, MatchId, Need, PlayerId, Seat, Timestamp};
use commit::Event;
use draft::Draft;
use state::State;

/// Something asked of a match that exists.
#[derive(Clone, Debug)]
pub enum Command {
    Join {
        player: PlayerId,
        entropy: Option<String>,
    },
    Start {
        player: PlayerId,
    },
    ChangeSeat {
        player: PlayerId,
        seat: Seat,
        change: SeatChange,
    },
    Move {
        player: PlayerId,
        prompt: PromptId,
        chosen: Move,
    },
    Leave {
        player: PlayerId,
    },
    /// Gives up a seat, an invitation or the whole table, but only if the match still waits.
    Withdraw {
        player: PlayerId,
    },
    /// The player's last connection to the match has closed. `attending` says that it asked to count as their
    /// being at the table.
    StepAway {
        player: PlayerId,
        attending: bool,
    },
    StepBack {
        player: PlayerId,
    },
    /// Ends an offer for which its maker no longer waits.
    ExpireOffer,
    Propose {
        player: PlayerId,
        to: Agreement,
    },
    DropProposal {
        player: PlayerId,
    },
    /// Says which of the player's seats has their device.
    PassDevice {
        player: PlayerId,
        to: Option<Seat>,
    },
    /// Takes the player's away seats over again.
    Return {
        player: PlayerId,
    },
    Pause {
        player: PlayerId,
    },
    Resume {
        player: PlayerId,
    },
    Undo {
        player: PlayerId,
    },
    /// `seen` is the version at which the host decided on it.
    Host {
        player: PlayerId,
        action: HostAction,
        seen: Option<u32>,
    },
    BotMove {
        prompt: PromptId,
        chosen: Move,
    },
    /// Pauses a match that the server founded, or resumes it.
    Hold {
        is_on: bool,
    },
    /// Ends a match that the server founded, with no result.
    Annul,
    /// A moderator ends any match, with no result.
    Stop,
    /// The script failed while a bot thought.
    BotFailed {
        prompt: PromptId,
        fault: Fault,
    },
    /// Does whatever the clock has made due. `watched` says whether anyone still waits for a waiting match.
    Tick {
        watched: bool,
    },
}

/// What a command needs from the world outside.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub now: Timestamp,
    pub commit_id: CommitId,
    /// Seeds the choice of a late seat's move.
    pub bot_seed: u64,
    pub content: &'a Content,
    /// The scores to beat, should this command start the match.
    pub bests: Bests,
    /// Should this command start a match for one person: whether they have another such match of the game running.
    pub is_busy: bool,
    /// How long no server ran since the match's last commit.
    pub downtime: Duration,
    pub limits: Limits,
}

impl<'a> Surroundings<'a> {
    /// With no scores to beat and no downtime, under the default limits.
    pub fn plain(now: Timestamp, commit_id: CommitId, content: &'a Content) -> Self {
        let (bot_seed, bests, is_busy, downtime, limits) = Default::default();
        Self { now, commit_id, bot_seed, content, bests, is_busy, downtime, limits }
    }
}

/// What keeps a match from going on for ever.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// A seat that has made this many moves forfeits.
    pub moves_per_seat: u32,
    /// A waiting match that nobody watches is abandoned after this long.
    pub waiting: Duration,
    /// An untimed or paused match is ended after this long with no move.
    pub idle: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { moves_per_seat: 50_000, waiting: Duration::from_hours(1), idle: Duration::from_hours(7 * 24) }
    }
}

/// A stored log that does not make a match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BrokenLog {
    #[error("the log does not open with the match's creation")]
    NoCreation,
    #[error("version {found} of the log stands where {expected} should")]
    Gap { expected: u32, found: u32 },
    #[error("version {0} of the log names a seat that the match does not have")]
    NoSuchSeat(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    id: MatchId,
    version: u32,
    last_commit: CommitId,
    /// The version in which play last went on after a rest.
    rested_in: u32,
    state: State,
    /// Every prompt so far, by id. It only grows, so it stays out of the state that each draft copies.
    asked: Vec<Asked>,
    scorebook: scorebook::Scorebook,
}

#[derive(Clone, Debug, PartialEq)]
struct Asked {
    seat: Seat,
    answer: Option<Move>,
}

impl Match {
    /// The match after the first commit of its log.
    pub fn open(id: MatchId, first: &Commit) -> Result<Self, BrokenLog> {
        let state = State::found(first.founding().ok_or(BrokenLog::NoCreation)?, first.at);
        let mut opened = Self {
            id,
            version: 0,
            last_commit: first.id,
            rested_in: 0,
            state,
            asked: Vec::new(),
            scorebook: Default::default(),
        };
        opened.apply(first)?;
        Ok(opened)
    }

    pub fn apply(&mut self, commit: &Commit) -> Result<(), BrokenLog> {
        if commit.version != self.version + 1 {
            return Err(BrokenLog::Gap { expected: self.version + 1, found: commit.version });
        }
        self.version = commit.version;
        self.last_commit = commit.id;
        self.state.changed_at = commit.at;
        for event in &commit.events {
            let seats = self.state.places.len();
            let is_overfull = matches!(event, Event::JoinedLate { .. }) && seats >= u8::MAX.into();
            if is_overfull || event.seats().any(|seat| seat.index() >= seats) {
                return Err(BrokenLog::NoSuchSeat(commit.version));
            }
            self.state.evolve(event);
            self.scorebook.follow(&self.state, event);
            match event {
                &Event::Prompted { seat, .. } => self.asked.push(Asked { seat, answer: None }),
                Event::Answered { prompt, chosen } => {
                    if let Some(asked) = prompt.index().and_then(|index| self.asked.get_mut(index)) {
                        asked.answer = Some(chosen.clone());
                    }
                }
                Event::Rested => self.rested_in = commit.version,
                _ => {}
            }
        }
        Ok(())
    }

    /// Works out all that anyone may be shown. The rules trust their events, so where one is damaged this panics
    /// now, and nothing does later.
    pub fn rehearse(&self) {
        let viewers = Seat::all(self.state.places.len()).map(Viewer::Seat).chain([Viewer::Spectator]);
        if let Some(game) = &self.state.game {
            game.status();
            viewers.for_each(|viewer| _ = game.view(viewer));
        }
        self.summary();
    }

    /// Judges a command. No commit means that there is nothing to change, as when a move is sent again.
    pub fn decide(&self, command: &Command, world: Surroundings) -> Result<Option<Commit>, Refusal> {
        let mut draft = Draft::new(self.state.clone(), world);
        match *command {
            Command::Join { player, ref entropy } => draft.join(player, entropy.as_deref())?,
            Command::Start { player } => draft.start_early(player)?,
            Command::ChangeSeat { player, seat, change } => draft.change_seat(player, seat, change)?,
            Command::Move { player, prompt, ref chosen } => {
                if !self.is_resend(player, prompt, chosen)? {
                    draft.answer(prompt, chosen)?;
                }
            }
            Command::Leave { player } => draft.leave(player)?,
            Command::Withdraw { player } => draft.withdraw(player),
            Command::StepAway { player, attending } => draft.step_away(player, attending),
            Command::StepBack { player } => draft.step_back(player),
            Command::ExpireOffer => draft.expire_offer(),
            Command::Propose { player, to } => draft.propose(player, to)?,
            Command::DropProposal { player } => draft.drop_proposal(player)?,
            Command::PassDevice { player, to } => draft.pass_device(player, to)?,
            Command::Return { player } => draft.come_back(player)?,
            Command::Pause { player } => draft.pause(player)?,
            Command::Resume { player } => draft.resume(player)?,
            Command::Undo { player } => draft.undo(player)?,
            Command::Host { player, action, seen } => {
                draft.host(player, action, seen.is_some_and(|seen| seen < self.rested_in))?;
            }
            Command::BotMove { prompt, ref chosen } => draft.answer_as_bot(prompt, chosen)?,
            Command::BotFailed { prompt, ref fault } => draft.fail_as_bot(prompt, fault)?,
            Command::Hold { is_on } => draft.hold(is_on),
            Command::Annul => draft.annul(),
            Command::Stop => draft.stop()?,
            Command::Tick { watched } => draft.tick(watched),
        }
        Ok(draft.into_commit(self.version + 1, command.actor()))
    }

    /// Whether this very move was accepted before. Refuses one that is not this player's to make.
    fn is_resend(&self, player: PlayerId, prompt: PromptId, chosen: &Move) -> Result<bool, Refusal> {
        let game = self.state.terms.setup.game();
        if chosen.game() != game {
            return Err(crate::Invalid::new(format!("move.game must be {game}, this match's game")).into());
        }
        self.state.seat_of(player, None)?;
        let Some(asked) = self.asked(prompt) else { return Ok(false) };
        let place = self.state.place(asked.seat);
        let is_resend = asked.answer.as_ref() == Some(chosen);
        match place.holder.player() == Some(player) {
            false => Err(Refusal::Forbidden("that prompt is another seat's")),
            true if place.has_left() && !is_resend => Err(Refusal::Forbidden("you have left this match")),
            true => Ok(is_resend),
        }
    }

    fn asked(&self, prompt: PromptId) -> Option<&Asked> {
        self.asked.get(prompt.index()?)
    }

    pub fn id(&self) -> MatchId {
        self.id
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn last_commit(&self) -> CommitId {
        self.last_commit
    }

    pub fn status(&self) -> Status {
        self.state.status()
    }

    pub fn created_at(&self) -> Timestamp {
        self.state.created_at
    }

    pub fn changed_at(&self) -> Timestamp {
        self.state.changed_at
    }

    pub fn paused(&self) -> Option<Pause> {
        self.state.paused.map(|(pause, _)| pause)
    }

    pub fn abandonment(&self) -> Option<Abandonment> {
        if let state::Phase::Abandoned(reason) = self.state.phase { reason } else { None }
    }

    pub fn creator(&self) -> PlayerId {
        self.state.creator
    }

    /// Whoever holds a seat, and the creator unless the server founded it for them. A player may come more than once.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.state
            .places
            .iter()
            .filter_map(|place| place.holder.player())
            .chain((!self.has_occasion()).then_some(self.state.creator))
    }

    /// Whether play waits for this player's move, for their return, or for them to end a pause of their own.
    pub fn awaits(&self, player: PlayerId) -> bool {
        let state = &self.state;
        let is_awaited = |seat| state.prompt_of(seat).is_some() || state.place(seat).away;
        let has_paused = !self.has_occasion()
            && state.paused.is_some()
            && state.is_playing(player)
            && !state.is_held_up(player);
        self.status() == Status::Playing && (has_paused || state.seats_played_by(player).any(is_awaited))
    }

    pub fn setup(&self) -> &Setup {
        &self.state.terms.setup
    }

    /// The stored content that [`Match::decide`] must be given.
    pub fn need(&self) -> Option<Need> {
        self.setup().need().filter(|need| self.status() == Status::Waiting || matches!(need, Need::Script(_)))
    }

    /// Whether [`Match::decide`] can take milliseconds.
    pub fn is_laborious(&self) -> bool {
        self.state.terms.setup.is_laborious()
    }
}

impl Command {
    fn actor(&self) -> Actor {
        match *self {
            Self::Join { player, .. }
            | Self::Start { player }
            | Self::ChangeSeat { player, .. }
            | Self::Move { player, .. }
            | Self::Leave { player }
            | Self::Withdraw { player }
            | Self::StepAway { player, .. }
            | Self::StepBack { player }
            | Self::Propose { player, .. }
            | Self::DropProposal { player }
            | Self::PassDevice { player, .. }
            | Self::Return { player }
            | Self::Pause { player }
            | Self::Resume { player }
            | Self::Host { player, .. }
            | Self::Undo { player } => Actor::Person(player),
            Self::BotMove { .. } | Self::BotFailed { .. } => Actor::Bot,
            Self::Tick { .. } | Self::ExpireOffer | Self::Hold { .. } | Self::Annul | Self::Stop => {
                Actor::Clock
            }
        }
    }
}
