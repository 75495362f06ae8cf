//! Each decision beside the chart's, however the cards then fell.

use super::hand::Situation;
use super::{Action, Total, View, strategy};
use crate::game::{Grade, Judgement, Remark};

pub(super) fn judge(view: &View, played: &Action) -> Option<Judgement<Action>> {
    let (situation, up) = (Situation::seen_in(view)?, strategy::up_card(view)?);
    let (best, total) = (Action::from(strategy::basic(situation, up)), Total::of(situation.cards));
    let grade = match played {
        _ if *played == best => Grade::Best,
        Action::Hit {} | Action::Double {} if !total.soft && total.value >= 17 => Grade::Blunder,
        Action::Stand {} | Action::Surrender {} if total.value <= 11 => Grade::Blunder,
        _ => Grade::Mistake,
    };
    let remark =
        Remark::exact(grade, if grade == Grade::Best { "by_the_chart" } else { "against_the_chart" });
    Some(remark.with("total", total.value.into()).with("dealer", up.into()).advising(best))
}
