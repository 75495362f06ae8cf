//! The waiting room, and what brings others to a match: its code, its link and the link's QR code.

use crossterm::style::Stylize;
use tapete_domain::matches::SeatKind;
use tapete_domain::{MatchId, Seat};

use super::Sitting;
use crate::address::is_loopback;
use crate::paint::{Line, beside, qr_code, spans, wrap};
use crate::session::Session;
use crate::words::say;

const GAP: usize = 2;
/// A larger table is listed by its names alone.
const SEATS_LISTED: usize = 8;

pub(super) struct Invitation {
    link: String,
    /// Empty where no phone could use it, or it cannot be drawn.
    qr: Vec<Line>,
    /// The message that says how to let others in, if only this computer can reach the server.
    warning: Option<&'static str>,
}

impl Invitation {
    pub(super) fn new(session: &Session, id: MatchId) -> Self {
        let server = session.public_url().unwrap_or_else(|| session.client.url.clone());
        let link = format!("{}/m/{id}", server.trim_end_matches('/'));
        let advice = if session.is_private() { "terminal-loopback-private" } else { "terminal-loopback" };
        let warning = is_loopback(&server).then_some(advice);
        let rows = qr_code(&link).filter(|_| warning.is_none() && !session.look().ascii).unwrap_or_default();
        Self { qr: rows.into_iter().map(|row| row.white().on_black().into()).collect(), link, warning }
    }
}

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

    /// The QR code goes beside the words if the link leaves it room, and else under them.
    pub(super) fn invitation(&self, lists_seats: bool) -> Vec<Line> {
        let (Invitation { link, qr, warning }, context) = (&self.invitation, &self.context);
        let room = context.width.saturating_sub(qr.first().map_or(0, |row| row.width() + GAP));
        let is_beside = link.len() <= room;
        let width = if is_beside { room } else { context.width };

        let mut lines = wrap(&say!(context, "waiting-share"), width);
        lines.extend([
            Line::default(),
            spans![say!(context, "waiting-code"), "  ", context.current.id.to_string().yellow().bold()],
            link.as_str().into(),
            Line::default(),
        ]);
        if let Some(id) = warning {
            lines.extend(Line::from(say!(context, id).yellow()).wrap(width));
            lines.push(Line::default());
        }
        if lists_seats {
            lines.extend(self.seat_list(width));
        }
        match lines.first_mut() {
            Some(first) if is_beside && !qr.is_empty() => {
                *first = first.clone().fit(width);
                beside([lines, qr.clone()], GAP)
            }
            _ => [lines, qr.clone()].concat(),
        }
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
