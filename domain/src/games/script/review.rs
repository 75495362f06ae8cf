//! The hard bot's search, made to try the move that was played as well.

use rand::RngExt;
use serde::Deserialize;

use super::sandbox::json;
use super::{Action, Bots, Call, View};
use crate::Level;
use crate::game::{Estimate, Judgement, Remark, Study};

/// A whole review takes about as long as so many of the hard bot's moves.
const SEARCHES: usize = 8;

/// What came of the search's tries of one move. Each is worth from 0 to 1.
#[derive(Deserialize)]
struct Tries {
    #[serde(rename = "move")]
    chosen: String,
    count: f64,
    mean: f64,
}

impl Tries {
    /// The most that the variance of such a mean can be.
    fn variance(&self) -> f64 {
        (self.mean * (1.0 - self.mean)).max(1.0 / self.count) / self.count
    }
}

pub(super) fn judge(view: &View, played: &Action, study: &mut Study) -> Option<Judgement<Action>> {
    let is_searchable =
        |it: &&super::Program| it.manifest.key == view.key && it.manifest.bots == Bots::Search;
    let program = study.content.programs.iter().find(is_searchable)?;
    if view.moves.len() < 2 {
        return Some(Remark::forced().advising(played.clone()));
    }
    let search = Call::Think {
        view: json(&view.data),
        starter: view.starter,
        moves: view.moves.clone(),
        level: Level::Hard,
        effort: program.limits.effort.div_ceil(study.moves.div_ceil(SEARCHES).max(1) as u32),
        seed: study.rng.random(),
        weighed: Some(played.chosen.clone()),
    };
    let Ok([own, other]) = program.ask::<[Tries; 2]>(&search) else {
        return Some(Remark::unsettled().advising(played.clone()));
    };
    let best = if other.mean > own.mean { &other } else { &own };
    let estimate =
        Estimate { played: own.mean, best: best.mean, noise: (own.variance() + other.variance()).sqrt() };
    Some(Remark::searched(estimate).advising(Action { chosen: best.chosen.clone() }))
}
