//! Challenges that come while the player is at a table.

use std::collections::HashSet;
use std::time::Duration;

use crossterm::style::Stylize;
use tapete_protocol::ListedMatch;

use super::Sitting;
use super::requests::Update;
use crate::people::Challenge;
use crate::words::say;

/// The stream of the player's own matches would bring every move of this one a second time.
const ASK_EVERY: Duration = Duration::from_secs(10);

impl Sitting {
    pub(super) fn look_out_for_challenges(&mut self) {
        let ((client, here), sender) = (self.line_to_match(), self.updates.0.clone());
        let look = async move {
            let mut told = HashSet::from([here]);
            loop {
                tokio::time::sleep(ASK_EVERY).await;
                let waiting: Vec<ListedMatch> =
                    client.list("/me/matches?status=waiting", "items").await.unwrap_or_default();
                let new = waiting.iter().filter_map(Challenge::in_list).filter(|it| told.insert(it.id));
                new.for_each(|challenge| drop(sender.send(Update::Challenge(challenge))));
            }
        };
        self.tasks.spawn_on(look, &self.client.runtime);
    }

    pub(super) fn hear_challenge(&mut self, challenge: &Challenge) {
        let words = &self.context.words;
        let how =
            if self.context.has_keys { "terminal-challenge-at-home" } else { "terminal-console-challenge" };
        let text = format!("{} {}", challenge.text(words), say!(words, how, code = challenge.id.to_string()));
        self.announce(text.green().into());
        self.wants_bell = true;
    }
}
