//! The operator adds and removes scripted games. Either changes only later matches.

use tapete_domain::games::script::{Program, ScriptKey};
use tapete_protocol::{Problem, ProblemCode};

use super::scripts::{Listing, MAX_GAMES, ScriptedGame, Scripts, StoredScript};
use crate::kernel::{Admitted, Command, Label, Sender};

/// The program must have passed its check. The reply is what its key stood for until now.
pub struct AddGame(pub Program);

impl Command for AddGame {
    type Room = Scripts;
    type Reply = Option<ScriptedGame>;

    fn label(&self) -> Label {
        Label { name: "add_game", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Scripts>) -> Result<Self::Reply, Problem> {
        let (Program { source, manifest, .. }, documents) = (self.0, &room.kernel.documents);
        let (key, hash, games) = (manifest.key, source.hash, room.games().await?);
        if games.iter().filter(|game| game.is_offered && game.key != key).count() >= MAX_GAMES {
            let detail = format!("a server offers at most {MAX_GAMES} scripted games; remove one");
            return Err(ProblemCode::InvalidRequest.because(detail));
        }
        documents.put(&StoredScript { hash, source: source.text, manifest }).await?;
        let earlier = documents.get::<Listing>(key).await.ok().flatten();
        let added_at = earlier.map_or_else(|| room.kernel.clock.now(), |listing| listing.added_at);
        documents
            .put(&Listing { key, hash: (!room.is_shipped(hash)).then_some(hash), is_offered: true, added_at })
            .await?;
        Ok(games.into_iter().find(|game| game.key == key))
    }
}

/// The reply says whether it was offered.
pub struct RemoveGame(pub ScriptKey);

impl Command for RemoveGame {
    type Room = Scripts;
    type Reply = bool;

    fn label(&self) -> Label {
        Label { name: "remove_game", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Scripts>) -> Result<bool, Problem> {
        let Some(game) = room.game(self.0).await?.filter(|game| game.is_offered) else { return Ok(false) };
        let (hash, added_at) = ((!game.is_shipped).then_some(game.hash), room.kernel.clock.now());
        room.kernel.documents.put(&Listing { key: game.key, hash, is_offered: false, added_at }).await?;
        Ok(true)
    }
}
