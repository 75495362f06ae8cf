//! Whether a safe cell could be proved, and the odds of the one that was dug.

use super::bot::{read, square};
use super::logic::Insight;
use super::{Action, Square, View, odds};
use crate::game::{Grade, Judgement, Remark};
use crate::pieces::Cell;

/// Less than this is rounding.
const NO_RISK: f64 = 1e-9;
const SLIGHT_RISK: f64 = 0.05;
const GRAVE_RISK: f64 = 0.25;

pub(super) fn judge(view: &View, played: &Action) -> Option<Judgement<Action>> {
    let mut known = read(view);
    let (cell, targets) = match *played {
        _ if view.classic => return None,
        Action::Flag { .. } => return None,
        Action::Dig { cell } => (cell, vec![cell]),
        Action::Chord { cell } => {
            (cell, known.grid.near(cell, 1).filter(|&near| square(view, near) == Square::Hidden).collect())
        }
    };
    let safe = |reason| Some(Remark::exact(Grade::Best, reason).standing_at(1.0).advising(played.clone()));
    if known.unknown.len() == known.grid.area() {
        return safe("first_dig");
    }
    known.find_safe(Insight::TwoNumbers);
    if targets.iter().all(|&target| known.safe.contains(target)) {
        return safe("proved_safe");
    }
    let counted = odds::exact(&known);
    let is_counted = counted.is_some();
    let mut risks = counted.unwrap_or_else(|| odds::estimated(&known));
    risks.extend(known.safe.to_vec().into_iter().map(|cell| (cell, 0.0)));
    risks.extend(known.mines.to_vec().into_iter().map(|cell| (cell, 1.0)));
    // Of a chord's cells, the worst.
    let risk = targets.iter().filter_map(|target| risks.get(target)).copied().fold(0.0, f64::max);
    if risk < NO_RISK {
        return safe("proved_safe");
    }
    let distance = |to: Cell| to.row().abs_diff(cell.row()) + to.column().abs_diff(cell.column());
    let (&safest, &least) =
        risks.iter().min_by_key(|&(&to, risk)| ((risk / NO_RISK).round() as u64, distance(to)))?;
    let (grade, reason) = match risk - least {
        GRAVE_RISK.. if least < NO_RISK => (Grade::Blunder, "needless_risk"),
        _ if least < NO_RISK => (Grade::Mistake, "needless_risk"),
        ..NO_RISK => (Grade::Best, "least_risk"),
        ..SLIGHT_RISK => (Grade::Good, "greater_risk"),
        ..GRAVE_RISK => (Grade::Mistake, "greater_risk"),
        _ => (Grade::Blunder, "greater_risk"),
    };
    let remark = if is_counted { Remark::exact(grade, reason) } else { Remark::estimated(grade, reason) };
    let remark = remark.with("risk", 100.0 * risk).with("least_risk", 100.0 * least).standing_at(1.0 - risk);
    Some(remark.advising(if grade == Grade::Best { played.clone() } else { Action::Dig { cell: safest } }))
}
