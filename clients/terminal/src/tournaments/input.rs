//! The keys of a tournament's screen.

use crossterm::event::KeyCode;

use super::Hall;
use super::actions::{Action, Dialog, Order, Target};
use crate::paint::Line;
use crate::words::plain;

const MAX_TYPED_CHARS: usize = 32;

impl Hall {
    pub(super) fn menu(&self) -> Vec<Action> {
        Action::NAMED.iter().map(|named| named.0).filter(|&action| self.allows(action)).collect()
    }

    /// Pause and Resume take each other's place under the cursor.
    pub(super) fn cursor(&self, menu: &[Action]) -> usize {
        let kind = |action| if action == Action::Resume { Action::Pause } else { action };
        menu.iter().position(|&action| Some(kind(action)) == self.selected.map(kind)).unwrap_or(0)
    }

    /// Those that hold what is typed, and which of them has the cursor.
    pub(super) fn narrowed(
        &self,
        action: Action,
        typed: &str,
        selected: Option<Target>,
    ) -> (Vec<(Line, Target)>, usize) {
        let (mut targets, typed) = (self.targets(action), plain(typed));
        targets.retain(|(label, _)| plain(&label.to_string()).contains(&typed));
        let cursor = targets.iter().position(|&(_, target)| Some(target) == selected).unwrap_or(0);
        (targets, cursor)
    }

    pub(super) fn press(&mut self, key: KeyCode) {
        self.notice = None;
        match self.dialog.take() {
            Some(_) if key == KeyCode::Esc => {}
            Some(Dialog::Choosing { action, typed, selected }) => {
                self.press_in_list(key, action, typed, selected)
            }
            Some(Dialog::Confirming { order, is_yes }) => self.press_at_question(key, order, is_yes),
            None => self.press_in_menu(key),
        }
    }

    fn press_in_menu(&mut self, key: KeyCode) {
        let menu = self.menu();
        let (cursor, (top, room)) = (self.cursor(&menu), self.window);
        let at = |index: usize| menu.get(index % menu.len().max(1)).copied();
        match key {
            KeyCode::Esc if self.page.is_some() => (self.page, self.scroll) = (None, None),
            // Whoever is in the running would miss their matches, so it takes Enter as well.
            KeyCode::Esc if self.board.is_in_the_running() => self.selected = Some(Action::Home),
            KeyCode::Esc => self.is_left = true,
            KeyCode::Enter => at(cursor).into_iter().for_each(|action| self.perform(action)),
            KeyCode::Right | KeyCode::Tab => self.selected = at(cursor + 1),
            KeyCode::Left | KeyCode::BackTab => self.selected = at(cursor + menu.len().saturating_sub(1)),
            _ => self.scroll = moved(key, top, room).or(self.scroll),
        }
    }

    fn press_in_list(
        &mut self,
        key: KeyCode,
        action: Action,
        mut typed: String,
        mut selected: Option<Target>,
    ) {
        let (targets, cursor) = self.narrowed(action, &typed, selected);
        match (key, targets.get(cursor)) {
            (KeyCode::Enter, Some(&(_, target))) => return self.perform_for(action, target),
            (KeyCode::Char(c), _) if typed.chars().count() < MAX_TYPED_CHARS => typed.push(c),
            (KeyCode::Backspace, _) => drop(typed.pop()),
            _ => {
                let index = moved(key, cursor, self.window.1).unwrap_or(cursor);
                selected = targets.get(index).or(targets.last()).map(|target| target.1);
            }
        }
        self.dialog = Some(Dialog::Choosing { action, typed, selected });
    }

    fn press_at_question(&mut self, key: KeyCode, order: Order, is_yes: bool) {
        match key {
            KeyCode::Enter if is_yes => self.send(order),
            KeyCode::Enter => {}
            _ => {
                let moves = matches!(
                    key,
                    KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down | KeyCode::Tab
                );
                self.dialog = Some(Dialog::Confirming { order, is_yes: is_yes != moves });
            }
        }
    }
}

/// Where a key takes a row's number, which may be past the end. None for any other key.
fn moved(key: KeyCode, row: usize, page: usize) -> Option<usize> {
    Some(match key {
        KeyCode::Down => row + 1,
        KeyCode::Up => row.saturating_sub(1),
        KeyCode::PageDown => row + page.saturating_sub(1).max(1),
        KeyCode::PageUp => row.saturating_sub(page.saturating_sub(1).max(1)),
        KeyCode::Home => 0,
        KeyCode::End => usize::MAX,
        _ => return None,
    })
}
