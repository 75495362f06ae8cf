//! What a contest reports.

use std::fmt;

use super::{Estimate, Times};
use crate::Level;
use crate::games::GameId;

/// The results of a contest. It displays as text for a terminal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    pub game: GameId,
    pub rounds: u64,
    /// In the contest's order.
    pub bots: Vec<Entrant>,
    /// The share of decided rounds that the starter won. None for a bot alone, or with only draws.
    pub first_seat: Option<Estimate>,
    /// The game's own figures for the whole table.
    pub figures: Vec<Figure>,
    /// Each deal, and each judging of a move.
    pub rulings: Times,
    /// The slowest of those in each round, such as the one that makes a board.
    pub longest_rulings: Times,
}

/// How one bot did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entrant {
    pub level: Level,
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
    /// For each move.
    pub thinking: Times,
    pub figures: Vec<Figure>,
}

/// The mean of something that a game measures.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    pub name: &'static str,
    pub mean: Estimate,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}, {} rounds. In brackets, 95% confidence intervals.", self.game.key(), self.rounds)?;
        for (number, bot) in (1..).zip(&self.bots) {
            writeln!(f, "\nBot {number}: {}", bot.level.as_str())?;
            for (name, count) in [("won", bot.won), ("drawn", bot.drawn), ("lost", bot.lost)] {
                row(
                    f,
                    name,
                    format_args!("{}, {count} rounds", percent(Estimate::share(count, self.rounds))),
                )?;
            }
            figures(f, &bot.figures)?;
            times(f, "thinking", bot.thinking)?;
        }
        writeln!(f, "\nTable")?;
        if let Some(share) = self.first_seat {
            row(f, "first seat won", format_args!("{} of {} decided", percent(share), share.samples))?;
        }
        figures(f, &self.figures)?;
        times(f, "rulings", self.rulings)?;
        times(f, "longest ruling a round", self.longest_rulings)
    }
}

fn row(f: &mut fmt::Formatter<'_>, name: &str, value: fmt::Arguments) -> fmt::Result {
    writeln!(f, "  {name:<23} {value}")
}

fn percent(Estimate { value, low, high, .. }: Estimate) -> String {
    format!("{:.1}% ({:.1} to {:.1})", value * 100.0, low * 100.0, high * 100.0)
}

fn figures(f: &mut fmt::Formatter<'_>, figures: &[Figure]) -> fmt::Result {
    figures.iter().try_for_each(|&Figure { name, mean: Estimate { value, low, high, samples } }| {
        // As many decimals as the interval gives a meaning to.
        let decimals =
            if high > low { (1.0 - (high - value).log10().floor()).clamp(0.0, 6.0) as usize } else { 2 };
        row(
            f,
            name,
            format_args!("{value:.decimals$} ({low:.decimals$} to {high:.decimals$}), {samples} samples"),
        )
    })
}

fn times(f: &mut fmt::Formatter<'_>, name: &str, Times { mean, p99, slowest }: Times) -> fmt::Result {
    row(f, name, format_args!("mean {mean:.1?}, p99 {p99:.1?}, slowest {slowest:.1?}"))
}
