//! How many of the ways in which the ships afloat could lie cover the cell, beside the cell that most of them cover.

use super::bot::{Square, chart, density};
use super::{Action, Answer, View, Waters};
use crate::game::{Grade, Judgement, Remark};
use crate::pieces::Cell;

/// The count ignores that ships cannot overlap, so only a wide gap is trusted. A corner of empty waters has a third.
const POOR_SHARE: f64 = 0.2;

pub(super) fn judge(view: &View, played: &Action) -> Option<Judgement<Action>> {
    let (&Action::Fire { cell }, Some(seat)) = (played, view.turn) else { return None };
    let (own, target) = (view.waters.get(seat.index())?, view.waters.get(seat.next(2).index())?);
    let (chart, side) = (chart(target, view.size), usize::from(view.size));
    let (density, aimed) = (density(&chart, view.size, &target.afloat), cell.index(side, side).ok()?);
    let unknown = (0..chart.len()).filter(|&index| chart[index] == Square::Unknown);
    let best = unknown.max_by_key(|&index| (density[index], index == aimed))?;
    let share = density[aimed] as f64 / density[best].max(1) as f64;
    let remark = match share {
        _ if best == aimed => Remark::estimated(Grade::Best, "best_aim"),
        0.0 => Remark::exact(Grade::Blunder, "no_ship_fits"),
        ..POOR_SHARE => Remark::estimated(Grade::Mistake, "poor_aim"),
        _ => Remark::estimated(Grade::Good, "fair_aim"),
    };
    let hits =
        |waters: &Waters| waters.shots.iter().filter(|shot| shot.answer != Answer::Miss).count() as f64;
    let standing = (hits(target) + 1.0) / (hits(target) + hits(own) + 2.0);
    let remark = remark.with("share", (100.0 * share).ceil()).standing_at(standing);
    Some(remark.advising(Action::Fire { cell: Cell::at(best, side) }))
}
