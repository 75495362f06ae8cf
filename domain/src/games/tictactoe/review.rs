//! Exactly: a blunder gives away a win or a draw.

use super::board::{Board, each};
use super::bot::{Position, Prover};
use super::{Action, View};
use crate::Outcome;
use crate::game::{Judgement, Remark};

pub(super) fn judge(view: &View, played: &Action) -> Option<Judgement<Action>> {
    let (board, position) = (Board::new(view.size), Position::of(view));
    let (mut prover, mark) = (Prover::new(&board), |cell| Action::Mark { cell: board.cell(cell) });
    let own = each(position.empty(&board)).find(|&cell| mark(cell) == *played)?;
    let valued = each(position.empty(&board)).map(|cell| Some((cell, prover.value_of(position, cell)?)));
    let Some(values) = valued.collect::<Option<Vec<_>>>() else {
        return Some(Remark::unsettled().advising(played.clone()));
    };
    let wins_at_once = |cell| board.completed_line(position.mover | cell).is_some();
    let merit = |&&(cell, value): &&_| {
        (wins_at_once(cell), value == Outcome::Won, value == Outcome::Drawn, cell == own)
    };
    let (&(best, before), &(_, after)) =
        (values.iter().max_by_key(merit)?, values.iter().find(|it| it.0 == own)?);
    let remark = if best != own && after == Outcome::Won {
        Remark::slower_win()
    } else {
        Remark::solved(before, after)
    };
    Some(remark.advising(mark(best)))
}
