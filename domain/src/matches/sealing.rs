//! Everyone's daily puzzle is the same, so until its day is over a match of it is for its player's eyes alone.

use super::state::State;
use super::{Holder, Match, Occasion, Refusal, Summary};
use crate::daily::{Attempt, Daily};
use crate::game::Viewer;
use crate::{Outcome, PlayerId, Seat, Timestamp};

fn check_may_look(
    daily: Option<Daily>,
    mut holders: impl Iterator<Item = Holder>,
    onlooker: Option<PlayerId>,
    now: Timestamp,
) -> Result<(), Refusal> {
    let is_sealed = daily.is_some_and(|daily| now < daily.ends_at);
    let is_shut_out = is_sealed && !holders.any(|holder| onlooker.is_some() && holder.player() == onlooker);
    if is_shut_out { Err(Refusal::Sealed) } else { Ok(()) }
}

impl Match {
    pub fn check_may_look(&self, onlooker: Option<PlayerId>, now: Timestamp) -> Result<(), Refusal> {
        check_may_look(self.state.daily(), self.holders(), onlooker, now)
    }
}

impl Summary {
    pub fn check_may_look(&self, onlooker: Option<PlayerId>, now: Timestamp) -> Result<(), Refusal> {
        check_may_look(self.occasion.and_then(Occasion::daily), self.holders(), onlooker, now)
    }

    pub fn sealed_until(&self, now: Timestamp) -> Option<Timestamp> {
        Some(self.occasion?.daily()?.ends_at).filter(|&end| now < end)
    }
}

impl State {
    pub(super) fn daily(&self) -> Option<Daily> {
        self.terms.occasion?.daily()
    }

    /// None until a daily puzzle's match is over.
    pub(super) fn attempt(&self) -> Option<Attempt> {
        let daily = self.daily().filter(|_| self.status().is_over())?;
        let table = self.game.as_ref()?.view(Viewer::Seat(Seat(0)));
        let has_won =
            self.verdict().and_then(|it| it.seats.first()).is_some_and(|it| it.outcome == Outcome::Won);
        let attempt = Attempt::at(&table, has_won, self.changed_at.ms_since(self.round_origin));
        Some(Attempt { late: self.changed_at >= daily.ends_at, ..attempt })
    }
}
