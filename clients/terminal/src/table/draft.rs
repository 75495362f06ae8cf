//! A move that takes long to prepare, such as a fleet. It outlasts the client, and beats the clock.

use tapete_domain::games::Move;
use tapete_domain::matches::PromptId;

use super::Sitting;
use crate::session::Session;
use crate::words::say;

/// Time enough for it to reach the server.
const LAST_CALL_MS: u64 = 2000;

#[derive(Default)]
pub(super) struct Draft {
    /// Whether the screen has been given what the profile has for its round and seat.
    pub(super) is_taken_up: bool,
    saved: Option<Move>,
    sent_for: Option<PromptId>,
}

impl Sitting {
    pub(super) fn keep_draft(&mut self, session: &Session) {
        let current = &self.context.current;
        let Some(you) = current.you.filter(|_| current.table.is_some()) else { return };
        let key = format!("{}/{}/{}", current.id, current.round, you.index());
        if !std::mem::replace(&mut self.draft.is_taken_up, true) {
            self.draft.saved = session.profile.draft(&key);
            self.draft.saved.iter().for_each(|saved| self.screen.take_up(saved, &self.context));
        }
        let sketch = self.screen.sketch(&self.context).filter(|_| !current.status.is_over());
        if sketch != self.draft.saved {
            if let Err(error) = session.profile.keep_draft(key, sketch.clone()) {
                self.complain(format!("{error:#}"));
            }
            self.draft.saved = sketch;
        }
    }

    /// One that is ready to send, while a clock runs against it.
    pub(super) fn timed_draft(&self) -> Option<(PromptId, Move)> {
        let prompt =
            self.prompt().filter(|_| self.context.remaining_ms().is_some() && !self.is_curtained())?;
        Some((prompt, self.screen.draft(&self.context)?))
    }

    pub(super) fn send_draft_in_time(&mut self) {
        if self.is_asking() || self.context.remaining_ms().is_none_or(|left| left > LAST_CALL_MS) {
            return;
        }
        if let Some((prompt, draft)) = self.timed_draft().filter(|it| self.draft.sent_for != Some(it.0)) {
            self.draft.sent_for = Some(prompt);
            self.send_move(draft);
            self.announce(say!(self.context, "terminal-draft-sent").into());
        }
    }
}
