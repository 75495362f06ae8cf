//! Today's puzzles.

use tapete_domain::games::GameKey;
use tapete_protocol::{DailyList, DailyPuzzle, DailyStatus};

use super::{Menus, labels};
use crate::daily;
use crate::session::Flow;
use crate::words::{api_name, say};

#[derive(Clone, Copy)]
enum Act {
    Open { hard_mode: bool },
    Standings,
}

impl Menus<'_, '_> {
    /// For the main menu: the longest streak that is running.
    pub(super) fn daily_note(&self) -> Option<String> {
        daily::streak(&self.words(), self.session.dailies().ok()?.items.iter().map(|it| it.streak).max()?)
    }

    pub(super) fn dailies(&mut self) -> Flow<()> {
        let (words, mut cursor) = (self.words(), 0);
        loop {
            let mut list = self.session.dailies()?;
            list.items.sort_by_key(|it| it.language.is_some_and(|it| it != words.content_language()));
            let left = labels::span(&words, list.ends_at.since(labels::now()).as_secs());
            self.introduce(&[format!(
                "{} {}",
                say!(words, "daily-help"),
                say!(words, "daily-turns", time = left)
            )]);
            let row = |(index, it): (usize, &DailyPuzzle)| {
                ((daily::name(&words, it.key), daily::state(&words, it)), index)
            };
            let rows = labels::in_columns(list.items.iter().enumerate().map(row).collect());
            cursor = self.select(&say!(words, "menu-daily"), rows, cursor)?;
            let visit = self.daily(&list.items[cursor], &list);
            self.recover(visit)?;
        }
    }

    fn daily(&mut self, puzzle: &DailyPuzzle, list: &DailyList) -> Flow<()> {
        let (words, name) = (self.words(), daily::name(&self.words(), puzzle.key));
        let may_be_hard = puzzle.game == GameKey::Wordle && puzzle.status == DailyStatus::New;
        let acts = [
            Some((format!("daily-status-{}", api_name(puzzle.status)), Act::Open { hard_mode: false })),
            may_be_hard.then(|| ("daily-hard".into(), Act::Open { hard_mode: true })),
            Some(("daily-standings".into(), Act::Standings)),
        ];
        self.introduce(&[say!(words, format!("daily-aim-{}", puzzle.game))]);
        let acts = acts.into_iter().flatten().map(|(id, act)| (say!(words, id), act)).collect();
        let mut shown = puzzle.clone();
        if let Act::Open { hard_mode } = self.select(&name, acts, usize::from(puzzle.result.is_some()))? {
            let view = self.session.open_daily(puzzle.key, hard_mode)?;
            self.play(view)?;
            let is_news = |it: &DailyPuzzle| it.key == puzzle.key && it.result != puzzle.result;
            let finished =
                self.session.dailies()?.items.into_iter().find(|it| is_news(it) && it.result.is_some());
            let Some(finished) = finished else { return Ok(()) };
            shown = finished;
        }
        let page = self.session.daily_page(&shown, list.date)?;
        self.read(&name, page)
    }
}
