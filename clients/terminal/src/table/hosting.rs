//! Running a quiz from its host's terminal, and its report.

use crossterm::style::Stylize;
use reqwest::Method;
use serde_json::json;
use tapete_domain::matches::HostAction;
use tapete_protocol::{QuizPlayer, QuizQuestion, QuizReport};

use super::{Overlay, Sitting};
use crate::files;
use crate::paint::{Line, spans};
use crate::words::{Words, api_name, say};

const NAME_WIDTH: usize = 36;

impl Sitting {
    pub(super) fn is_host(&self) -> bool {
        self.is_creator() && self.context.current.is_class()
    }

    pub(super) fn can_host(&self, action: HostAction) -> bool {
        self.context.current.can_host.contains(&action)
    }

    pub(super) fn host(&mut self, action: HostAction) {
        let ((client, id), version) = (self.line_to_match(), self.context.current.version);
        let body = if action == HostAction::End { json!({}) } else { json!({ "version": version }) };
        self.ask(
            async move { client.change(Method::POST, id, &api_name(action), body).await },
            Self::show_reply,
        );
    }

    pub(super) fn show_report(&mut self) {
        let (client, id) = self.line_to_match();
        self.errand(async move { client.get(&format!("/matches/{id}/report")).await }, |table, report| {
            table.report = Some(report);
            if table.context.has_keys {
                table.open(Some(Overlay::Report));
            } else {
                table.report_page().into_iter().for_each(|line| table.announce(line));
            }
        });
    }

    pub(super) fn report_page(&self) -> Vec<Line> {
        let (Some(QuizReport { players, questions, best_of, .. }), words) =
            (&self.report, &self.context.words)
        else {
            return Vec::new();
        };
        let heading = |id: &str| Line::from(say!(words, id).cyan().bold());
        let mut lines = vec![heading("trivia-report-questions")];
        lines.extend(questions.iter().flat_map(|it| question(it, *best_of > 1, self.context.width, words)));
        lines.extend([Line::default(), heading("trivia-report-players")]);
        lines.extend(players.iter().map(|it| player(it, *best_of > 1, words)));
        lines
    }

    /// What the server makes of the match at this path, as a file with this extension.
    pub(super) fn save(&mut self, part: &str, extension: &'static str) {
        let (client, id) = self.line_to_match();
        let path = format!("/matches/{id}/{part}?language={}", self.context.words.language.code());
        self.errand(async move { client.download(&path).await }, move |table, sheet| {
            match files::save(&table.context.words, &format!("tapete-{id}"), extension, &sheet) {
                Ok(saved) => table.inform(saved),
                Err(why) => table.complain(why),
            }
        });
    }
}

fn question(row: &QuizQuestion, has_rounds: bool, width: usize, words: &Words) -> Vec<Line> {
    let share = row.share.map_or_else(|| "–".into(), |share| format!("{}%", (share * 100.0).round()));
    let number = if has_rounds { format!("{}.{}", row.round, row.number) } else { row.number.to_string() };
    let tally = say!(words, "trivia-report-right", correct = row.correct, asked = row.asked);
    let text = spans![
        format!("{number}. {} ", row.text),
        format!("✓ {}", row.answer()).green(),
        format!(" · {tally}").dim()
    ];
    let margin = |index| format!("{:>4}  ", if index == 0 { &*share } else { "" }).bold();
    text.wrap(width.saturating_sub(6))
        .into_iter()
        .enumerate()
        .map(|(index, line)| spans![margin(index), line])
        .collect()
}

fn player(row: &QuizPlayer, has_rounds: bool, words: &Words) -> Line {
    let wins = if has_rounds { format!(" ★{}", row.wins) } else { String::new() };
    let note =
        row.note.map(|note| say!(words, format!("trivia-note-{}", api_name(note)))).unwrap_or_default();
    spans![
        format!("{:>4}  ", row.rank).bold(),
        Line::from(row.name.as_str()).fit(NAME_WIDTH),
        format!("{wins}{:>6} pts{:>4}/{} ✓  ", row.points, row.correct, row.asked),
        note.dim()
    ]
}
