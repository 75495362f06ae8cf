//! What a disc is worth against perfect play, and which would have been worth more.

use super::position::{Cells, Position, centre_first};
use super::prover::Prover;
use super::{FIRST_STEPS, MAX_STEPS, Value, book};

/// What perfect play comes to before a disc and after it, and a disc that keeps the first.
pub(crate) struct Appraisal {
    pub before: Value,
    pub after: Value,
    pub best: Cells,
}

/// None if a proof runs away.
pub(crate) fn appraise(position: Position, landing: Cells, prover: &mut Prover) -> Option<Appraisal> {
    let mut any_reaches = |landings, value| any_reaching(position, landings, value, prover);
    let after = match any_reaches(landing, Value::Draw)? {
        None => Value::Loss,
        Some(_) => any_reaches(landing, Value::Win)?.map_or(Value::Draw, |_| Value::Win),
    };
    let mut appraisal = Appraisal { before: after, after, best: landing };
    for better in [Value::Draw, Value::Win].into_iter().filter(|&value| value > after) {
        let Some(best) = any_reaches(position.landings() ^ landing, better)? else { break };
        appraisal = Appraisal { before: better, after, best };
    }
    Some(appraisal)
}

/// One of these landings that is worth at least a draw, or a win.
fn any_reaching(
    position: Position,
    landings: Cells,
    value: Value,
    prover: &mut Prover,
) -> Option<Option<Cells>> {
    if let Some(win) = centre_first(landings & position.winning_landings()).next() {
        return Some(Some(win));
    }
    let mut open = Vec::from_iter(centre_first(landings & position.safe_landings()));
    let (must_win, limit, mut steps) = (value == Value::Win, prover.steps + MAX_STEPS, FIRST_STEPS);
    // The book may know that none is, though it lacks the positions that follow.
    if book::score(position).is_some_and(|score| score < i8::from(must_win)) {
        return Some(None);
    }
    while !open.is_empty() && prover.steps < limit {
        let mut unsettled = Vec::new();
        for landing in open {
            let known = book::score(position.after(landing)).map(|rivals| -rivals >= i8::from(must_win));
            match known.or_else(|| prover.secures(position, landing, must_win, steps)) {
                Some(true) => return Some(Some(landing)),
                Some(false) => {}
                None => unsettled.push(landing),
            }
        }
        (open, steps) = (unsettled, steps * 2);
    }
    open.is_empty().then_some(None)
}
