//! Playing again. It is decided at the old table, where the chat is, until the new match starts.

use crossterm::style::Stylize;
use reqwest::Method;
use serde_json::Value;
use tapete_domain::matches::{Abandonment, MatchView, SeatKind, Status};
use tokio::task::JoinSet;

use super::requests::Update;
use super::{Exit, Sitting};
use crate::client::News;
use crate::paint::Line;
use crate::words::say;

#[derive(Default)]
pub(super) struct Rematch {
    /// The latest that was offered, even if it is over.
    latest: Option<MatchView>,
    /// The stream that keeps the player's seat in it.
    follower: Option<JoinSet<()>>,
    is_looking: bool,
    /// Whether there has been news of it since the question that is under way.
    must_look_again: bool,
}

impl Sitting {
    /// The rematch, while it waits or is played.
    pub(super) fn offer(&self) -> Option<&MatchView> {
        self.rematch.latest.as_ref().filter(|offer| !offer.status.is_over())
    }

    /// The one that the player has offered or accepted, until it starts.
    pub(super) fn awaited_rematch(&self) -> Option<&MatchView> {
        self.offer().filter(|offer| offer.status == Status::Waiting && offer.you.is_some())
    }

    pub(crate) fn awaits_rematch(&self) -> bool {
        self.awaited_rematch().is_some()
    }

    pub(super) fn is_invited(&self) -> bool {
        let mut seats =
            self.offer().filter(|it| it.status == Status::Waiting).into_iter().flat_map(|it| &it.seats);
        self.player.is_some()
            && seats
                .any(|seat| seat.kind == SeatKind::Open && seat.reserved_for == self.player && !seat.declined)
    }

    /// Whether the rematch is one that the player can only go to.
    pub(super) fn is_rematch_settled(&self) -> bool {
        self.offer().is_some() && !self.is_invited()
    }

    /// Offers one, accepts it, or goes to it.
    pub(super) fn play_again(&mut self) {
        let current = &self.context.current;
        let is_the_hosts =
            self.seat_of(current.creator_id).is_none() || current.seats.iter().any(|seat| seat.local);
        if is_the_hosts && !self.is_creator() && self.offer().is_none() {
            return self.complain(say!(self.context, "terminal-host-only"));
        }
        let (client, id) = self.line_to_match();
        if let Some(settled) = self.offer().filter(|_| self.is_rematch_settled()).map(|offer| offer.id) {
            return self.ask(async move { client.look_at(settled).await }, Self::move_to);
        }
        self.ask(async move { client.rematch(id).await }, |table, view| {
            if view.status == Status::Waiting && view.you.is_some() {
                table.hear_offer(view);
            } else {
                table.move_to(view);
            }
        });
    }

    pub(super) fn move_to(&mut self, view: MatchView) {
        (self.rematch.latest, self.exit) = (None, Some(Exit::Next(Box::new(view))));
    }

    /// Without those who have not answered.
    pub(super) fn start_rematch(&mut self) {
        let Some(id) = self.awaited_rematch().map(|offer| offer.id) else { return };
        let client = self.client.clone();
        self.ask(async move { client.order(id, "start").await }, Self::hear_offer);
    }

    /// Withdraws it, or declines it.
    pub(super) fn drop_rematch(&mut self) {
        let (client, id) = self.line_to_match();
        let request = async move { client.call(Method::DELETE, &format!("/matches/{id}/rematch")).await };
        self.ask(request, |table, _: Value| table.look_for_rematch());
    }

    /// One that is no longer on offer is read by its id, which tells why. The questions go one at a time, or a late
    /// answer could show an offer that has gone.
    pub(super) fn look_for_rematch(&mut self) {
        if !self.context.current.status.is_over()
            || self.is_of_a_tournament()
            || self.context.current.daily.is_some()
        {
            return;
        }
        if std::mem::replace(&mut self.rematch.is_looking, true) {
            self.rematch.must_look_again = true;
            return;
        }
        let ((client, id), known) = (self.line_to_match(), self.offer().map(|offer| offer.id));
        let request = async move {
            Ok(match (client.offered_rematch(id).await, known) {
                (Ok(None), Some(known)) => client.look_at(known).await.ok(),
                (offered, _) => offered.ok().flatten(),
            })
        };
        self.errand(request, |table, offer| {
            table.rematch.is_looking = false;
            offer.into_iter().for_each(|offer| table.hear_offer(offer));
            if std::mem::take(&mut table.rematch.must_look_again) {
                table.look_for_rematch();
            }
        });
    }

    pub(super) fn hear_offer(&mut self, offer: MatchView) {
        let known = self.rematch.latest.as_ref();
        let before = known.filter(|it| it.id == offer.id).map(|it| (it.version, it.status));
        if before.map_or(known.is_some() && offer.status.is_over(), |(version, _)| version >= offer.version) {
            return;
        }
        let was_waiting = before.is_some_and(|(_, status)| status == Status::Waiting);
        if offer.status == Status::Playing && offer.you.is_some() && (was_waiting || self.is_asking()) {
            return self.move_to(offer);
        }
        let news = match (offer.status, offer.abandoned) {
            (Status::Waiting | Status::Finished, _) => None,
            (Status::Playing, _) => Some("terminal-rematch-started"),
            (Status::Abandoned, Some(Abandonment::Declined)) => Some("rematch-declined"),
            (Status::Abandoned, Some(Abandonment::Expired)) => Some("rematch-expired"),
            (Status::Abandoned, _) => Some("rematch-withdrawn"),
        };
        if let Some(id) = news.filter(|_| was_waiting) {
            self.announce(say!(self.context, id).yellow().into());
        }
        let selected = self.selected_command();
        self.rematch.latest = Some(offer);
        self.select_command(selected);
        self.wants_bell |= before.is_none() && self.is_invited();
        self.follow_rematch(before.is_none());
    }

    fn follow_rematch(&mut self, is_new: bool) {
        let awaited = self.awaited_rematch().map(|offer| offer.id);
        self.rematch.follower.take_if(|_| is_new || awaited.is_none());
        let Some(id) = awaited.filter(|_| self.rematch.follower.is_none()) else { return };
        let (client, sender) = (self.client.clone(), self.updates.0.clone());
        let tell = move |news| {
            if let News::Match(view) = news {
                drop(sender.send(Update::Offer(view)));
            }
        };
        let path = format!("/matches/{id}/stream?attend=true&patches=true");
        let follow = async move { client.follow(&path, tell).await };
        self.rematch.follower.insert(JoinSet::new()).spawn_on(follow, &self.client.runtime);
    }

    pub(super) fn rematch_note(&self) -> Option<Line> {
        let (words, offer) = (&self.context.words, self.offer().filter(|it| it.status == Status::Waiting)?);
        // The seats have moved round, so each player is named as at this table.
        let name_of = |player| self.seat_of(player).map(|seat| self.context.name(seat));
        if self.awaits_rematch() {
            let undecided = offer.seats.iter().filter(|seat| seat.kind == SeatKind::Open && !seat.declined);
            let names: Vec<String> = undecided.filter_map(|seat| name_of(seat.reserved_for?)).collect();
            return Some(say!(words, "rematch-waiting", names = self.few(&names)).yellow().into());
        }
        let text = match name_of(offer.creator_id) {
            Some(name) => say!(words, "rematch-offered", name = name),
            None => say!(words, "terminal-rematch-by-host"),
        };
        Some(text.green().bold().into())
    }
}
