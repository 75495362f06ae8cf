//! How far one connection has got with one match.

use std::sync::Arc;

use tapete_domain::matches::Onlooker;
use tapete_domain::{MatchId, PlayerId, Seat};

use super::edition::{Part, Parts};
use super::memory::Loaded;
use crate::matches::Matches;

/// A match for one reader: the whole of it, or what has changed since they were last sent it.
pub struct Showing {
    pub id: MatchId,
    pub version: u32,
    pub is_patch: bool,
    pub parts: [Arc<Part>; 3],
}

#[derive(Default)]
pub(super) struct Reading {
    seat: Option<Seat>,
    wants_patches: bool,
    /// The last one sent; 0 when the reader is owed the match even at that version.
    version: u32,
    /// What the next patch applies to.
    sent: Option<Parts>,
}

impl Reading {
    pub(super) fn new(seat: Option<Seat>, wants_patches: bool) -> Self {
        Self { seat, wants_patches, ..Self::default() }
    }

    pub(super) fn wants_patches(&self) -> bool {
        self.wants_patches
    }

    pub(super) fn is_behind(&self, loaded: &Loaded) -> bool {
        self.version != loaded.game.version()
    }

    pub(super) fn send_again(&mut self) {
        self.version = 0;
    }

    /// `None` if the reader has this version.
    pub(super) fn catch_up(
        &mut self,
        room: &Matches,
        loaded: &mut Loaded,
        player: Option<PlayerId>,
    ) -> Option<Showing> {
        let Loaded { game, names, edition, .. } = loaded;
        let (id, version) = (game.id(), game.version());
        if std::mem::replace(&mut self.version, version) == version {
            return None;
        }
        let view = edition.view(game, names, Onlooker { player, seat: self.seat }, room.moment(game))?;
        let before = if self.wants_patches { self.sent.replace(view.clone()) } else { None };
        let patch = before.map(|before| edition.patch(&before, &view));
        loaded.note_reader();
        Some(Showing { id, version, is_patch: patch.is_some(), parts: patch.unwrap_or(view) })
    }
}
