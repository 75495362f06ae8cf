//! A tournament's view, which is built once for all its readers.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use tapete_domain::matches::Names;
use tapete_domain::tournaments::{Tournament, TournamentView};
use tapete_domain::{MatchId, Name, PlayerId, TournamentId};
use tapete_protocol::{PairingList, Player, Problem};

use super::Tournaments;
use super::execution::Live;
use crate::kernel::{Caller, PageRequest};

const MAX_PAIRINGS: usize = 1_000;

#[derive(Clone)]
pub(super) struct Shown {
    pub tournament: Arc<Tournament>,
    pub common: Arc<TournamentView>,
    names: Arc<Roster>,
}

struct Roster {
    players: HashMap<PlayerId, Player>,
    /// The count of changes to names, and of entrants, at which it was read.
    stamp: (u64, usize),
}

impl Names for Roster {
    fn of_player(&self, player: PlayerId) -> Option<&Name> {
        self.players.get(&player).map(|it| &it.name)
    }

    fn is_program(&self, player: PlayerId) -> bool {
        self.players.get(&player).is_some_and(|it| it.program)
    }

    fn of_local(&self, _: MatchId, _: u8) -> Option<&Name> {
        None
    }
}

impl Tournaments {
    pub(super) async fn shown(&self, live: &Live) -> Result<Shown, Problem> {
        let mut shown = live.shown.lock().await;
        let tournament = live.tournament();
        let ids = Vec::from_iter(tournament.players());
        let stamp = (self.roster.load(Ordering::SeqCst), ids.len());
        let names = match shown.clone().filter(|it| it.names.stamp == stamp) {
            Some(shown) if shown.common.version == tournament.version() => return Ok(shown),
            Some(shown) => shown.names,
            None => {
                let players = self.players.find(&ids).await?.into_iter().map(|player| (player.id, player));
                Arc::new(Roster { players: players.collect(), stamp })
            }
        };
        Ok(shown.insert(Shown { common: Arc::new(tournament.view(&*names)), tournament, names }).clone())
    }

    pub(super) async fn view(
        &self,
        live: &Live,
        player: Option<PlayerId>,
    ) -> Result<TournamentView, Problem> {
        let Shown { tournament, common, .. } = self.shown(live).await?;
        Ok(tournament.view_for(&common, player, self.kernel.clock.now()))
    }

    pub async fn check_exists(&self, id: TournamentId) -> Result<(), Problem> {
        self.open(id).await.map(drop)
    }

    pub async fn see(&self, caller: &Caller, id: TournamentId) -> Result<TournamentView, Problem> {
        self.view(&*self.current(id).await?, caller.player_id()).await
    }

    pub async fn pairings(
        &self,
        id: TournamentId,
        round: Option<u16>,
        page: PageRequest,
    ) -> Result<PairingList, Problem> {
        let tournament = self.current(id).await?.tournament();
        let read = |cursor: &str| {
            cursor.split('.').map(|it| it.parse().ok()).collect::<Option<Vec<u16>>>()?.try_into().ok()
        };
        let (limit, after) = (page.limit(MAX_PAIRINGS, MAX_PAIRINGS)?, page.after::<[u16; 3]>(read)?);
        let mut rest = tournament
            .pairings()
            .filter(|(place, it)| Some(*place) > after && round.is_none_or(|round| round == it.round));
        let (places, items): (Vec<_>, _) = rest.by_ref().take(limit).unzip();
        let next = rest.next().and(places.last()).map(|[round, table, leg]| format!("{round}.{table}.{leg}"));
        Ok(PairingList { items, next })
    }
}
