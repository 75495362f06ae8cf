//! A tournament in the line mode, where there are no keys and no menus.

use tapete_domain::matches::Status;

use super::Hall;
use super::actions::{Action, Dialog, Order, Page, Target};
use super::board::Sheet;
use crate::paint::{Line, spans};
use crate::table::{is_yes, needs_no_turn};
use crate::words::{is_alike, say};

const WIDTH: usize = 79;
/// Of a page that nobody asked for.
const ROWS_TOLD: usize = 16;

/// What was last printed, so that only changes are.
#[derive(Default)]
pub(super) struct Said {
    /// The status, the round, and whether the next round's tables were known.
    moment: Option<(Status, u16, bool)>,
    /// Whether it was paused, and whether the link was up.
    state: Option<(bool, bool)>,
    entrants: usize,
    own_part: Option<Line>,
    has_asked: bool,
}

impl Hall {
    /// Whether a request is unanswered, or the tournament has yet to hear of the player's result.
    pub(crate) fn is_busy(&self) -> bool {
        let is_behind = self.is_linked && self.board.view.running != self.running();
        self.errands > 0 || self.due.is_some() || self.wanted.is_some() || is_behind
    }

    /// A script's moves wait for the player's next match.
    pub(crate) fn holds_back(&self, line: &str) -> bool {
        let is_command =
            line.starts_with('/') || read(line).is_some() || needs_no_turn(line, &self.board.words, false);
        self.board.is_in_the_running() && !is_command
    }

    /// A refusal, or a question.
    pub(crate) fn take_notices(&mut self) -> Vec<Line> {
        let mut lines = Vec::from_iter(self.notice.take());
        if let Some(Dialog::Confirming { order, .. }) = self.dialog
            && !std::mem::replace(&mut self.said.has_asked, true)
        {
            lines.push(spans![
                self.question(order).0,
                " ",
                say!(self.board.words, "terminal-console-confirm")
            ]);
        }
        lines
    }

    /// What has changed since it was last printed.
    pub(crate) fn take_news(&mut self) -> Vec<Line> {
        if self.is_busy() {
            return Vec::new();
        }
        let (words, view, mut lines) = (&self.board.words, &self.board.view, Vec::<Line>::new());
        let now = Said {
            moment: Some((view.status, view.round, !view.next_tables.is_empty())),
            state: Some((view.paused, self.is_linked)),
            entrants: view.standings.len(),
            own_part: self.own_part(),
            has_asked: self.said.has_asked,
        };
        let is_new_moment = now.moment != self.said.moment;
        if is_new_moment {
            lines.extend([Line::default(), self.title(WIDTH)]);
            if self.said.moment.is_none() || view.in_break || view.status != Status::Playing {
                lines.extend(abridged(self.sheet(self.usual_page(), WIDTH), self.usual_page()));
            }
            lines.extend(
                self.said.moment.is_none().then(|| Line::from(say!(words, "terminal-console-tournament"))),
            );
        } else if now.entrants != self.said.entrants {
            lines.push(say!(words, "tournament-entrants-count", count = now.entrants).into());
        }
        if is_new_moment || now.state != self.said.state {
            lines.push(self.stage());
        }
        if let Some(own_part) =
            now.own_part.clone().filter(|_| is_new_moment || now.own_part != self.said.own_part)
        {
            let how =
                [(Action::Join, "terminal-console-back"), (Action::GoToMatch, "terminal-console-match")];
            let how = how.into_iter().filter(|&(action, _)| self.allows(action));
            lines.push(Line::join(
                [own_part].into_iter().chain(how.map(|(_, id)| say!(words, id).into())),
                " ",
            ));
        }
        self.said = now;
        lines
    }

    /// Whether the next line answers a question.
    pub(crate) fn has_asked(&self) -> bool {
        self.dialog.is_some()
    }

    /// What to print, or None if the line is not the tournament's. A table keeps the commands that it has too.
    pub(crate) fn take_line(&mut self, line: &str, is_script: bool, is_at_table: bool) -> Option<Vec<Line>> {
        self.said.has_asked = false;
        if let Some(Dialog::Confirming { order, .. }) = self.dialog.take() {
            // "leave" agrees only to leaving.
            if is_yes(line) && (order == Order::Leave || read(line).is_none()) {
                self.send(order);
                return Some(Vec::new());
            } else if is_alike(line, "no") {
                return Some(Vec::new());
            }
        }
        let (action, rest) = read(line)?;
        let is_the_tables = matches!(
            action,
            Action::Start
                | Action::Join
                | Action::Leave
                | Action::Home
                | Action::Show(Page::Rules | Page::Invitation)
        );
        if is_at_table && is_the_tables {
            return None;
        }
        if !self.allows(action) {
            let is_not_theirs = action.is_the_hosts() && !self.is_host();
            let id = if is_not_theirs { "terminal-host-only" } else { "terminal-tournament-not-now" };
            return Some(vec![say!(self.board.words, id).into()]);
        }
        let mut lines = Vec::new();
        match (action, rest.parse::<u16>()) {
            (Action::Start, Ok(rounds)) => self.send(Order::Start(Some(rounds))),
            (Action::Watch | Action::Explain | Action::AddBot | Action::Remove, _) => {
                lines = self.perform_as_named(action, rest)
            }
            _ => self.perform(action),
        }
        if let Some(Dialog::Confirming { order, .. }) = self.dialog.take_if(|_| is_script) {
            self.send(order);
        }
        if let Some(page) = self.page.take() {
            let Sheet { head, rows, .. } = self.sheet(page, WIDTH);
            lines.extend(head.into_iter().chain(rows));
        }
        Some(lines)
    }

    /// For the one target that the words name. Otherwise gives the list of them.
    fn perform_as_named(&mut self, action: Action, named: &str) -> Vec<Line> {
        let key = |target: Target| match target {
            Target::Table(table) => (u32::from(table) + 1).to_string(),
            Target::Entrant(entrant) => format!("#{}", u32::from(entrant.0) + 1),
            Target::Level(level) => level.as_str().to_owned(),
        };
        let own = self
            .board
            .view
            .you
            .filter(|_| action == Action::Explain && named.is_empty())
            .map(Target::Entrant);
        let targets = self.targets(action);
        let by_key = targets.iter().find(|it| is_alike(named, &key(it.1)));
        let by_label = || targets.iter().find(|it| is_alike(named, &it.0.to_string()));
        if let Some(target) = own.or(by_key.or_else(by_label).map(|it| it.1)) {
            self.perform_for(action, target);
            return Vec::new();
        }
        let rows = targets.into_iter().map(|(label, target)| spans![format!("  {:<7}", key(target)), label]);
        [Line::from(say!(self.board.words, "terminal-console-choices", choices = ""))]
            .into_iter()
            .chain(rows)
            .collect()
    }
}

/// The action, and what follows its word.
fn read(line: &str) -> Option<(Action, &str)> {
    let line = line.trim_start_matches('/');
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let named = Action::NAMED.iter().find(|(_, names)| names.split(' ').any(|name| is_alike(verb, name)))?;
    Some((named.0, rest.trim()))
}

/// Of long standings, the first rows and the player's own. Of a long bracket, the player's part.
fn abridged(Sheet { mut head, rows, own }: Sheet, page: Page) -> Vec<Line> {
    let (first, count) = match page {
        Page::Standings => (0, ROWS_TOLD),
        Page::Bracket => (own.unwrap_or(0) / ROWS_TOLD * ROWS_TOLD, ROWS_TOLD),
        _ => (0, rows.len()),
    };
    let is_told = |index: usize| (first..first + count).contains(&index) || Some(index) == own;
    head.extend(rows.into_iter().enumerate().filter(|row| is_told(row.0)).map(|row| row.1));
    head
}
