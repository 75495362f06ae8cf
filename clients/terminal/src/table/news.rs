//! What the table makes of the server's news.

use std::time::Instant;

use crossterm::style::Stylize;
use tapete_domain::matches::{MatchView, Status};
use tokio::task::AbortHandle;

use super::{Exit, Overlay, Sitting};
use crate::client::{News, Pulse};
use crate::games;
use crate::words::say;

/// The server's deadline falls a little before the one that is counted here.
const LATENCY_MS: u64 = 400;

impl Sitting {
    pub(super) fn hear(&mut self, news: News) {
        match news {
            News::Match(view) => {
                if view.version >= self.context.current.version {
                    self.hear_names(&view.seats);
                }
                self.show(*view);
                (self.is_linked, self.is_silent, self.search.was_cut_off) = (true, false, false);
                if !std::mem::replace(&mut self.is_following, true) {
                    self.read_chat();
                    self.look_for_rematch();
                }
            }
            News::Chat(message) => self.hear_chat(message),
            News::ChatChanged => self.read_chat(),
            News::Rematch => self.look_for_rematch(),
            News::Presence(presence) => self.hear_presence(presence),
            News::Lobby(_) | News::Tournament(_) => {}
            News::LinkLost => {
                (self.is_linked, self.is_following) = (self.context.current.status.is_over(), false);
                (self.company.presence, self.search.was_cut_off) = (None, true);
            }
            News::Ended(failure) => self.exit = Some(Exit::Failed(failure)),
        }
    }

    pub(super) fn hear_pulse(&mut self, pulse: Pulse) {
        match pulse {
            _ if self.context.current.status.is_over() => {}
            Pulse::Silent => self.is_silent = true,
            Pulse::Late => self.is_silent = false,
            Pulse::Back if self.is_silent => {
                self.hear(News::LinkLost);
                self.follow();
            }
            Pulse::Back => {}
        }
    }

    pub(super) fn show(&mut self, view: MatchView) {
        if view.version < self.context.current.version {
            return;
        }
        let prompt_before = self.prompt();
        let is_new_prompt = view.prompt.as_ref().map(|prompt| prompt.id) != prompt_before;
        if is_new_prompt {
            self.notice_lateness(LATENCY_MS);
            self.hinted = None;
        }
        let old = std::mem::replace(&mut self.context.current, view);
        self.context.received = Instant::now();
        self.check_curtain(old.round != self.context.current.round);
        self.notice_seats(&old);
        self.notice_proposal(&old);
        if self.context.current.status.is_over() {
            self.probe.take().inspect(AbortHandle::abort);
            self.is_silent = false;
            if old.status == Status::Waiting && self.is_request() && !self.is_leaving {
                self.notice_lapse();
            }
        }
        let new = &self.context.current;
        self.wants_bell |= prompt_before.is_none() && new.prompt.is_some();
        if (old.round, old.you) != (new.round, new.you) {
            (self.screen, self.draft.is_taken_up) = (games::screen(new.setup.game()), false);
        }
        let is_new_phase = (old.status, old.paused, &old.can_host) != (new.status, new.paused, &new.can_host);
        if old.can_host != new.can_host && self.overlay.is_none() {
            self.startled_at = Some(Instant::now());
        }
        if old.status != new.status {
            self.startled_at = new.status.is_over().then(Instant::now);
            // Only a sentence in the making is worth more than the start or the result.
            self.overlay =
                self.overlay.filter(|&overlay| overlay == Overlay::Chat && !self.context.typed.is_empty());
        }
        if !self.is_talking() && (old.round, old.you, old.status) != (new.round, new.you, new.status) {
            self.context.typed.clear();
        }
        self.screen.update(&self.context);
        if (is_new_prompt || is_new_phase) && self.overlay.is_none() {
            self.reselect();
        }
    }

    pub(super) fn notice_lateness(&mut self, within_ms: u64) {
        let is_due = self.context.remaining_ms().is_some_and(|left| left <= within_ms);
        if is_due && self.has_link() && self.prompt().is_some() && self.settled != self.prompt() {
            self.settled = self.prompt();
            match self.context.current.you.filter(|_| self.shares_device()) {
                Some(seat) => {
                    self.startled_at = Some(Instant::now());
                    self.announce(self.context.tell("replay-late", seat).yellow().into());
                }
                None if self.context.current.forfeit_on_timeout => {
                    self.complain(say!(self.context, "terminal-late"))
                }
                None => self.complain(say!(self.context, self.screen.late())),
            }
        }
    }
}
