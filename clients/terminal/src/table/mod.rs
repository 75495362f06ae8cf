//! Sitting at a match: what the server says, what the player does, and the screen that shows both.

mod challenges;
mod chat;
mod command;
mod company;
mod curtain;
mod draft;
mod frame;
mod hosting;
mod input;
mod invitation;
mod leaving;
mod lines;
mod live;
mod news;
mod obey;
mod outcome;
mod proposal;
mod rematch;
mod requests;
mod seating;
mod seeking;
mod status;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::style::Stylize;
use tapete_domain::games::{GameKey, Move};
use tapete_domain::matches::{MatchView, PromptId, SeatView};
use tapete_domain::{Level, Name, PlayerId};
use tapete_protocol::QuizReport;
use tokio::task::{AbortHandle, JoinSet};

use crate::client::{Client, Failure};
use crate::games::{self, AnyScreen, Context};
use crate::paint::Line;
use crate::poster::Poster;
use crate::session::Session;
use chat::Chat;
use command::Command;
pub(crate) use command::{is_command, is_quit, is_yes, needs_no_turn};
use company::Company;
use curtain::Curtain;
use draft::Draft;
pub(crate) use live::{play, play_overseen};
use rematch::Rematch;
use requests::Update;
use seeking::Search;

/// Why the player gets up.
pub(crate) enum Exit {
    Home,
    /// For the rematch, or another request for a quick match.
    Next(Box<MatchView>),
    Replay,
    Review,
    Interrupted,
    Failed(Failure),
}

/// What takes the place of the game's menu.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    Menu,
    Rules,
    Commands,
    Invitation,
    Report,
    Chat,
    ConfirmLeave,
    /// The choice of whom or what the command is for.
    Choosing(Command),
}

/// What a tournament shows at one of its tables.
pub(crate) struct Occasion {
    pub(crate) round: String,
    pub(crate) note: Option<Line>,
    /// Whether the player may be called to a match, which a replay would hide.
    pub(crate) may_call: bool,
}

pub(crate) struct Sitting {
    pub(crate) context: Context,
    screen: Box<dyn AnyScreen>,
    client: Client,
    player: Option<PlayerId>,
    poster: Poster,
    /// None unless the player has come from the match's tournament.
    pub(crate) occasion: Option<Occasion>,
    search: Search,
    rematch: Rematch,
    curtain: Curtain,
    draft: Draft,
    /// Of a bot that fills a seat, unless another is asked for.
    level: Level,
    chat: Chat,
    company: Company,
    /// Chat, comings and goings that are yet to be printed, or still on show; and when each came.
    pub(crate) bulletins: Vec<(Instant, Line)>,
    /// A name that the player has asked for, which is the session's to change.
    new_name: Option<Name>,
    /// How many errands are unanswered.
    errands: usize,
    how_to_verify: String,
    /// The one that was last asked for.
    report: Option<QuizReport>,
    overlay: Option<Overlay>,
    /// The selected entry of whichever menu is showing.
    selected: usize,
    /// Rows of a tall table that are scrolled out of sight.
    scroll: usize,
    /// How many did not fit, when it was last drawn.
    overflow: usize,
    pub(crate) notice: Option<Line>,
    hinted: Option<Move>,
    /// When the unanswered request went out.
    asked_at: Option<Instant>,
    /// The last prompt that was answered, or said to have run out.
    settled: Option<PromptId>,
    is_leaving: bool,
    /// In the line mode, the question that the next line answers.
    leave_asked: Option<String>,
    /// False from when the stream breaks until it has opened again.
    is_linked: bool,
    /// Whether the server has stopped answering, with the stream still open.
    is_silent: bool,
    stream: Option<AbortHandle>,
    probe: Option<AbortHandle>,
    /// Whether the stream is open. Chat and offers from before it opened have to be asked for.
    is_following: bool,
    /// When the result came, the clock passed the turn to the next person at this device, or it changed what Enter
    /// does for a host.
    startled_at: Option<Instant>,
    pub(crate) wants_bell: bool,
    pub(crate) exit: Option<Exit>,
    updates: (Sender<Update>, Receiver<Update>),
    /// Dropping them ends the stream and any resending.
    tasks: JoinSet<()>,
}

impl Sitting {
    pub(crate) fn sit(session: &mut Session, view: MatchView) -> Self {
        session.lookout = None;
        let (id, words) = (view.id, session.words.clone());
        let mut table = Self {
            poster: Poster::new(session, "m/", id.to_string()),
            occasion: None,
            search: Search::default(),
            rematch: Rematch::default(),
            curtain: Curtain::default(),
            draft: Draft::default(),
            level: session.profile.settings.level,
            chat: Chat::default(),
            company: Company::default(),
            bulletins: Vec::new(),
            new_name: None,
            errands: 0,
            report: None,
            screen: games::screen(view.setup.game()),
            context: Context::new(words, view),
            how_to_verify: crate::replay::how_to_verify(session, id),
            client: session.client.clone(),
            player: session.player,
            overlay: None,
            selected: 0,
            scroll: 0,
            overflow: 0,
            notice: None,
            hinted: None,
            asked_at: None,
            settled: None,
            is_leaving: false,
            leave_asked: None,
            is_linked: true,
            is_silent: false,
            stream: None,
            probe: None,
            is_following: false,
            startled_at: None,
            wants_bell: false,
            exit: None,
            updates: mpsc::channel(),
            tasks: JoinSet::new(),
        };
        if table.context.current.is_class() && table.context.current.you.is_none() {
            session.take_remarks().into_iter().for_each(|why| table.complain(why));
        }
        table.screen.update(&table.context);
        table.reselect();
        table.follow();
        table.probe();
        table.look_out_for_challenges();
        table.mind_device();
        table.search.meets_programs = session.meets_programs;
        if table.is_seeking() {
            table.begin_search();
        }
        table.keep_up(session);
        table.await_words();
        table
    }

    /// Does what needs the session, between two looks at the table.
    pub(crate) fn keep_up(&mut self, session: &mut Session) {
        self.context.words.scripts.ask_for(&self.client, [self.context.edition()]);
        self.take_new_name(session);
        self.keep_draft(session);
        session.departure.send_replace(Some(self.departure(session)));
    }

    /// The live screen goes on without a script's words. The line mode, which prints once, gives them a moment.
    fn await_words(&mut self) {
        if self.game() == GameKey::Script && self.context.script().is_none() {
            let scripts = self.context.words.scripts.clone();
            let arrival = async move {
                scripts.arrival().await;
                Ok(())
            };
            self.errand(arrival, |_, ()| {});
        }
    }

    pub(crate) fn has_link(&self) -> bool {
        self.is_linked && !self.is_silent
    }

    fn complain(&mut self, why: String) {
        self.notice = Some(why.red().bold().into());
    }

    fn inform(&mut self, what: String) {
        self.notice = Some(what.green().bold().into());
    }

    fn game(&self) -> GameKey {
        self.context.current.setup.game()
    }

    pub(crate) fn prompt(&self) -> Option<PromptId> {
        self.context.current.prompt.as_ref().map(|prompt| prompt.id)
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.asked_at.is_some()
    }

    /// Whether any request is unanswered, or the stream has yet to open or to bring the next seat's view.
    pub(crate) fn is_busy(&self) -> bool {
        let current = &self.context.current;
        let is_opening = !self.is_following && !current.status.is_over();
        let is_mine = |seat: &SeatView| seat.player_id == self.player && !seat.left;
        let mut awaited = current.waiting_for.iter().filter_map(|seat| current.seats.get(seat.index()));
        let is_passing = self.shares_device() && current.prompt.is_none() && awaited.any(is_mine);
        self.is_asking() || self.errands > 0 || self.is_linked && (is_opening || is_passing)
    }

    /// For how long, if the match has ended in the player's sight and they are not busy with a menu or the chat.
    pub(crate) fn result_on_show(&self) -> Option<Duration> {
        let is_on_show = self.context.current.status.is_over() && self.overlay.is_none();
        self.startled_at.filter(|_| is_on_show).map(|at| at.elapsed())
    }

    fn is_of_a_tournament(&self) -> bool {
        self.context.current.tournament.is_some()
    }

    fn is_creator(&self) -> bool {
        self.player == Some(self.context.current.creator_id)
    }

    /// Whether the player can come back to it.
    pub(crate) fn is_kept(&self) -> bool {
        !self.context.current.status.is_over() && self.my_seats().next().is_some()
    }

    fn my_seats(&self) -> impl Iterator<Item = &SeatView> {
        let is_mine =
            |seat: &&SeatView| seat.player_id.is_some() && seat.player_id == self.player && !seat.left;
        self.context.current.seats.iter().filter(is_mine)
    }

    fn shares_device(&self) -> bool {
        self.my_seats().count() > 1
    }

    fn is_round_over(&self) -> bool {
        let current = &self.context.current;
        current.status.is_over() || current.rounds.len() >= current.round.into()
    }
}
