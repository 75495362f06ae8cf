//! Playing again.

use super::place::Place;
use super::{Holder, Match, Names, NewMatch, NewSeat, Origin, Refusal};
use crate::PlayerId;

impl Match {
    /// Refuses anyone who may have no part in a rematch.
    pub fn check_rematch(&self, player: PlayerId) -> Result<(), Refusal> {
        if !self.players().any(|known| known == player) {
            return Err(Refusal::Forbidden("you had no seat in this match"));
        }
        if self.has_occasion() {
            return Err(Refusal::Forbidden("a match of a tournament or of a daily puzzle has no rematch"));
        }
        self.status().is_over().then_some(()).ok_or(Refusal::WrongStatus("the match is not over"))
    }

    /// The same terms and the same people, as `asker` would create them. Whoever started now plays last.
    pub fn rematch(&self, asker: PlayerId, names: &dyn Names) -> Result<NewMatch, Refusal> {
        self.check_rematch(asker)?;
        let (state, terms) = (&self.state, &self.state.terms);
        let shares_device = self.holders().any(|holder| matches!(holder, Holder::Local { .. }));
        if (state.is_hosted() || shares_device) && asker != state.creator {
            return Err(Refusal::Forbidden("only this match's creator can offer a rematch"));
        }
        let seat = |place: &Place| match place.holder {
            Holder::Open => NewSeat::Open {},
            Holder::Person { player } if player == asker => NewSeat::Me {},
            Holder::Person { player } if self.has_removed(player) => NewSeat::Open {},
            Holder::Person { player } => NewSeat::Invited { player_id: player },
            Holder::Local { index, .. } => names
                .of_local(self.id, index)
                .cloned()
                .map_or(NewSeat::Open {}, |name| NewSeat::Local { name }),
            Holder::Bot { level } => NewSeat::Bot { level },
        };
        let mut seats: Vec<_> = state.places.iter().map(seat).collect();
        seats.rotate_left(1);
        let plain = NewMatch::new(terms.setup.clone(), seats);
        Ok(NewMatch {
            late_joins: terms.late_joins && plain.has_open_seat(),
            host_paced: state.is_host_paced(),
            best_of: Some(terms.best_of),
            turn_seconds: Some(terms.turn_seconds),
            visibility: Some(terms.visibility),
            practice: terms.practice,
            bot_delay_ms: terms.bot_delay_ms,
            programs: Some(!terms.people_only),
            forfeit_on_timeout: terms.forfeit_on_timeout,
            origin: Some(Origin::Rematch { of: self.id }),
            ..plain
        })
    }
}
