//! What can be done at a tournament, when, and what it does.

use crossterm::style::Stylize;
use tapete_domain::Level;
use tapete_domain::matches::Status;
use tapete_domain::tournaments::{Number, Standing, TableView};

use super::Hall;
use super::board::Sheet;
use crate::labels;
use crate::paint::{Line, spans, wrap};
use crate::words::say;

const NAME_WIDTH: usize = 22;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Invitation,
    Standings,
    Bracket,
    CrossTable,
    Figures(Number),
    Rules,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    GoToMatch,
    Start,
    /// Also to come back.
    Join,
    Show(Page),
    Watch,
    Explain,
    Pause,
    Resume,
    AddBot,
    Remove,
    Save,
    Leave,
    Finish,
    Home,
}

/// What the server is asked to do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    Join,
    Leave,
    /// With other rounds than were planned.
    Start(Option<u16>),
    Pause,
    Resume,
    Finish,
    AddBot(Level),
    Remove(Number),
}

/// Whom or what an action is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Table(u16),
    Entrant(Number),
    Level(Level),
}

/// What takes the place of the menu.
pub(super) enum Dialog {
    /// `typed` narrows the list. The cursor stays on its target while the list changes.
    Choosing {
        action: Action,
        typed: String,
        selected: Option<Target>,
    },
    Confirming {
        order: Order,
        is_yes: bool,
    },
}

impl Dialog {
    /// Enter alone does nothing that cannot be undone.
    pub(super) fn confirming(order: Order) -> Self {
        Self::Confirming { order, is_yes: false }
    }
}

impl Action {
    /// In the order of the menu, each with its words in the line mode.
    pub(super) const NAMED: &[(Self, &str)] = &[
        (Self::GoToMatch, "match partida"),
        (Self::Start, "start empezar"),
        (Self::Join, "play back return jugar volver"),
        (Self::Show(Page::Bracket), "bracket cuadro"),
        (Self::Show(Page::Standings), "standings clasificación"),
        (Self::Watch, "watch tables ver mesas"),
        (Self::Show(Page::CrossTable), "crosstable cruces"),
        (Self::Explain, "explain explicar"),
        (Self::Show(Page::Rules), "rules reglas"),
        (Self::Show(Page::Invitation), "invite invitar"),
        (Self::Pause, "pause pausa pausar"),
        (Self::Resume, "resume reanudar seguir continuar"),
        (Self::AddBot, "bot"),
        (Self::Remove, "remove quitar"),
        (Self::Save, "save guardar"),
        (Self::Leave, "leave abandonar"),
        (Self::Finish, "finish terminar"),
        (Self::Home, "home menú inicio"),
    ];

    pub(super) fn is_the_hosts(self) -> bool {
        matches!(self, Self::Start | Self::Pause | Self::Resume | Self::AddBot | Self::Remove | Self::Finish)
    }
}

impl Hall {
    pub(super) fn allows(&self, action: Action) -> bool {
        let (board, view, own) = (&self.board, &self.board.view, self.board.own());
        let (is_on, has_begun) = (!view.status.is_over(), view.round > 0);
        match action {
            _ if action.is_the_hosts() && !(self.is_host() && is_on) => false,
            Action::GoToMatch => self.running().is_some(),
            Action::Start => view.status == Status::Waiting,
            Action::Join => own
                .map_or(board.takes_entrants(), |it| is_on && it.withdrawn && !it.removed && !it.eliminated),
            Action::Show(Page::Bracket) => has_begun && board.is_knockout(),
            Action::Show(Page::CrossTable) => has_begun && !board.is_knockout(),
            Action::Show(Page::Invitation | Page::Rules) => is_on,
            Action::Watch => board.tables().any(|table| table.latest.is_some()),
            Action::Explain => has_begun,
            Action::Pause => has_begun && !view.paused,
            Action::Resume => view.paused,
            Action::AddBot => board.takes_entrants(),
            Action::Remove => view.standings.iter().any(|row| self.can_be_removed(row)),
            Action::Save => view.status == Status::Finished,
            Action::Leave => board.is_in_the_running(),
            Action::Show(Page::Standings | Page::Figures(_)) | Action::Finish | Action::Home => true,
        }
    }

    fn can_be_removed(&self, row: &Standing) -> bool {
        !row.removed && !row.eliminated && self.board.view.you != Some(row.entrant)
    }

    pub(super) fn label(&self, action: Action) -> String {
        let is_waiting = self.board.view.status == Status::Waiting;
        let id = match action {
            Action::GoToMatch => "tournament-go-match",
            Action::Start => "tournament-start",
            Action::Join if self.board.own().is_some() => "tournament-back",
            Action::Join => "tournament-join",
            Action::Show(Page::Standings) if self.board.view.round == 0 => "tournament-entrants",
            Action::Show(Page::Standings) => "tournament-standings",
            Action::Show(Page::Bracket) => "tournament-bracket",
            Action::Show(Page::CrossTable) => "tournament-cross-table",
            Action::Show(Page::Rules) => "rules",
            Action::Show(Page::Invitation) => "terminal-invite",
            Action::Show(Page::Figures(_)) | Action::Explain => "terminal-tournament-explain",
            Action::Watch => "terminal-tournament-watch",
            Action::Pause => "action-pause",
            Action::Resume => "action-resume",
            Action::AddBot => "tournament-add-bot",
            Action::Remove => "terminal-remove",
            Action::Save => "terminal-tournament-save",
            Action::Leave => "tournament-leave",
            Action::Finish if is_waiting => "tournament-cancel",
            Action::Finish => "tournament-finish",
            Action::Home => "menu-home",
        };
        say!(self.board.words, id)
    }

    /// What is asked before an order, and the answer that gives it.
    pub(super) fn question(&self, order: Order) -> (String, String) {
        let (words, is_waiting) = (&self.board.words, self.board.view.status == Status::Waiting);
        match order {
            Order::Start(Some(count)) => {
                let rounds = say!(words, "tournament-rounds-count", count = count);
                let [question, answer] = ["terminal-tournament-fewer", "tournament-start-with"]
                    .map(|id| say!(words, id, rounds = rounds.as_str()));
                (question, answer)
            }
            Order::Remove(entrant) => {
                let [question, answer] = ["tournament-remove-confirm", "tournament-remove"]
                    .map(|id| say!(words, id, name = self.board.name(entrant)));
                (question, answer)
            }
            Order::Leave => (say!(words, "tournament-leave-confirm"), self.label(Action::Leave)),
            _ if is_waiting => (say!(words, "tournament-cancel-confirm"), self.label(Action::Finish)),
            _ => (say!(words, "tournament-finish-confirm"), self.label(Action::Finish)),
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::GoToMatch => self.running().into_iter().for_each(|id| self.go_to(id)),
            Action::Show(page) => (self.page, self.scroll) = (Some(page), None),
            Action::Watch | Action::Explain | Action::AddBot | Action::Remove => {
                let selected = match action {
                    Action::Explain => self.board.view.you.map(Target::Entrant),
                    Action::Watch => {
                        self.board.tables().find(|it| !it.over).map(|it| Target::Table(it.table))
                    }
                    _ => None,
                };
                self.dialog = Some(Dialog::Choosing { action, typed: String::new(), selected });
            }
            Action::Start => self.send(Order::Start(None)),
            Action::Join => self.send(Order::Join),
            Action::Pause => self.send(Order::Pause),
            Action::Resume => self.send(Order::Resume),
            Action::Save => self.save_standings(),
            Action::Leave if self.board.view.status == Status::Waiting => self.send(Order::Leave),
            Action::Leave => self.dialog = Some(Dialog::confirming(Order::Leave)),
            Action::Finish => self.dialog = Some(Dialog::confirming(Order::Finish)),
            Action::Home => self.is_left = true,
        }
    }

    pub(super) fn perform_for(&mut self, action: Action, target: Target) {
        self.dialog = None;
        match target {
            Target::Level(level) => self.send(Order::AddBot(level)),
            Target::Entrant(entrant) if action == Action::Remove => {
                self.dialog = Some(Dialog::confirming(Order::Remove(entrant)))
            }
            Target::Entrant(entrant) => self.perform(Action::Show(Page::Figures(entrant))),
            Target::Table(number) => {
                let latest = self.board.tables().find(|it| it.table == number).and_then(|it| it.latest);
                latest.into_iter().for_each(|id| self.go_to(id));
            }
        }
    }

    pub(super) fn targets(&self, action: Action) -> Vec<(Line, Target)> {
        let board = &self.board;
        let entrant = |row: &Standing| (Line::from(board.name(row.entrant)), Target::Entrant(row.entrant));
        match action {
            Action::AddBot => {
                Level::ALL.map(|it| (Line::from(labels::level(&board.words, it)), Target::Level(it))).into()
            }
            Action::Explain => board.view.standings.iter().map(entrant).collect(),
            Action::Remove => {
                board.view.standings.iter().filter(|row| self.can_be_removed(row)).map(entrant).collect()
            }
            Action::Watch => {
                let seated = board.tables().filter(|table| table.latest.is_some());
                seated.map(|table| (self.table_row(table), Target::Table(table.table))).collect()
            }
            _ => Vec::new(),
        }
    }

    fn table_row(&self, table: &TableView) -> Line {
        let (board, words) = (&self.board, &self.board.words);
        let names = Line::join(table.entrants.iter().map(|&it| board.name_in(it, NAME_WIDTH)), " – ");
        let points: Vec<String> = table.points.iter().map(|&won| board.figure(won)).collect();
        let score = (table.over || table.points.iter().any(|&won| won > 0.0)).then(|| points.join("–"));
        let state = score.into_iter().chain((!table.over).then(|| say!(words, "tournament-live")));
        let number = say!(words, "tournament-table", number = u32::from(table.table) + 1);
        spans![number, "  ", Line::dotted(state).restyle(Stylize::dim), "  ", names]
    }

    /// The one that suits the moment.
    pub(super) fn usual_page(&self) -> Page {
        match self.board.view.status {
            Status::Waiting => Page::Invitation,
            Status::Playing if self.board.is_knockout() => Page::Bracket,
            _ => Page::Standings,
        }
    }

    pub(super) fn sheet(&self, page: Page, width: usize) -> Sheet {
        let (board, words) = (&self.board, &self.board.words);
        match page {
            Page::Standings => board.standings(width),
            Page::Bracket => board.bracket(width),
            Page::CrossTable => board.cross_table(width),
            Page::Figures(entrant) => board.explanation(entrant, width).into(),
            Page::Rules => {
                let Some(game) = board.game() else { return Sheet::default() };
                let rows = wrap(&words.of_game(game, "rules").unwrap_or_default(), width);
                Sheet { head: vec![words.game_name(game).bold().into()], rows, own: None }
            }
            Page::Invitation => {
                let names: Vec<String> =
                    board.view.standings.iter().map(|row| board.name(row.entrant)).collect();
                let names =
                    if names.is_empty() { say!(words, "tournament-nobody") } else { names.join(", ") };
                let more =
                    |width| [wrap(&self.terms(), width), vec![Line::default()], wrap(&names, width)].concat();
                self.poster.lines(words, width, more).into()
            }
        }
    }
}
