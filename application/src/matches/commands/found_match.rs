use tapete_domain::matches::{NewMatch, Occasion, Summary};
use tapete_domain::{MatchId, PlayerId, Seed};
use tapete_protocol::Problem;

use crate::kernel::{Admitted, Command, Label, Sender};
use crate::matches::Matches;
use crate::matches::form::Form;

/// The server founds a match itself, with those who are invited already in their seats. Sent again, from any node,
/// it changes nothing. It meets no quota, and enters the ledger however it ends.
pub struct FoundMatch {
    pub id: MatchId,
    pub occasion: Occasion,
    /// Whose content it may use, and who can turn its chat off.
    pub host: PlayerId,
    /// A script must be pinned already.
    pub request: NewMatch,
}

impl Command for FoundMatch {
    type Room = Matches;
    type Reply = Summary;

    fn label(&self) -> Label {
        Label { name: "found_match", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Matches>) -> Result<Summary, Problem> {
        let Self { id, occasion, host, request } = self;
        if let Some(earlier) = room.current_if_any(id).await? {
            return Ok(earlier.lock().game.summary());
        }
        let _turn = room.turn_to_rule(&request.setup).await;
        let (content, matches) = (room.catalogue.content_to_host(&request, host).await?, room.clone());
        let found = move || {
            let seed = Seed::from_random(matches.kernel.entropy.secret());
            request.founding_commit(
                occasion,
                host,
                seed,
                matches.surroundings(&content, Form::default(), None),
            )
        };
        let first = room.kernel.blocking(found).await??;
        Ok(room.store_new(id, &first, None).await?.lock().game.summary())
    }
}
