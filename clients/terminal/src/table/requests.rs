//! A table's traffic with the server, which runs in the background so that the screen stays live.

use std::time::{Duration, Instant};

use tapete_domain::MatchId;
use tapete_domain::games::Move;
use tapete_domain::matches::{Hint, MatchView};
use tokio::task::AbortHandle;

use super::Sitting;
use crate::client::{Answer, Client, News, Pulse};
use crate::people::Challenge;
use crate::words::say;

/// What arrives from the network.
pub(super) enum Update {
    News(News),
    Pulse(Pulse),
    /// The rematch that the player waits for.
    Offer(Box<MatchView>),
    Challenge(Challenge),
    /// What to do with the answer to a move or an order.
    Reply(Box<dyn FnOnce(&mut Sitting) + Send>),
    /// The same for an errand.
    Errand(Box<dyn FnOnce(&mut Sitting) + Send>),
}

impl Sitting {
    /// In place of any stream from before.
    pub(super) fn follow(&mut self) {
        let ((client, id), sender) = (self.line_to_match(), self.updates.0.clone());
        let path = format!("/matches/{id}/stream?presence=true&attend=true&patches=true");
        let tell = move |news| drop(sender.send(Update::News(news)));
        let stream =
            self.tasks.spawn_on(async move { client.follow(&path, tell).await }, &self.client.runtime);
        self.stream.replace(stream).inspect(AbortHandle::abort);
    }

    /// Until the match is over.
    pub(super) fn probe(&mut self) {
        if !self.context.current.status.is_over() {
            let (client, sender) = (self.client.clone(), self.updates.0.clone());
            let tell = move |pulse| drop(sender.send(Update::Pulse(pulse)));
            self.probe =
                Some(self.tasks.spawn_on(async move { client.probe(tell).await }, &self.client.runtime));
        }
    }

    /// Takes in what has arrived, waiting up to `patience` for the first of it.
    pub(crate) fn catch_up(&mut self, patience: Duration) {
        let mut next = self.updates.1.recv_timeout(patience).ok();
        while let Some(update) = next {
            self.take(update);
            next = self.updates.1.try_recv().ok();
        }
        while self.tasks.try_join_next().is_some() {}
        self.send_draft_in_time();
        self.notice_lateness(0);
        self.mind_device();
    }

    fn take(&mut self, update: Update) {
        match update {
            Update::News(news) => self.hear(news),
            Update::Pulse(pulse) => self.hear_pulse(pulse),
            Update::Offer(view) => self.hear_offer(*view),
            Update::Challenge(challenge) => self.hear_challenge(&challenge),
            Update::Reply(then) => {
                self.asked_at = None;
                then(self);
            }
            Update::Errand(then) => {
                self.errands -= 1;
                then(self);
            }
        }
    }

    /// The stream's view of the same version is of the seat that is next at a shared device, so it stays.
    pub(super) fn show_reply(&mut self, view: MatchView) {
        if view.version > self.context.current.version {
            self.show(view);
        }
    }

    /// Runs a request beside the game, which it does not hold up. A refusal is told.
    pub(super) fn errand<T: Send + 'static>(
        &mut self,
        request: impl Future<Output = Answer<T>> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let sender = self.updates.0.clone();
        self.errands += 1;
        let run = async move {
            let answer = request.await;
            let finish = move |table: &mut Self| match answer {
                Ok(answer) => then(table, answer),
                Err(failure) => table.complain(failure.explain(&table.context.words, Some(table.game()))),
            };
            drop(sender.send(Update::Errand(Box::new(finish))));
        };
        self.tasks.spawn_on(run, &self.client.runtime);
    }

    /// What a request that outlives this call needs.
    pub(super) fn line_to_match(&self) -> (Client, MatchId) {
        (self.client.clone(), self.context.current.id)
    }

    /// Runs a move or an order in the background, one at a time. A refusal is told.
    pub(super) fn ask<T: Send + 'static>(
        &mut self,
        request: impl Future<Output = Answer<T>> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let sender = self.updates.0.clone();
        self.asked_at = Some(Instant::now());
        let run = async move {
            let answer = request.await;
            let finish = move |table: &mut Self| match answer {
                Ok(answer) => then(table, answer),
                Err(failure) => {
                    (table.is_leaving, table.settled) = (false, None);
                    table.complain(failure.explain(&table.context.words, Some(table.game())));
                }
            };
            drop(sender.send(Update::Reply(Box::new(finish))));
        };
        self.tasks.spawn_on(run, &self.client.runtime);
    }

    pub(super) fn send_move(&mut self, chosen: Move) {
        let Some(prompt) = self.prompt().filter(|_| self.context.is_my_turn()) else {
            return self.complain(say!(self.context, "terminal-not-your-turn"));
        };
        if self.is_asking() {
            return;
        }
        let ((client, id), mover) = (self.line_to_match(), self.context.current.you);
        self.settled = Some(prompt);
        self.ask(async move { client.play(id, prompt, &chosen).await }, move |table, view| {
            table.show_reply(view);
            if let Some(mover) = mover.filter(|_| table.is_curtained()) {
                table.tell_parting(mover);
            }
        });
    }

    pub(super) fn ask_for_hint(&mut self) {
        let (client, id) = self.line_to_match();
        self.ask(async move { client.get(&format!("/matches/{id}/hint")).await }, |table, hint: Hint| {
            if Some(hint.prompt) == table.prompt() && !table.is_curtained() {
                let described = table.screen.describe(&hint.chosen, &table.context).to_string();
                table.inform(say!(table.context, "hint-is", move = described));
                table.hinted = Some(hint.chosen);
            }
        });
    }
}
