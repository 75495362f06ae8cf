//! Waiting for a quick match.

use tapete_domain::MatchId;
use tapete_domain::matches::{Origin, Status};
use tapete_protocol::ListedMatch;

use super::Sitting;
use crate::client::{Answer, Client};
use crate::words::say;

#[derive(Default)]
pub(super) struct Search {
    pub(super) meets_programs: bool,
    /// Whether the stream broke while it waited, which withdraws a request.
    pub(super) was_cut_off: bool,
    /// The player's quick matches that had started before this wait.
    earlier: Vec<MatchId>,
}

impl Sitting {
    /// Whether it is the player's own request, and never started.
    pub(super) fn is_request(&self) -> bool {
        let current = &self.context.current;
        current.origin == Some(Origin::Quick {}) && self.is_creator() && current.table.is_none()
    }

    pub(super) fn is_seeking(&self) -> bool {
        self.is_request() && self.context.current.status == Status::Waiting
    }

    pub(super) fn begin_search(&mut self) {
        let client = self.client.clone();
        self.errand(async move { quick_matches(&client).await }, |table, playing| {
            table.search.earlier = playing.iter().map(|listed| listed.id).collect();
        });
    }

    /// For a request that has ended. Another of the player's may have ended it, by starting.
    pub(super) fn notice_lapse(&mut self) {
        let (client, was_cut_off) = (self.client.clone(), self.search.was_cut_off);
        let scripts = self.context.words.scripts.clone();
        let request = async move {
            let playing = quick_matches(&client).await?;
            scripts.ask_for(&client, playing.iter().map(|listed| &listed.setup));
            scripts.arrival().await;
            Ok(playing)
        };
        self.errand(request, move |table, playing| {
            match playing.iter().find(|listed| !table.search.earlier.contains(&listed.id)) {
                Some(started) => {
                    let game = table.context.words.game_name(&started.setup);
                    table.inform(say!(table.context, "elsewhere-started", game = game));
                }
                None if was_cut_off => table.seek_again(),
                None => {}
            }
        });
    }

    pub(super) fn seek_again(&mut self) {
        let (client, programs) = (self.client.clone(), self.search.meets_programs);
        let setup = serde_json::json!(self.context.current.setup);
        self.ask(async move { client.quick_match(setup, programs).await }, Self::move_to);
    }
}

async fn quick_matches(client: &Client) -> Answer<Vec<ListedMatch>> {
    let playing: Vec<ListedMatch> = client.list("/me/matches?status=playing", "items").await?;
    Ok(playing.into_iter().filter(|listed| listed.origin == Some(Origin::Quick {})).collect())
}
