//! Being at a tournament: its news, and the matches that it calls the player to.

mod actions;
mod board;
mod bracket;
mod cross_table;
mod figures;
mod finding;
mod frame;
mod input;
mod lines;
mod live;
mod plan;
mod requests;
mod standings;
mod status;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::style::Stylize;
use tapete_domain::matches::{MatchView, Status};
use tapete_domain::tournaments::TournamentView;
use tapete_domain::{MatchId, PlayerId, TournamentId};
use tokio::task::JoinSet;

use crate::client::{Client, Failure};
use crate::paint::Line;
use crate::poster::Poster;
use crate::session::Session;
use crate::table::{Occasion, Sitting};
use crate::words::say;
use actions::{Action, Dialog, Page};
use board::Board;
pub(crate) use finding::{Place, rows};
pub(crate) use live::attend;
pub(crate) use plan::{Preset, TournamentPlan, seats_two};
use requests::Update;

/// How long a result stays on show,
const RESULT_TIME: Duration = Duration::from_secs(6);
/// and how long if the player's next match has begun,
const GLIMPSE: Duration = Duration::from_millis(1500);
/// unless its clock is shorter than this.
const HURRIED_SECONDS: u32 = 10;

pub(crate) struct Hall {
    board: Board,
    received: Instant,
    client: Client,
    player: Option<PlayerId>,
    poster: Poster,
    /// A match of the player's that they have yet to be taken to, and when it was heard of.
    due: Option<(MatchView, Instant)>,
    /// Each is due once, so that the player can get up from it.
    called: HashSet<MatchId>,
    /// The player's last match that is over, which the tournament may not know yet.
    ended: Option<MatchId>,
    /// A table that the player has asked for.
    wanted: Option<MatchView>,
    /// None is the one that suits the moment.
    page: Option<Page>,
    dialog: Option<Dialog>,
    /// None is the menu's first.
    selected: Option<Action>,
    /// None until the player scrolls.
    scroll: Option<usize>,
    /// The first row and how many there was room for, when the page was last drawn.
    window: (usize, usize),
    notice: Option<Line>,
    /// What the line mode has printed.
    said: lines::Said,
    /// How many requests are unanswered.
    errands: usize,
    is_linked: bool,
    /// Whether the streams were opened again for a round that is late.
    has_asked_again: bool,
    pub(crate) is_left: bool,
    /// Why it cannot be followed any longer.
    pub(crate) failure: Option<Failure>,
    updates: (Sender<Update>, Receiver<Update>),
    /// Dropping it ends them.
    streams: JoinSet<()>,
}

impl Hall {
    pub(crate) fn open(session: &mut Session, view: TournamentView) -> Box<Self> {
        session.lookout = None;
        session.learn_words(&view.setups);
        let mut hall = Self {
            poster: Poster::new(session, "t/", view.id.to_string()),
            board: Board::new(session.words.clone(), view),
            received: Instant::now(),
            client: session.client.clone(),
            player: session.player,
            due: None,
            called: HashSet::new(),
            ended: None,
            wanted: None,
            page: None,
            dialog: None,
            selected: None,
            scroll: None,
            window: (0, 1),
            notice: None,
            said: lines::Said::default(),
            errands: 0,
            is_linked: true,
            has_asked_again: false,
            is_left: false,
            failure: None,
            updates: mpsc::channel(),
            streams: JoinSet::new(),
        };
        hall.follow();
        hall.fetch_own_match();
        Box::new(hall)
    }

    /// False once the session is another player's, or at another server.
    pub(crate) fn belongs_to(&self, session: &Session) -> bool {
        self.client.url == session.client.url && self.player == session.player
    }

    /// Its id, while the player has a part in it to come back to.
    pub(crate) fn kept(&self) -> Option<TournamentId> {
        let view = &self.board.view;
        (self.board.is_in_the_running() || self.is_host() && !view.status.is_over()).then_some(view.id)
    }

    pub(crate) fn holds(&self, table: &Sitting) -> bool {
        table.context.current.tournament == Some(self.board.view.id)
    }

    /// Where the player is to sit down now. Their own match comes first.
    pub(crate) fn next_table(&mut self) -> Option<MatchView> {
        let wanted = self.wanted.take();
        let next = self.due.take().map(|(view, _)| view).or(wanted)?;
        (self.dialog, self.notice) = (None, None);
        if next.you.is_some() {
            (self.page, self.selected, self.scroll) = (None, None, None);
        }
        Some(next)
    }

    /// Keeps a table in step with the tournament. True when the player is to get up from it.
    pub(crate) fn oversee(&mut self, table: &mut Sitting) -> bool {
        let (current, is_held) = (&table.context.current, self.holds(table));
        let is_own = is_held && current.you.is_some();
        self.due.take_if(|(view, _)| view.id == current.id);
        if is_own && current.status.is_over() {
            self.ended = Some(current.id);
        }
        let on_show = table.result_on_show().filter(|_| is_held);
        let left = on_show.map(|time| RESULT_TIME.saturating_sub(time));
        table.occasion = is_held.then(|| Occasion {
            round: self.board.round_of(),
            note: left.filter(|_| table.context.has_keys).map(|left| {
                let seconds = left.as_millis().div_ceil(1000) as u64;
                say!(self.board.words, "tournament-returning", seconds = seconds).dim().into()
            }),
            may_call: self.board.is_in_the_running(),
        });
        match &self.due {
            Some((next, _)) if !is_own || next.turn_seconds < HURRIED_SECONDS => true,
            Some((_, heard)) => heard.elapsed().max(on_show.unwrap_or_default()) >= GLIMPSE,
            None => self.wanted.is_some() || left == Some(Duration::ZERO),
        }
    }

    /// The player's match, unless it is known to be over.
    fn running(&self) -> Option<MatchId> {
        self.board.view.running.filter(|&id| Some(id) != self.ended)
    }

    fn is_host(&self) -> bool {
        self.player == Some(self.board.view.host_id)
    }

    fn show(&mut self, view: TournamentView) {
        if view.version < self.board.view.version {
            return;
        }
        if view.status != self.board.view.status {
            (self.page, self.dialog, self.selected, self.scroll) = (None, None, None, None);
        }
        let was_absent = self.board.own().is_some_and(|own| own.absent);
        (self.board, self.received) = (Board::new(self.board.words.clone(), view), Instant::now());
        if !was_absent && self.board.own().is_some_and(|own| own.absent) {
            self.selected = None;
        }
        self.fetch_own_match();
    }

    fn hear_match(&mut self, view: MatchView) {
        if view.tournament != Some(self.board.view.id) {
            return;
        }
        if view.status.is_over() {
            self.due.take_if(|(due, _)| due.id == view.id);
            self.called.insert(view.id);
            self.ended = Some(view.id);
        } else if view.status == Status::Playing && view.you.is_some() && self.called.insert(view.id) {
            self.due = Some((view, Instant::now()));
        }
    }

    fn complain(&mut self, why: String) {
        self.notice = Some(why.red().bold().into());
    }
}
