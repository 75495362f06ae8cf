//! How tournaments are found. A head and an entry are written before the commit that they stand for, so a crash
//! between the two can hide no tournament from the director or from its players.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tapete_domain::matches::{Nameless, Status, Visibility};
use tapete_domain::tournaments::{Command, Surroundings, Tournament};
use tapete_domain::{PlayerId, Timestamp, TournamentId};
use tapete_protocol::{ListedTournament, Problem, TournamentList};
use tokio::sync::MutexGuard;

use super::Tournaments;
use crate::kernel::{Caller, Collection, Document, Filter, PageRequest, newest_first};

/// After this, a head with no log is what a creation that failed has left.
const LONGEST_CREATION: Duration = Duration::from_mins(10);
const ENTRIES_LISTED: usize = 1_000;

/// What lists show of a tournament, as of a version.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Head {
    #[serde(flatten)]
    listed: ListedTournament,
    version: u32,
    /// Its status, until it is over and the director has nothing left to do.
    open: Option<Status>,
}

impl Document for Head {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("tournaments", &["id"]).indexed_by(&["open", "visibility", "host_id"]);
}

/// A player hosts a tournament, or has entered it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    player_id: PlayerId,
    tournament: TournamentId,
    created_at: Timestamp,
}

impl Document for Entry {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("tournament_entries", &["player_id", "tournament"])
            .erased_with(&["player_id"]);
}

impl Head {
    fn of(tournament: &Tournament) -> Self {
        let view = tournament.view(&Nameless);
        let listed = ListedTournament {
            id: view.id,
            name: view.name,
            format: view.format,
            status: view.status,
            host_id: view.host_id,
            setups: view.setups,
            visibility: view.visibility,
            created_at: view.created_at,
            starts_at: view.starts_at,
            round: view.round,
            rounds: view.rounds,
            entrants: view.standings.len(),
        };
        Self { listed, version: view.version, open: (!view.status.is_over()).then_some(view.status) }
    }
}

impl Tournaments {
    pub(super) async fn list_new(&self, tournament: &Tournament) -> Result<(), Problem> {
        self.kernel.documents.swap(None, &Head::of(tournament)).await?;
        self.enter(tournament.host(), tournament).await
    }

    /// For a player who is about to join, unless they will be refused.
    pub(super) async fn list_for(
        &self,
        player: PlayerId,
        tournament: &Tournament,
        join: &Command,
    ) -> Result<(), Problem> {
        let world =
            Surroundings { now: self.kernel.clock.now(), ratings: Default::default(), idle: Duration::MAX };
        if tournament.decide(join, &world)?.is_some() { self.enter(player, tournament).await } else { Ok(()) }
    }

    async fn enter(&self, player_id: PlayerId, tournament: &Tournament) -> Result<(), Problem> {
        let entry = Entry { player_id, tournament: tournament.id(), created_at: self.kernel.clock.now() };
        Ok(self.kernel.documents.put(&entry).await?)
    }

    pub(super) async fn update_head(&self, tournament: &Tournament) -> Result<(), Problem> {
        let (documents, new) = (&self.kernel.documents, Head::of(tournament));
        loop {
            // One that cannot be read is made anew.
            let Ok(old) = documents.get_to_swap::<Head>(tournament.id()).await else {
                return Ok(documents.put(&new).await?);
            };
            let is_current = old
                .as_ref()
                .is_some_and(|it| it.document.version >= new.version || it.document.listed == new.listed);
            if is_current || documents.swap(old, &new).await? {
                return Ok(());
            }
        }
    }

    pub(super) async fn forget_if_stillborn(&self, id: TournamentId) -> Result<(), Problem> {
        let head = self.kernel.documents.get::<Head>(id).await?;
        if head.is_some_and(|it| self.kernel.clock.now().since(it.listed.created_at) > LONGEST_CREATION) {
            self.kernel.documents.delete::<Head>(Filter::key(id)).await?;
        }
        Ok(())
    }

    pub(super) async fn with_status(&self, status: Status) -> Result<Vec<TournamentId>, Problem> {
        let keys = self.kernel.documents.keys::<Head>(Filter::is("open", status.as_str())).await?;
        Ok(keys.iter().filter_map(|key| key.parse().ok()).collect())
    }

    /// Waiting ones first, since one of them may start meanwhile.
    pub(super) async fn unfinished(&self) -> Result<Vec<TournamentId>, Problem> {
        Ok([self.with_status(Status::Waiting).await?, self.with_status(Status::Playing).await?].concat())
    }

    /// Hold the answer until the new tournament has its head.
    pub(super) async fn admit_to_quota(
        &self,
        host: PlayerId,
        new: TournamentId,
    ) -> Result<Vec<MutexGuard<'_, ()>>, Problem> {
        if !self.kernel.config.rate_limits {
            return Ok(Vec::new());
        }
        self.kernel.storage.check(host)?;
        let (turn, limit) =
            (self.quota_locks.lock(&[host]).await, self.kernel.config.limits.unfinished_tournaments);
        let hosted = self.kernel.documents.find::<Head>(Filter::is("host_id", host)).await?;
        if hosted.iter().filter(|head| head.open.is_some() && head.listed.id != new).count() < limit.value {
            return Ok(turn);
        }
        Err(limit.reached(
            "too_many_tournaments",
            format!("you host too many unfinished tournaments ({limit}); finish one"),
        ))
    }

    pub async fn public_tournaments(
        &self,
        status: Option<Status>,
        page: PageRequest,
    ) -> Result<TournamentList, Problem> {
        let filter = match status.filter(|status| !status.is_over()) {
            Some(status) => Filter::is("open", status.as_str()),
            None => Filter::is("visibility", "public"),
        };
        let mut heads = self.kernel.documents.find::<Head>(filter).await?;
        heads.retain(|head| head.listed.visibility == Visibility::Public);
        page_of(heads, status, &page)
    }

    /// Those that the caller hosts or has entered.
    pub async fn own_tournaments(
        &self,
        caller: &Caller,
        status: Option<Status>,
        page: PageRequest,
    ) -> Result<TournamentList, Problem> {
        let documents = &self.kernel.documents;
        let mut entries = documents.find::<Entry>(Filter::is("player_id", caller.player()?.id)).await?;
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.created_at));
        if status.is_some_and(|status| !status.is_over()) && !entries.is_empty() {
            let unfinished = self.unfinished().await?;
            entries.retain(|entry| unfinished.contains(&entry.tournament));
        }
        let mut heads = Vec::new();
        for entry in entries.iter().take(ENTRIES_LISTED) {
            heads.extend(documents.find::<Head>(Filter::key(entry.tournament)).await?);
        }
        page_of(heads, status, &page)
    }
}

fn page_of(heads: Vec<Head>, status: Option<Status>, page: &PageRequest) -> Result<TournamentList, Problem> {
    let (limit, after, place) =
        (page.limit(50, 200)?, page.after_time()?, |it: &ListedTournament| (it.created_at, it.id));
    let mut listed = Vec::from_iter(heads.into_iter().map(|head| head.listed));
    listed.retain(|it| status.is_none_or(|status| status == it.status));
    listed.sort_by_key(place);
    let (items, next) = newest_first(listed.into_iter(), place, after, limit);
    Ok(TournamentList { items, next })
}
