//! The others at the table: who is connected, and who comes and goes.

use std::time::Instant;

use crossterm::style::Stylize;
use tapete_domain::matches::{MatchView, SeatKind, SeatView, Status};
use tapete_domain::{PlayerId, Seat};
use tapete_protocol::Presence;

use super::Sitting;
use crate::paint::Line;
use crate::words::say;

#[derive(Default)]
pub(super) struct Company {
    /// None while this client has no stream itself.
    pub(super) presence: Option<Presence>,
    /// Those whose going was announced.
    gone: Vec<PlayerId>,
}

impl Sitting {
    pub(super) fn announce(&mut self, line: Line) {
        self.bulletins.push((Instant::now(), line));
    }

    fn announce_of(&mut self, id: &str, name: &str) {
        if self.hears_of_others() {
            self.announce(say!(self.context, id, name = name).yellow().into());
        }
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        let mut seats = self.context.seats().zip(&self.context.current.seats);
        seats.find(|(_, view)| view.player_id == Some(player) && !view.local).map(|(seat, _)| seat)
    }

    pub(super) fn took_part(&self) -> bool {
        self.is_creator() || self.player.and_then(|player| self.seat_of(player)).is_some()
    }

    pub(super) fn has_company(&self) -> bool {
        let is_other = |seat: &SeatView| seat.kind != SeatKind::Bot && seat.player_id != self.player;
        !self.is_creator() || self.context.current.seats.iter().any(is_other)
    }

    pub(super) fn is_offline(&self, seat: &SeatView) -> bool {
        let known = self.company.presence.as_ref().zip(seat.player_id.filter(|&id| Some(id) != self.player));
        !seat.left && known.is_some_and(|(presence, id)| !presence.connected.contains(&id))
    }

    pub(super) fn hear_presence(&mut self, now: Presence) {
        let before = self.company.presence.take().map(|presence| presence.connected).unwrap_or_default();
        for (id, name) in self.people(&self.context.current) {
            if now.connected.contains(&id) && self.company.gone.contains(&id) {
                self.company.gone.retain(|&gone| gone != id);
                self.announce_of("terminal-is-back", &name);
            } else if before.contains(&id)
                && !now.connected.contains(&id)
                && self.offer().is_none_or(|it| it.status == Status::Waiting)
            {
                self.company.gone.push(id);
                self.announce_of("terminal-has-gone", &name);
            }
        }
        self.company.presence = Some(now);
    }

    /// A pupil has no use for the comings and goings of a whole class.
    fn hears_of_others(&self) -> bool {
        self.is_creator() || !self.context.current.is_class()
    }

    /// Tells who has sat down or left since that view.
    pub(super) fn notice_seats(&mut self, old: &MatchView) {
        let (before, now) = (self.people(old), self.people(&self.context.current));
        let lacks = |people: &[(PlayerId, String)], id| people.iter().all(|person| person.0 != id);
        for (id, name) in before.iter().filter(|person| lacks(&now, person.0)) {
            if Some(*id) != self.player {
                self.announce_of("terminal-has-left", name);
            }
        }
        for (_, name) in now.iter().filter(|person| lacks(&before, person.0)) {
            self.announce_of("terminal-has-joined", name);
        }
        self.wants_bell |= self.context.current.you_were_removed && !old.you_were_removed;
        self.wants_bell |= old.status == Status::Waiting && self.context.is_running();
    }

    /// Only the names are taken, as the rest may be of another version.
    pub(super) fn hear_names(&mut self, seats: &[SeatView]) {
        let (before, mut renamed) = (self.context.current.seats.clone(), Vec::new());
        for (index, (seat, new)) in self.context.current.seats.iter_mut().zip(seats).enumerate() {
            if seat.player_id == new.player_id && seat.kind == new.kind {
                renamed.extend((seat.player_id.is_some() && seat.name != new.name).then_some(index));
                (seat.name, seat.tag, seat.named_like_bot) = (new.name.clone(), new.tag, new.named_like_bot);
            }
        }
        for index in renamed {
            let [old, new] = [&before, &self.context.current.seats]
                .map(|seats| self.context.words.seat_name(seats, index).unwrap_or_default());
            self.announce(say!(self.context, "terminal-renamed", old = old, new = new).yellow().into());
        }
    }

    pub(super) fn count_players(&mut self) {
        let client = self.client.clone();
        self.errand(async move { client.lobby().await }, |table, lobby| {
            let is_here =
                |seat: &SeatView| seat.kind == SeatKind::Human && !seat.left && !table.is_offline(seat);
            let names = table.context.words.seat_names(&table.context.current.seats, is_here);
            let parts = [
                Some(say!(table.context, "terminal-online", count = lobby.online)),
                (!names.is_empty()).then(|| say!(table.context, "terminal-here", names = names.join(", "))),
            ];
            table.inform(Line::dotted(parts.into_iter().flatten()).to_string());
        });
    }

    /// Those who hold a seat, one for each device.
    fn people(&self, view: &MatchView) -> Vec<(PlayerId, String)> {
        let seats = view.seats.iter().enumerate().filter(|(_, seat)| !seat.left && !seat.local);
        seats
            .filter_map(|(at, seat)| seat.player_id.zip(self.context.words.seat_name(&view.seats, at)))
            .collect()
    }
}
