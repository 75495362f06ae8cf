//! The list of who is here, from which people challenge each other.

use serde::{Deserialize, Serialize};
use tapete_domain::PlayerId;
use tapete_protocol::{People, Problem};

use super::Matchmaking;
use crate::kernel::{Admitted, Caller, Collection, Command, Document, Filter, Label, Sender};

const LISTED: usize = 200;

/// A player who stays off the list.
#[derive(Serialize, Deserialize)]
pub(crate) struct Unlisted {
    player_id: PlayerId,
}

impl Document for Unlisted {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("unlisted", &["player_id"]).erased_with(&["player_id"]);
}

pub struct SetListed(pub bool);

impl Command for SetListed {
    type Room = Matchmaking;
    type Reply = People;

    fn label(&self) -> Label {
        Label { name: "set_listed", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Matchmaking>) -> Result<People, Problem> {
        let (player_id, documents) = (caller.player()?.id, &room.kernel.documents);
        if self.0 {
            documents.delete::<Unlisted>(Filter::key(player_id)).await?;
        } else {
            documents.put(&Unlisted { player_id }).await?;
        }
        room.people(&caller).await
    }
}

impl Matchmaking {
    pub async fn people(&self, caller: &Caller) -> Result<People, Problem> {
        let (own, mut here) = (caller.player()?.id, self.matches.players_online());
        here.insert(own);
        for key in self.kernel.documents.keys::<Unlisted>(Filter::All).await? {
            _ = key.parse().map(|unlisted| here.remove(&unlisted));
        }
        let listed = here.remove(&own);
        let mut items = self.players.find(&Vec::from_iter(here.into_iter().take(LISTED))).await?;
        items.sort_by_cached_key(|player| (player.name.as_str().to_lowercase(), player.id));
        Ok(People { items, listed })
    }
}
