//! The line mode's commands for the daily puzzles, and for trying a move again.

use super::Console;
use crate::daily;
use crate::session::Flow;
use crate::words::say;

impl Console<'_, '_> {
    /// `typed` is a key, with `hard` after it for Wordle's hard mode; or nothing, for the list.
    pub(super) fn daily(&mut self, typed: &str) -> Flow<()> {
        let (words, list) = (self.session.words.clone(), self.session.dailies()?);
        let (key, mode) = typed.split_once(' ').unwrap_or((typed, ""));
        match list.items.iter().find(|it| it.key.as_str().eq_ignore_ascii_case(key)) {
            None => {
                for it in &list.items {
                    self.tell(&format!(
                        "  {:<13} {} · {}",
                        it.key,
                        daily::name(&words, it.key),
                        daily::state(&words, it)
                    ))?;
                }
                self.tell(&say!(words, "daily-console"))
            }
            Some(puzzle) if puzzle.result.is_some() => {
                let page = self.session.daily_page(puzzle, list.date)?;
                Ok(page.into_iter().try_for_each(|line| self.session.look().print(line))?)
            }
            Some(puzzle) => {
                self.tell(&say!(words, format!("daily-aim-{}", puzzle.game)))?;
                let view = self.session.open_daily(puzzle.key, words.means(mode, "hard", "level-hard"))?;
                self.sit(view)
            }
        }
    }

    /// Of the finished match at whose table the player is.
    pub(super) fn retry(&mut self, typed: &str) -> Flow<()> {
        match self.table.as_ref().map(|table| table.context.current.id).zip(typed.parse().ok()) {
            Some((id, version)) => {
                let view = self.session.client.wait(self.session.client.retry(id, version))?;
                self.sit(view)
            }
            None => self.tell(&say!(self.session.words, "review-console-retry")),
        }
    }
}
