//! Puts names to the ids that the log and the read models hold.

use std::collections::{BTreeMap, HashMap};

use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};
use tapete_domain::matches::{Holder, Names, Status};
use tapete_domain::{MatchId, Name, PlayerId};
use tapete_protocol::Player;

use super::Matches;
use super::runtime::LiveMatch;
use crate::kernel::{Collection, Document, Filter, StoreResult};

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

/// What a player is called in one quiz: what they were called when they began to play, or what its host said.
#[derive(Serialize, Deserialize)]
pub(crate) struct SeatName {
    pub match_id: MatchId,
    pub player_id: PlayerId,
    pub name: Name,
    pub by_host: bool,
}

impl Document for SeatName {
    const COLLECTION: &Collection = &Collection::of::<Self>("seat_names", &["match_id", "player_id"])
        .indexed_by(&["match_id"])
        .erased_with(&["player_id"]);
}

/// The names of a few matches.
#[derive(Debug, Default)]
pub(crate) struct NameBook {
    players: HashMap<PlayerId, Player>,
    in_matches: HashMap<(MatchId, PlayerId), Name>,
    locals: Vec<(MatchId, Vec<Name>)>,
}

impl Matches {
    pub(super) async fn fetch_names(&self, seats: Vec<(MatchId, Holder)>) -> StoreResult<NameBook> {
        let ids: Vec<_> = seats.iter().filter_map(|(_, holder)| holder.player()).collect();
        let players = self.players.find(&ids).await?.into_iter().map(|player| (player.id, player)).collect();
        let mut book = NameBook { players, ..NameBook::default() };
        for (id, holder) in seats {
            if matches!(holder, Holder::Local { index: 0, .. }) {
                let stored = self.kernel.documents.get::<LocalNames>(id).await?;
                book.locals.extend(stored.map(|stored| (id, stored.names)));
            }
        }
        Ok(book)
    }

    async fn seat_names(&self, id: MatchId) -> StoreResult<Vec<SeatName>> {
        self.kernel.documents.find(Filter::is("match_id", id)).await
    }

    pub(super) async fn with_seat_names(&self, id: MatchId, mut book: NameBook) -> StoreResult<NameBook> {
        book.keep(self.seat_names(id).await?);
        Ok(book)
    }

    /// Before the commit with which they begin to play, so that no quiz is ever without them. The gate must be held.
    pub(super) async fn keep_names(&self, live: &LiveMatch, sender: Option<&Player>) -> StoreResult<()> {
        let (match_id, stored) = (live.id, self.seat_names(live.id).await?);
        let names = {
            let loaded = live.lock();
            let is_starting = loaded.game.status() == Status::Waiting;
            let seated = loaded.game.holders().filter_map(Holder::player).filter(|_| is_starting);
            let mut people = BTreeMap::from_iter(sender.map(|sender| (sender.id, &sender.name)));
            // Whoever starts it from outside is its host.
            people.retain(|&player, _| player != loaded.game.creator());
            people.extend(seated.filter_map(|player| Some((player, loaded.names.of_player(player)?))));
            people.retain(|&player, _| !stored.iter().any(|it| it.by_host && it.player_id == player));
            let kept = |(player_id, name): (_, &Name)| SeatName {
                match_id,
                player_id,
                name: name.clone(),
                by_host: false,
            };
            Vec::from_iter(people.into_iter().map(kept))
        };
        try_join_all(Vec::from_iter(names.iter().map(|name| self.kernel.documents.put(name)))).await?;
        let mut loaded = live.lock();
        // Among rivals, the table goes on following their own names.
        if loaded.game.is_class() {
            loaded.names.keep(names);
        }
        Ok(())
    }
}

impl NameBook {
    pub(crate) fn of_new_match(id: MatchId, creator: Player, locals: Vec<Name>) -> Self {
        Self {
            players: [(creator.id, creator)].into(),
            in_matches: HashMap::new(),
            locals: if locals.is_empty() { Vec::new() } else { vec![(id, locals)] },
        }
    }

    /// A name that is known stays: a socket's caller keeps the one that it signed in with.
    pub(crate) fn note(&mut self, player: &Player) {
        self.players.entry(player.id).or_insert_with(|| player.clone());
    }

    fn keep(&mut self, names: Vec<SeatName>) {
        self.in_matches.extend(names.into_iter().map(|it| ((it.match_id, it.player_id), it.name)));
    }
}

impl Names for NameBook {
    fn of_player(&self, player: PlayerId) -> Option<&Name> {
        self.players.get(&player).map(|known| &known.name)
    }

    fn is_program(&self, player: PlayerId) -> bool {
        self.players.get(&player).is_some_and(|known| known.program)
    }

    fn in_match(&self, id: MatchId, player: PlayerId) -> Option<&Name> {
        self.in_matches.get(&(id, player))
    }

    fn of_local(&self, id: MatchId, index: u8) -> Option<&Name> {
        self.locals.iter().find(|(known, _)| *known == id)?.1.get(usize::from(index))
    }
}
