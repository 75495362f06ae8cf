//! A review, in words and as a line of bars, over a replay.

use crossterm::style::{Color, Stylize};
use tapete_domain::Grade;
use tapete_domain::matches::{Review, ReviewedMove};

use super::reel::Reel;
use crate::paint::{Line, spans};
use crate::words::{Words, api_name, say};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

fn colour(grade: Grade) -> Color {
    match grade {
        Grade::Best | Grade::Good => Color::Green,
        Grade::Mistake => Color::Yellow,
        Grade::Blunder => Color::Red,
    }
}

pub(super) fn tally(review: &Review, words: &Words) -> String {
    let count = |grade| review.moves.iter().filter(|it| it.verdict == grade).count();
    let [best, good, mistake, blunder] =
        [Grade::Best, Grade::Good, Grade::Mistake, Grade::Blunder].map(count);
    match say!(words, "review-tally", best = best, good = good, mistake = mistake, blunder = blunder) {
        _ if review.moves.is_empty() => say!(words, "review-empty"),
        tally if review.whole => tally,
        tally => format!("{tally}. {}", say!(words, "review-partial")),
    }
}

/// The verdict and its reason. The reel must be at the move's step.
pub(super) fn explain(judged: &ReviewedMove, reel: &mut Reel) -> Line {
    let [played, best] = [&judged.chosen, &judged.best].map(|it| reel.describe(it));
    let words = &reel.context.words;
    let figure = |value: f64| {
        if value.fract() == 0.0 { value.into() } else { words.decimal(&value.to_string()).into() }
    };
    let figures = judged.figures.iter().map(|(name, &value)| (name.as_str(), figure(value)));
    let reason = words.format(
        &format!("review-{}", judged.reason),
        &Vec::from_iter(figures.chain([("best", best.into())])),
    );
    let verdict = say!(words, format!("review-verdict-{}", api_name(judged.verdict)));
    let estimate =
        if judged.exact { String::new() } else { format!(" ({})", say!(words, "review-estimate")) };
    spans![played, " · ", verdict.with(colour(judged.verdict)).bold(), estimate.dim(), ". ", reason]
}

/// A bar for each of the moves around the version on show.
pub(super) fn course(review: &Review, version: u32, width: usize) -> Line {
    let reached = review.moves.partition_point(|it| it.version <= version);
    let first = reached.saturating_sub(width / 2).min(review.moves.len().saturating_sub(width));
    let bar = |it: &ReviewedMove| {
        // A forced move has no measure, and keeps the one before. A game with none at all shows its mistakes.
        let measured = review.moves.iter().filter(|other| other.standing.is_some());
        let nearest =
            measured.min_by_key(|other| (other.version > it.version, other.version.abs_diff(it.version)));
        let standing =
            nearest.and_then(|it| it.standing).unwrap_or(if it.verdict < Grade::Mistake { 100 } else { 0 });
        let bar = BARS[usize::from(standing.min(100)) * (BARS.len() - 1) / 100]
            .to_string()
            .with(colour(it.verdict));
        Line::from(if it.version == version { bar.on_dark_grey() } else { bar })
    };
    Line::join(review.moves.iter().skip(first).take(width).map(bar), "")
}
