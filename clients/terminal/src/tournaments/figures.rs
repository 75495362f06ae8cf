//! What each figure of the standings means, and how an entrant's comes about.

use crossterm::style::Stylize;
use tapete_domain::tournaments::{Number, Standing};

use super::board::Board;
use crate::paint::{Line, wrap};
use crate::words::say;

/// Those that the format has, in the order in which they rank, each by its name in the messages.
pub(super) fn figures(row: &Standing) -> Vec<(&'static str, f64)> {
    let ties = row.tiebreaks;
    let all = [
        ("points", Some(row.points)),
        ("buchholz", ties.buchholz),
        ("head_to_head", ties.head_to_head),
        ("sonneborn_berger", ties.sonneborn_berger),
        ("wins", ties.wins.map(f64::from)),
        ("round_reached", ties.round_reached.map(f64::from)),
    ];
    all.into_iter().filter_map(|(figure, value)| Some((figure, value?))).collect()
}

impl Board {
    pub(super) fn explanation(&self, entrant: Number, width: usize) -> Vec<Line> {
        let (words, Some(row)) = (&self.words, self.standing(entrant)) else { return Vec::new() };
        let mut lines = vec![Line::from(format!("{}. {}", row.rank, self.name(entrant)).cyan().bold())];
        for (figure, value) in figures(row) {
            let [name, short] =
                ["", "-short"].map(|end| say!(words, format!("tournament-figure-{figure}{end}")));
            let terms = self.terms(figure, row);
            let working = if terms.len() > 1 { format!(" = {}", terms.join(" + ")) } else { String::new() };
            lines.extend(
                Line::from(format!("{name} ({short}): {}{working}", self.figure(value)).bold()).wrap(width),
            );
            let kind = if figure == "points" && self.is_knockout() { "-knockout" } else { "" };
            lines.extend(wrap(&say!(words, format!("tournament-figure-{figure}{kind}-help")), width));
        }
        lines.extend(Line::from(say!(words, "tournament-tied").dim()).wrap(width));
        lines
    }

    /// What each round adds to the figure.
    fn terms(&self, figure: &str, row: &Standing) -> Vec<String> {
        let term = |(opponent, result): (&Option<Number>, &Option<f64>)| {
            let theirs = opponent.and_then(|it| self.standing(it)).map_or(row.points, |it| it.points);
            match figure {
                "points" if !self.is_knockout() => result.map(|won| self.figure(won)),
                "buchholz" => Some(self.figure(theirs)),
                "head_to_head" => result.filter(|_| theirs == row.points).map(|won| self.figure(won)),
                "sonneborn_berger" => {
                    result.map(|won| format!("{}×{}", self.figure(theirs), self.figure(won)))
                }
                _ => None,
            }
        };
        row.opponents.iter().zip(&row.results).filter_map(term).collect()
    }
}
