//! The daily puzzles: the requests, and a result and the standings in words.

use crossterm::style::Stylize;
use reqwest::Method;
use tapete_domain::Name;
use tapete_domain::daily::{Attempt, DailyKey, Day};
use tapete_domain::matches::MatchView;
use tapete_protocol::{DailyList, DailyPuzzle, DailyStanding, DailyStandings, DailyStatus};

use crate::client::Answer;
use crate::games::wordle::squares;
use crate::paint::{Line, spans};
use crate::session::Session;
use crate::words::{Words, say};

const PLACES_SHOWN: usize = 10;

impl Session<'_> {
    pub(crate) fn dailies(&self) -> Answer<DailyList> {
        self.client.wait(self.client.get("/daily"))
    }

    pub(crate) fn open_daily(&self, key: DailyKey, hard_mode: bool) -> Answer<MatchView> {
        self.client.wait(self.client.call(Method::POST, &format!("/daily/{key}?hard_mode={hard_mode}")))
    }

    /// The player's own result, ready to be copied, and then the day's first places.
    pub(crate) fn daily_page(&self, puzzle: &DailyPuzzle, date: Day) -> Answer<Vec<Line>> {
        let (words, path) = (&self.words, format!("/daily/{}/standings?date={date}", puzzle.key));
        let DailyStandings { items, you, players, .. } = self.client.wait(self.client.get(&path))?;
        let mut lines = Vec::from_iter(to_share(words, puzzle, date).into_iter().map(Line::from));
        lines.push(say!(words, "daily-standings").bold().into());
        lines.extend(items.is_empty().then(|| say!(words, "daily-nobody").into()));
        let row = |it: &DailyStanding| {
            let name = words.player_name(&it.player, Name::USUAL_CHARS);
            spans![format!("{:>3}. ", it.rank), name, "  ", result(words, &it.result).dim()]
        };
        lines.extend(items.iter().take(PLACES_SHOWN).map(row));
        lines.extend(you.map(|you| say!(words, "daily-place", rank = you.rank, count = players).into()));
        Ok(lines)
    }
}

pub(crate) fn name(words: &Words, key: DailyKey) -> String {
    say!(words, format!("daily-name-{key}"))
}

/// What there is to do, or how it went; and the streak.
pub(crate) fn state(words: &Words, puzzle: &DailyPuzzle) -> String {
    let state = match &puzzle.result {
        Some(attempt) => result(words, attempt),
        None if puzzle.status == DailyStatus::Playing => say!(words, "daily-status-playing"),
        None => say!(words, "daily-status-new"),
    };
    Vec::from_iter([state].into_iter().chain(streak(words, puzzle.streak))).join(" · ")
}

pub(crate) fn streak(words: &Words, days: u32) -> Option<String> {
    (days > 0).then(|| say!(words, "daily-streak", count = days))
}

fn result(words: &Words, attempt: &Attempt) -> String {
    let (seconds, has_score) = (attempt.time_ms / 1000, attempt.solved || attempt.points.is_some());
    let count =
        attempt.count.zip(attempt.out_of).filter(|_| has_score).map(|(count, all)| format!("{count}/{all}"));
    let parts = [
        count.or_else(|| Some(say!(words, if attempt.solved { "daily-solved" } else { "daily-unsolved" }))),
        match attempt.points {
            Some(points) => Some(say!(words, "daily-points", points = points)),
            None => attempt.solved.then(|| format!("{}:{:02}", seconds / 60, seconds % 60)),
        },
        attempt.late.then(|| say!(words, "daily-late")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// It spoils nothing.
fn to_share(words: &Words, puzzle: &DailyPuzzle, date: Day) -> Vec<String> {
    let Some(attempt) = &puzzle.result else { return Vec::new() };
    let title = say!(words, "daily-share-title", name = name(words, puzzle.key), date = date.to_string());
    let rows = attempt.marks.iter().map(|row| squares(row));
    [title, state(words, puzzle)].into_iter().chain(rows).chain([String::new()]).collect()
}
