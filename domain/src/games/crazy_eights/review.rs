//! Each legal move is tried in many deals that fit what the seat had seen, as the hard bot does.

use super::playout::Playout;
use super::{Action, CrazyEights, View};
use crate::game::{Estimate, Game, Judgement, Remark, Study};

const IMAGINED_DEALS: u32 = 600;

pub(super) fn judge(view: &View, played: &Action, study: &mut Study) -> Option<Judgement<Action>> {
    let choices = CrazyEights::choices(view);
    if choices.len() < 2 {
        return Some(Remark::forced().advising(played.clone()));
    }
    // For each choice: the deals that it wins, and those in which it and the move played end differently.
    let (mut own_wins, mut tallies) = (0, vec![(0, 0); choices.len()]);
    for _ in 0..IMAGINED_DEALS {
        let deal = Playout::imagine(view, study.rng);
        let was_won = deal.clone().wins_after(played, study.rng);
        own_wins += u32::from(was_won);
        for (choice, (wins, differences)) in choices.iter().zip(&mut tallies) {
            let is_won = if choice == played { was_won } else { deal.clone().wins_after(choice, study.rng) };
            *wins += u32::from(is_won);
            *differences += u32::from(is_won != was_won);
        }
    }
    let (best, (wins, differences)) =
        choices.into_iter().zip(tallies).max_by_key(|(choice, (wins, _))| (*wins, choice == played))?;
    let share = |count: f64| count / f64::from(IMAGINED_DEALS);
    let noise = share(f64::from(differences).sqrt());
    let estimate = Estimate { played: share(own_wins.into()), best: share(wins.into()), noise };
    Some(Remark::searched(estimate).advising(if wins > own_wins { best } else { played.clone() }))
}
