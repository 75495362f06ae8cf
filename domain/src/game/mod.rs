//! What a game must provide. The match does the rest: seats, rounds, prompts, clocks and leaving.

mod bot;
mod judgement;
mod refusal;
mod seat;
mod verdict;

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::time::Duration;

pub use bot::Level;
pub(crate) use bot::{Bot, BotContext, BotRng};
pub use judgement::Grade;
pub(crate) use judgement::{Estimate, Judgement, Remark, Study};
pub use refusal::{Invalid, Violation};
pub use seat::Seat;
pub(crate) use seat::Viewer;
pub use verdict::{Outcome, Placing, Verdict};

use crate::chance::Chance;
use crate::games::script::Fault;
use crate::records::{Bests, Stats};
use crate::{Content, Need};

/// One round of a game, as a pure state machine.
///
/// `deal`, `decide`, `expire`, `proceed` and `leave` judge, draw and score, and say what came of it as
/// events. `evolve` only records events, so a stored match opens the same under later rules.
pub(crate) trait Game: Sized + 'static {
    const SEATS: RangeInclusive<usize>;
    /// About how long two people take over a round.
    const MINUTES: u16 = 5;
    /// Stored in every commit. Raise it when the same move would now have other consequences.
    const RULES_VERSION: u16 = 1;
    /// Whether the game gives a [`Game::score`], and so has bests to be looked up.
    const KEEPS_BESTS: bool = false;
    /// Whether a creator with no seat runs the match: closes its turns, goes on, ends it and removes people.
    const CAN_BE_RUN: bool = false;

    type Options;
    /// The whole truth about a round. It never leaves the server.
    type State: Clone + Debug + PartialEq;
    type Action;
    type Event;
    /// What one viewer may know, built field by field.
    type View;
    /// The game's own records.
    type Stats: Stats<Self>;

    /// The part of [`Game::SEATS`] that these options allow.
    fn seats(_options: &Self::Options, _content: &Content) -> RangeInclusive<usize> {
        Self::SEATS
    }

    /// The default clock; 0 is none.
    fn turn_seconds(options: &Self::Options, seats: usize) -> u32;

    /// Stored content that must be fetched into the [`Content`] under these options.
    fn need(_options: &Self::Options) -> Option<Need> {
        None
    }

    /// Refuses options that are out of range or cannot be played, naming the option.
    fn check(_options: &Self::Options, _party: Party, _content: &Content) -> Result<(), Invalid> {
        Ok(())
    }

    /// Whether these options set up a position to solve. Only practice and the daily puzzles may use them.
    fn poses_puzzle(_options: &Self::Options) -> bool {
        false
    }

    /// Whether judging a move can take milliseconds, and so must stay off the threads that serve requests.
    fn is_laborious(_options: &Self::Options) -> bool {
        false
    }

    /// The empty table of a round, with whatever it keeps from the one before.
    fn begin(options: &Self::Options, round: Round, previous: Option<&Self::State>) -> Self::State;

    fn deal(_state: &Self::State, _cx: &mut Context) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Judges the move of an awaited seat.
    fn decide(
        state: &Self::State,
        seat: Seat,
        action: &Self::Action,
        cx: &mut Context,
    ) -> Result<Vec<Self::Event>, Violation>;

    /// The game's own rule for a late seat. With none, the easy bot moves for it. Either goes on until that
    /// turn is over.
    fn expire(_state: &Self::State, _seat: Seat, _cx: &mut Context) -> Option<Vec<Self::Event>> {
        None
    }

    /// Goes on after [`Status::Resting`].
    fn proceed(_state: &Self::State, _cx: &mut Context) -> Vec<Self::Event> {
        Vec::new()
    }

    /// What becomes of a seat whose person leaves. `last_person` says that only bots would remain.
    fn leave(_state: &Self::State, _seat: Seat, _last_person: bool) -> Leaving<Self::Event> {
        Leaving::BotPlaysOn
    }

    /// Whether [`Game::leave`] cashes a seat out under these options.
    fn cashes_out(_options: &Self::Options) -> bool {
        false
    }

    /// Whether a seat has played this round out and only waits for the others. If it leaves, its result stands.
    fn is_done(_state: &Self::State, _seat: Seat) -> bool {
        false
    }

    /// The time that the open turn asks for, in place of the match's clock.
    fn own_seconds(_state: &Self::State) -> Option<u32> {
        None
    }

    /// Whether seats can be added after the start.
    fn takes_latecomers(_options: &Self::Options) -> bool {
        false
    }

    /// Adds a seat after the others. None if it would have nothing left to play.
    fn seat_latecomer(_state: &Self::State) -> Option<Vec<Self::Event>> {
        None
    }

    /// Ends the round now, with a result, where [`Game::CAN_BE_RUN`].
    fn cut_short(_state: &Self::State, _cx: &mut Context) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Puts into words a secret that this event fixes, for an operator who asks to have secrets logged.
    fn describe_secret(_event: &Self::Event) -> Option<String> {
        None
    }

    /// What this event took from chance, and how many. `tapete verify` says it with `<key>-verified-<what>`.
    fn drawn(_event: &Self::Event) -> Option<(&'static str, usize)> {
        None
    }

    /// For checking a replay that was dealt from other content than `cx` has: deals with what its tables show,
    /// from this deal's on. None if [`Game::deal`] serves. `<key>-unverified` says what is thus taken on trust.
    fn deal_as_shown(
        _state: &Self::State,
        _shown: &[&Self::View],
        _cx: &Context,
    ) -> Option<Vec<Self::Event>> {
        None
    }

    /// For checking a replay: as [`Game::decide`], without the refusals that depend on today's content.
    fn decide_again(
        state: &Self::State,
        seat: Seat,
        action: &Self::Action,
        cx: &mut Context,
    ) -> Result<Vec<Self::Event>, Violation> {
        Self::decide(state, seat, action, cx)
    }

    fn evolve(state: &mut Self::State, event: &Self::Event);

    fn status(state: &Self::State) -> Status;

    /// A seat's score in a round that is over, if it has one. Higher is better.
    fn score(_state: &Self::State, _seat: Seat) -> Option<i64> {
        None
    }

    fn view(state: &Self::State, viewer: Viewer) -> Self::View;

    /// The view of a round that the match's end has cut short. A puzzle shows its solution.
    fn last_view(state: &Self::State, viewer: Viewer) -> Self::View {
        Self::view(state, viewer)
    }

    /// Every legal move in an awaited seat's view, or none where the input is open.
    fn choices(view: &Self::View) -> Vec<Self::Action>;
}

/// Who will play, and for how long.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Party {
    pub seats: usize,
    pub best_of: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Round {
    pub seats: usize,
    pub starter: Seat,
    pub best_of: u8,
    pub practice: bool,
    /// Seats take turns at one device, so a race must give each its go and then compare their own times.
    pub shared_device: bool,
    /// As they stood at the match's creation, raised by its earlier rounds.
    pub bests: Bests,
}

impl Round {
    /// The one round of a match that is no practice, with no scores to beat.
    pub(crate) fn single(seats: usize) -> Self {
        Self {
            seats,
            starter: Seat(0),
            best_of: 1,
            practice: false,
            shared_device: false,
            bests: Bests::default(),
        }
    }
}

/// What the rules may consult besides the state. A replay gives all of it back, so every ruling can be checked.
pub(crate) struct Context<'a> {
    /// For everything that the match's commitment covers.
    pub chance: &'a Chance,
    /// Time played in this round by the server's clock, less pauses and the seat's waits for a shared device.
    pub elapsed_ms: u64,
    /// A score made now will not be saved as a best.
    pub sets_no_best: bool,
    pub content: &'a Content,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Status {
    Awaiting(Vec<Turn>),
    /// Nobody is awaited, so that people can read the table. Then [`Game::proceed`] is called.
    Resting(Duration),
    Over(Verdict),
    /// A script has gone wrong, and the match cannot go on.
    Failed(Fault),
}

/// A seat that must act.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    pub seat: Seat,
    /// The seat keeps its deadline, across its own moves too, for as long as this stays the same.
    pub number: u32,
    /// How many times the match's `turn_seconds` it has.
    pub allowance: u32,
}

impl Turn {
    pub(crate) fn new(seat: Seat, number: u32) -> Self {
        Self { seat, number, allowance: 1 }
    }
}

pub(crate) enum Leaving<Event> {
    /// The seat ranks last, and a bot plays it out.
    BotPlaysOn,
    /// The seat ranks last, and its turns expire at once.
    SitsOut,
    /// The game takes the seat out and ranks it itself. After the last person, it also ends the round.
    CashesOut(Vec<Event>),
}
