//! Leaving a match for good, which asks first, and getting up from one that is kept.

use tapete_domain::matches::{MatchView, SeatKind, SeatView, Status};

use super::{Exit, Sitting};
use crate::departure::{Departure, Kept, LastWord};
use crate::session::Session;
use crate::words::{api_name, say};

impl Sitting {
    /// None where nobody loses anything by it.
    pub(super) fn leave_question(&self) -> Option<String> {
        let (words, current) = (&self.context.words, &self.context.current);
        let others = words.seat_names(&current.seats, |seat| self.is_other_person(seat));
        match current.leaving_costs {
            Some(cost) => Some(say!(words, format!("leave-confirm-{}", api_name(cost)))),
            None if current.status == Status::Waiting && self.is_creator() && !others.is_empty() => {
                Some(say!(words, "waiting-cancel-confirm", names = self.few(&others)))
            }
            None => None,
        }
    }

    /// A match that has started meanwhile is not lost by leaving its waiting room.
    pub(super) fn leave(&mut self) {
        let ((client, id), was_waiting) =
            (self.line_to_match(), self.context.current.status == Status::Waiting);
        let verb = if was_waiting { "withdraw" } else { "leave" };
        self.is_leaving = true;
        self.ask(async move { client.order(id, verb).await }, move |table, view| {
            let has_more_to_see = match view.status {
                Status::Playing => was_waiting,
                status => status.is_over() && !was_waiting && table.screen.shows_solution(),
            };
            table.show_reply(view);
            table.is_leaving = false;
            if !has_more_to_see {
                table.exit = Some(Exit::Home);
            }
        });
    }

    fn is_other_person(&self, seat: &SeatView) -> bool {
        seat.kind == SeatKind::Human && !seat.left && seat.player_id != self.player
    }

    /// Whether no other person is playing.
    pub(super) fn is_alone(&self) -> bool {
        self.is_kept() && !self.context.current.seats.iter().any(|seat| self.is_other_person(seat))
    }

    pub(super) fn departure(&self, session: &Session) -> Departure {
        let current = &self.context.current;
        let is_offer = current.status == Status::Waiting && current.origin.is_some() && self.is_kept();
        let last_word = match self.awaited_rematch() {
            Some(offer) => Some((offer.id, LastWord::Withdraw)),
            None if is_offer => Some((current.id, LastWord::Withdraw)),
            None if current.can_pause && self.is_alone() => Some((current.id, LastWord::Pause)),
            None => self.timed_draft().map(|(prompt, draft)| (current.id, LastWord::Move(prompt, draft))),
        };
        let (client, language) = (self.client.clone(), session.words.language);
        Departure { client, kept: Kept::of(current), last_word, language, look: session.look() }
    }

    /// Notes a match that can be resumed. Gives the one that the player waited for, if it has just started.
    pub(crate) fn get_up(&mut self, session: &mut Session) -> Option<MatchView> {
        self.keep_draft(session);
        let (kept, started) = self.client.wait(self.departure(session).carry_out());
        session.kept = kept;
        session.departure.send_replace(None);
        started
    }
}
