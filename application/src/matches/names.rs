//! Puts names to the ids that the log and the read models hold.

use serde::{Deserialize, Serialize};
use tapete_domain::matches::{Holder, Names};
use tapete_domain::{MatchId, Name, PlayerId};
use tapete_protocol::Player;

use super::Matches;
use crate::kernel::{Collection, Document, StoreResult};

/// The names of the other people at the creator's device, in order.
#[derive(Serialize, Deserialize)]
pub(crate) struct LocalNames {
    pub match_id: MatchId,
    pub creator_id: PlayerId,
    pub names: Vec<Name>,
}

impl Document for LocalNames {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("local_names", &["match_id"]).erased_with(&["creator_id"]);
}

/// The names of a few matches.
#[derive(Debug, Default)]
pub(crate) struct NameBook {
    players: Vec<Player>,
    locals: Vec<(MatchId, Vec<Name>)>,
}

impl Matches {
    pub(super) async fn fetch_names(&self, seats: Vec<(MatchId, Holder)>) -> StoreResult<NameBook> {
        let ids: Vec<_> = seats.iter().filter_map(|(_, holder)| holder.player()).collect();
        let mut book = NameBook { players: self.players.find(&ids).await?, locals: Vec::new() };
        for (id, holder) in seats {
            if matches!(holder, Holder::Local { index: 0, .. }) {
                let stored = self.kernel.documents.get::<LocalNames>(id).await?;
                book.locals.extend(stored.map(|stored| (id, stored.names)));
            }
        }
        Ok(book)
    }
}

impl NameBook {
    pub(crate) fn of_new_match(id: MatchId, creator: Player, locals: Vec<Name>) -> Self {
        Self {
            players: vec![creator],
            locals: if locals.is_empty() { Vec::new() } else { vec![(id, locals)] },
        }
    }

    /// A name that is known stays: a socket's caller keeps the one that it signed in with.
    pub(crate) fn note(&mut self, player: &Player) {
        if self.of_player(player.id).is_none() {
            self.players.push(player.clone());
        }
    }
}

impl Names for NameBook {
    fn of_player(&self, player: PlayerId) -> Option<&Name> {
        self.players.iter().find(|known| known.id == player).map(|known| &known.name)
    }

    fn is_program(&self, player: PlayerId) -> bool {
        self.players.iter().any(|known| known.id == player && known.program)
    }

    fn of_local(&self, id: MatchId, index: u8) -> Option<&Name> {
        self.locals.iter().find(|(known, _)| *known == id)?.1.get(usize::from(index))
    }
}
