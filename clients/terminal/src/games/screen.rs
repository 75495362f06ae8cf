//! What a game gives the shell.

use std::str::FromStr;

use crossterm::event::KeyCode;
use tapete_domain::Seat;

use super::Scene;
use crate::paint::Line;
use crate::words::Words;

/// One game's screen. Its fields hold a move in the making, such as a cursor or half a fleet;
/// the shell starts from `Default` for each round and each seat.
pub(crate) trait Screen: Default + 'static {
    type View;
    type Action: Clone;

    /// Whether a curtain must hide the screen between two people at one device.
    const HAS_SECRETS: bool = false;
    /// Whether a match that ends early shows what was to be found, so that whoever leaves it stays to see.
    const SHOWS_SOLUTION: bool = false;
    /// The message for a turn that ran out.
    const LATE: &'static str = "turn-late";
    /// Whether the table lists the seats, with `scene.seat_notes`, and so takes their row too.
    const DRAWS_SEATS: bool = false;
    const MENU: Menu = Menu::Listed;
    const FORM: Form = Form::STANDARD;

    /// The table, in `scene.width` by `scene.height`: 78 by 18 at 80×24, less the menu's rows.
    /// In the line mode the height is `usize::MAX`.
    /// It is called many times a second, so it may show a clock.
    fn draw(&self, scene: &Scene<Self>) -> Vec<Line>;

    /// What has happened lately, oldest first. It shows over the curtain, so it tells no secret.
    fn narrate(scene: &Scene<Self>) -> Vec<String>;

    /// A move in a few words, for the menu and for hints.
    fn describe(action: &Self::Action, words: &Words) -> Line;

    /// The same for a hint, where it takes the table to say what a move is.
    fn describe_at(&self, action: &Self::Action, scene: &Scene<Self>) -> Line {
        Self::describe(action, &scene.words)
    }

    /// Reads a line typed on the player's turn. The server judges the move.
    fn parse(&mut self, typed: &str, scene: &Scene<Self>) -> Reply<Self::Action>;

    /// Whether the line could be a move. With no slash it is then no command, even while it cannot be played.
    fn may_be_move(_typed: &str, _scene: &Scene<Self>) -> bool {
        false
    }

    /// Says how a line was read, where it might have meant another move.
    fn reading(_typed: &str, _scene: &Scene<Self>) -> Option<String> {
        None
    }

    /// For a game that has secrets only at times.
    fn has_secrets(_scene: &Scene<Self>) -> bool {
        Self::HAS_SECRETS
    }

    /// What a seat's last move did, from its own view, where the narration does not say. It shows over the
    /// curtain, so it tells no secret.
    fn parting(_scene: &Scene<Self>) -> Option<String> {
        None
    }

    /// A move in the making that is worth keeping between runs, whole or not.
    fn sketch(&self, _scene: &Scene<Self>) -> Option<Self::Action> {
        None
    }

    /// Goes on from a sketch, which comes from a file.
    fn take_up(&mut self, _sketch: &Self::Action, _scene: &Scene<Self>) {}

    /// A legal move that is prepared and not sent. The shell sends it before time runs out.
    fn draft(&self, _scene: &Scene<Self>) -> Option<Self::Action> {
        None
    }

    /// The name of the game's message that says what can be typed now.
    fn typing(_scene: &Scene<Self>) -> &'static str {
        "typing"
    }

    /// A move that could be typed now, where no message can say what moves look like.
    fn example(_scene: &Scene<Self>) -> Option<String> {
        None
    }

    /// What the keys do now, in place of the game's message.
    fn keys(&self, _scene: &Scene<Self>) -> Option<String> {
        None
    }

    /// Whether to say that Esc goes back a step, and not to the menu.
    fn is_midway(&self) -> bool {
        false
    }

    /// What the arrows and Enter choose from on the player's turn.
    fn menu(&self, scene: &Scene<Self>) -> Vec<Choice<Self::Action>> {
        scene.choices.iter().map(|action| Self::offer(action, scene)).collect()
    }

    /// The entry of a menu that sends this move.
    fn offer(action: &Self::Action, scene: &Scene<Self>) -> Choice<Self::Action> {
        Choice::send(Self::describe(action, &scene.words), action.clone())
    }

    /// The entry of the menu that is selected at first.
    fn first_choice(&self, _scene: &Scene<Self>) -> usize {
        0
    }

    /// Sees each key before the shell does, on any turn, while nothing is typed.
    /// Esc should undo a step of a move in the making, if there is one.
    fn press(&mut self, _key: KeyCode, _scene: &Scene<Self>) -> Reply<Self::Action> {
        Reply::Ignored
    }

    /// A replay gives `draw` a spectator's view with its `secrets`, to be shown. A game with room for one seat at
    /// a time turns it into that seat's view here, and the reader picks the seat.
    fn side(_view: &Self::View, _seat: Seat) -> Option<Self::View> {
        None
    }

    /// Sees each new view, the first included, before it is drawn.
    fn update(&mut self, _scene: &Scene<Self>) {}
}

/// Where the player's choices are shown.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Menu {
    /// Under the table.
    Listed,
    /// By [`Screen::draw`], which marks `scene.selected`.
    Drawn,
    /// Nowhere: [`Screen::press`] steers a cursor.
    Cursor,
}

/// What a screen makes of a key or a typed line.
pub(crate) enum Reply<Action> {
    /// It means nothing to the game.
    Ignored,
    /// The move in the making has changed.
    Handled,
    Send(Action),
    /// Tells the player why not.
    Refuse(String),
}

impl<Action> Reply<Action> {
    /// The move made of what is typed, if that reads as a cell, a number or the like.
    pub(crate) fn parsed<Part: FromStr>(typed: &str, action: impl FnOnce(Part) -> Action) -> Self {
        typed.trim().parse().map_or(Self::Ignored, |part| Self::Send(action(part)))
    }

    pub(crate) fn handled_if(is_so: bool) -> Self {
        if is_so { Self::Handled } else { Self::Ignored }
    }
}

/// An entry of the menu.
pub(crate) struct Choice<Action> {
    pub(crate) label: Line,
    pub(crate) pick: Pick<Action>,
}

pub(crate) enum Pick<Action> {
    Send(Action),
    Type(String),
}

impl<Action> Choice<Action> {
    pub(crate) fn send(label: impl Into<Line>, action: Action) -> Self {
        Self { label: label.into(), pick: Pick::Send(action) }
    }

    /// Choosing it is typing this text: a step of a longer move.
    pub(crate) fn typing(label: impl Into<Line>, text: impl Into<String>) -> Self {
        Self { label: label.into(), pick: Pick::Type(text.into()) }
    }
}

/// A game's options, by name.
pub(crate) type Options = serde_json::Map<String, serde_json::Value>;

/// How the form for a new match differs from what the game's options schema says.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    /// The seconds offered beside the game's own and no clock.
    pub(crate) clocks: &'static [u32],
    /// Which of those is called "turbo".
    pub(crate) turbo: Option<u32>,
    /// Whether a match may have several rounds.
    pub(crate) has_rounds: bool,
    /// Numeric options that are chosen from a few values rather than typed.
    pub(crate) presets: &'static [(&'static str, &'static [i64])],
    /// Whether to ask for an option, given the others. One that is not asked for is not sent.
    pub(crate) asks: fn(&str, &Options) -> bool,
}

impl Form {
    pub(crate) const STANDARD: Self = Self {
        clocks: &[15, 30, 60, 120, 300],
        turbo: None,
        has_rounds: true,
        presets: &[],
        asks: |_, _| true,
    };

    /// None is the game's own, and 0 is no clock.
    pub(crate) fn clock_choices(self) -> impl Iterator<Item = Option<u32>> {
        [None].into_iter().chain(self.clocks.iter().copied().chain([0]).map(Some))
    }
}
