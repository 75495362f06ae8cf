//! A menu whose options change while it is open. It looks like the others, which inquire cannot change.

use std::time::Duration;

use crossterm::event::KeyCode;
use crossterm::style::Stylize;

use super::Menus;
use crate::paint::{self, Canvas, Key, Line, spans};
use crate::session::{Flow, Stop};

const TICK: Duration = Duration::from_millis(50);

/// The menu as it stands.
pub(super) struct Page<T> {
    pub(super) question: String,
    /// Under the question.
    pub(super) remark: Option<String>,
    pub(super) options: Vec<(String, T)>,
    pub(super) help: String,
}

impl Menus<'_, '_> {
    /// `page` is given the selected option, on which the cursor stays while others come and go.
    pub(super) fn select_live<T: Copy + PartialEq>(
        &mut self,
        mut selected: Option<T>,
        mut page: impl FnMut(&mut Self, Option<T>) -> Flow<Page<T>>,
    ) -> Flow<T> {
        let (preface, notice) = (std::mem::take(&mut self.preface), self.take_notice());
        let mut canvas = Canvas::open(self.session.look())?;
        loop {
            (self.preface, self.notice) = (preface.clone(), notice.clone());
            let Page { question, remark, options, help } = page(self, selected)?;
            let cursor = options.iter().position(|option| Some(option.1) == selected).unwrap_or(0);
            let at = |index: usize| options.get(index % options.len().max(1)).map(|option| option.1);
            selected = at(cursor);

            let mut lines = self.heading();
            lines.push(spans!["?".green(), " ", question]);
            lines.extend(remark.map(|remark| spans!["  ", remark.dim()]));
            let room = paint::size().1.saturating_sub(lines.len() + 1).max(1);
            let shown = options.iter().enumerate().skip((cursor + 1).saturating_sub(room)).take(room);
            lines.extend(shown.map(|(index, (label, _))| match index == cursor {
                true => Line::from(format!("> {label}").cyan().bold()),
                false => spans!["  ", label.as_str()],
            }));
            lines.push(format!("[{help}]").cyan().into());
            canvas.draw(lines, None)?;

            let last = options.len().saturating_sub(1);
            match (canvas.key(TICK)?, selected) {
                (Some(Key::Control('c')), _) => return Err(Stop::Interrupted),
                (Some(Key::Plain(KeyCode::Esc)), _) => return Err(Stop::Back),
                (Some(Key::Plain(KeyCode::Enter)), Some(chosen)) => return Ok(chosen),
                (Some(Key::Plain(KeyCode::Down) | Key::Control('n')), _) => selected = at(cursor + 1),
                (Some(Key::Plain(KeyCode::Up) | Key::Control('p')), _) => selected = at(cursor + last),
                (Some(Key::Plain(KeyCode::Home | KeyCode::PageUp)), _) => selected = at(0),
                (Some(Key::Plain(KeyCode::End | KeyCode::PageDown)), _) => selected = at(last),
                _ => {}
            }
        }
    }
}
