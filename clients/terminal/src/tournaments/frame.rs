//! Lays a tournament's screen out: title, a page or a list, where things stand, the menu and the keys.

use crossterm::style::Stylize;

use super::Hall;
use super::actions::{Dialog, Page};
use super::board::Sheet;
use crate::paint::{Line, spans};
use crate::pieces::menu_rows;
use crate::words::say;

/// Of a page, before the lines that stay over it are given up.
const LEAST_ROWS: usize = 3;
/// A taller terminal is filled only as far as the page needs.
const USUAL_ROWS: usize = 24;

impl Hall {
    pub(super) fn frame(&mut self, (columns, rows): (usize, usize)) -> Vec<Line> {
        let width = columns.saturating_sub(2).max(1);
        let foot = self.foot(width, (rows / 6).clamp(1, 3));
        let height = rows.saturating_sub(foot.len() + 2).max(1);
        let (body, overflows) = match &self.dialog {
            Some(Dialog::Choosing { action, typed, selected }) => {
                let (targets, cursor) = self.narrowed(*action, typed, *selected);
                let row = |(index, (label, _)): (usize, (Line, _))| match index == cursor {
                    true => spans!["> ", label].restyle(|style| style.cyan().bold()),
                    false => spans!["  ", label],
                };
                let head = vec![spans![self.label(*action).bold(), "  ", typed.as_str()]];
                let rows = targets.into_iter().enumerate().map(row).collect();
                self.fit(Sheet { head, rows, own: Some(cursor) }, height, None, false)
            }
            _ => {
                let page = self.page.unwrap_or(self.usual_page());
                self.fit(self.sheet(page, width), height, self.scroll, page != Page::Bracket)
            }
        };
        let spare = rows.min(USUAL_ROWS).saturating_sub(body.len() + foot.len() + 2);
        let above = usize::from(spare >= 2);
        let mut lines = vec![self.title(width)];
        lines.extend(
            vec![Line::default(); above].into_iter().chain(body).chain(vec![Line::default(); spare - above]),
        );
        lines.extend(foot);
        lines.push(self.keys_help(overflows).restyle(Stylize::dim));
        // On the smallest screens the menu matters most.
        let excess = lines.len().saturating_sub(rows);
        lines.into_iter().skip(excess).map(|line| spans![" ", line]).collect()
    }

    /// What there is room for, and whether there is more. The player's row is pinned at the foot, or else scrolled to.
    fn fit(&mut self, sheet: Sheet, height: usize, scroll: Option<usize>, pins: bool) -> (Vec<Line>, bool) {
        let Sheet { mut head, rows, own } = sheet;
        head.drain(..head.len().saturating_sub(height.saturating_sub(LEAST_ROWS.min(rows.len()))));
        let room = (height - head.len()).max(1);
        let last_top = rows.len().saturating_sub(room);
        let around_own = own.filter(|_| !pins).map_or(0, |own| own.saturating_sub(room / 2));
        let top = scroll.unwrap_or(around_own).min(last_top);
        self.window = (top, room);
        let mut shown: Vec<Line> = rows.iter().skip(top).take(room).cloned().collect();
        let hidden = own.filter(|own| pins && room > 2 && !(top..top + room).contains(own));
        if let Some((own, row)) = hidden.and_then(|own| Some((own, rows.get(own)?))) {
            shown[if own < top { 0 } else { room - 1 }] = row.clone();
        }
        head.append(&mut shown);
        (head, last_top > 0)
    }

    fn foot(&self, width: usize, menu_height: usize) -> Vec<Line> {
        let (told, labels, cursor) = match self.dialog {
            Some(Dialog::Confirming { order, is_yes }) => {
                let (question, answer) = self.question(order);
                let told = vec![self.notice.clone(), Some(question.yellow().bold().into())];
                (told, vec![say!(self.board.words, "cancel"), answer], usize::from(is_yes))
            }
            Some(Dialog::Choosing { .. }) => (vec![Some(self.stage())], Vec::new(), 0),
            None => {
                let menu = self.menu();
                let told = vec![Some(self.stage()), self.notice.clone().or_else(|| self.own_part())];
                (told, menu.iter().map(|&action| self.label(action)).collect(), self.cursor(&menu))
            }
        };
        let mut lines: Vec<Line> = told.into_iter().flatten().flat_map(|line| line.wrap(width)).collect();
        lines.extend(menu_rows(labels.into_iter().map(Line::from), cursor, width, menu_height));
        lines
    }

    fn keys_help(&self, overflows: bool) -> Line {
        let ids: &[&str] = match self.dialog {
            Some(Dialog::Choosing { .. }) => &["terminal-tournament-keys-list", "terminal-keys-back"],
            None if overflows => {
                &["terminal-tournament-keys", "terminal-tournament-keys-scroll", "terminal-keys-back"]
            }
            _ => &["terminal-tournament-keys", "terminal-keys-back"],
        };
        Line::dotted(ids.iter().map(|id| say!(self.board.words, id)))
    }
}
