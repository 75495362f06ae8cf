//! The waiting room.

use crossterm::style::Stylize;
use tapete_domain::Seat;
use tapete_domain::matches::SeatKind;

use super::Sitting;
use crate::paint::{Line, spans, wrap};
use crate::words::say;

/// A larger table is listed by its names alone.
const SEATS_LISTED: usize = 8;

impl Sitting {
    pub(super) fn waiting_room(&self) -> Vec<Line> {
        let mut open = self.context.current.seats.iter().filter(|seat| seat.kind == SeatKind::Open);
        if self.is_seeking() {
            wrap(&say!(self.context, "terminal-quick-help"), self.context.width)
        } else if open.all(|seat| seat.reserved_for.is_some()) {
            self.seat_list(self.context.width)
        } else {
            self.invitation(true)
        }
    }

    pub(super) fn invitation(&self, lists_seats: bool) -> Vec<Line> {
        let seats = |width| if lists_seats { self.seat_list(width) } else { Vec::new() };
        self.poster.lines(&self.context.words, self.context.width, seats)
    }

    fn seat_list(&self, width: usize) -> Vec<Line> {
        let seats = self.context.seats().zip(&self.context.current.seats);
        if self.context.current.seats.len() > SEATS_LISTED {
            let taken = seats.filter(|(_, view)| view.kind != SeatKind::Open);
            return wrap(
                &taken.map(|(seat, _)| self.context.name(seat)).collect::<Vec<_>>().join(", "),
                width,
            );
        }
        let row = |(seat, view): (Seat, _)| {
            spans![(seat.index() + 1).to_string().dim(), self.seat(seat, view, 32, true)]
        };
        seats.map(|seat| row(seat).clip(width)).collect()
    }
}
