//! Exactly: a blunder gives away a win or a draw.

use super::engine::Value;
use super::engine::position::{COLUMNS, Cells, Position, centre_first, column};
use super::engine::prover::Prover;
use super::engine::value::{Appraisal, appraise};
use super::rules::{drop_on, position_after};
use super::{Action, View, puzzle};
use crate::Outcome;
use crate::game::{Judgement, Remark, Study};

pub(super) fn judge(view: &View, played: &Action, study: &mut Study) -> Option<Judgement<Action>> {
    let (&Action::Drop { column: number }, position) = (played, position_after(&view.moves));
    let index = usize::from(number).checked_sub(1).filter(|&index| index < COLUMNS)?;
    let landing = position.landings() & column(index);
    let appraisal = match view.discs_left() {
        Some(_) if view.turn != Some(view.starter) => return None,
        Some(discs) => Some(appraise_in_puzzle(position, landing, discs)),
        None => {
            let prover = study.notes.get_or_insert_with(|| Box::new(Prover::new(Position::default())));
            appraise(position, landing, prover.downcast_mut()?)
        }
    };
    let win = centre_first(position.winning_landings()).next();
    Some(match (appraisal, win.filter(|_| position.winning_landings() & landing == 0)) {
        (None, _) => Remark::unsettled().advising(played.clone()),
        (Some(Appraisal { after: Value::Win, .. }), Some(missed)) => {
            Remark::slower_win().advising(drop_on(missed))
        }
        (Some(Appraisal { before, after, best }), _) => {
            Remark::solved(outcome(before), outcome(after)).advising(drop_on(best))
        }
    })
}

/// Whatever does not win in time loses.
fn appraise_in_puzzle(position: Position, landing: Cells, discs: u8) -> Appraisal {
    match puzzle::quickest_win(position, discs) {
        None => Appraisal { before: Value::Loss, after: Value::Loss, best: landing },
        _ if puzzle::wins_by(position, landing, discs) => {
            Appraisal { before: Value::Win, after: Value::Win, best: landing }
        }
        Some(best) => Appraisal { before: Value::Win, after: Value::Loss, best },
    }
}

fn outcome(value: Value) -> Outcome {
    match value {
        Value::Win => Outcome::Won,
        Value::Draw => Outcome::Drawn,
        Value::Loss => Outcome::Lost,
    }
}
