//! What a contest counts as it goes.

use super::statistics::{Mean, Timings};
use super::{Contest, Entrant, Estimate, Figure, Report};
use crate::{Level, Outcome, Seat, Verdict};

#[derive(Default)]
pub(super) struct Figures(Vec<(&'static str, Mean)>);

impl Figures {
    pub(super) fn add(&mut self, name: &'static str, value: f64) {
        let place = self.0.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
            self.0.push((name, Mean::default()));
            self.0.len() - 1
        });
        self.0[place].1.add(value);
    }

    fn report(&self) -> Vec<Figure> {
        self.0.iter().map(|(name, mean)| Figure { name, mean: mean.estimate() }).collect()
    }
}

pub(super) struct Score {
    pub level: Level,
    pub thinking: Timings,
    pub figures: Figures,
    won: u64,
    drawn: u64,
    lost: u64,
}

#[derive(Default)]
pub(super) struct Scores {
    pub figures: Figures,
    pub rulings: Timings,
    pub longest_rulings: Timings,
    bots: Vec<Score>,
    /// The bot in seat 0.
    starter: usize,
    decided: u64,
    won_by_starter: u64,
}

impl Scores {
    pub(super) fn new(levels: &[Level]) -> Self {
        let score = |&level| {
            let (thinking, figures) = Default::default();
            Score { level, thinking, figures, won: 0, drawn: 0, lost: 0 }
        };
        Self { bots: levels.iter().map(score).collect(), ..Self::default() }
    }

    pub(super) fn seat_for(&mut self, round: u64) {
        self.starter = ((round - 1) % self.bots.len() as u64) as usize;
    }

    pub(super) fn at(&mut self, seat: Seat) -> &mut Score {
        let count = self.bots.len();
        &mut self.bots[(self.starter + seat.index()) % count]
    }

    pub(super) fn count(&mut self, verdict: &Verdict) {
        for (seat, placing) in Seat::all(self.bots.len()).zip(&verdict.seats) {
            let score = self.at(seat);
            match placing.outcome {
                Outcome::Won => score.won += 1,
                Outcome::Drawn => score.drawn += 1,
                Outcome::Lost => score.lost += 1,
            }
        }
        self.decided += u64::from(!verdict.winners.is_empty());
        self.won_by_starter += u64::from(verdict.winners.contains(&Seat(0)));
    }

    pub(super) fn report(&self, contest: &Contest) -> Report {
        let entrant = |score: &Score| {
            let Score { level, won, drawn, lost, .. } = *score;
            Entrant {
                level,
                won,
                drawn,
                lost,
                thinking: score.thinking.times(),
                figures: score.figures.report(),
            }
        };
        let has_rivals = self.bots.len() > 1 && self.decided > 0;
        Report {
            game: contest.setup.id(),
            rounds: contest.rounds,
            bots: self.bots.iter().map(entrant).collect(),
            first_seat: has_rivals.then(|| Estimate::share(self.won_by_starter, self.decided)),
            figures: self.figures.report(),
            rulings: self.rulings.times(),
            longest_rulings: self.longest_rulings.times(),
        }
    }
}
