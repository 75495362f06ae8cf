use std::sync::Arc;

use tapete_domain::PlayerId;
use tapete_domain::games::GameKey;
use tapete_domain::matches::{Status, Summary};
use tapete_protocol::{ListedMatch, MatchList, Problem};

use crate::kernel::{Caller, PageRequest, cursor};
use crate::matches::Matches;
use crate::matches::names::NameBook;
use crate::matches::ports::{Position, Scope, SummaryFilter};

#[derive(Clone, Debug, Default)]
pub struct MatchQuery {
    pub status: Option<Status>,
    pub game: Option<GameKey>,
    pub page: PageRequest,
}

impl Matches {
    pub async fn public_matches(&self, query: MatchQuery) -> Result<MatchList, Problem> {
        self.list(Scope::Public, query).await
    }

    /// The matches that the caller created or sits in.
    pub async fn own_matches(
        self: &Arc<Self>,
        caller: &Caller,
        query: MatchQuery,
    ) -> Result<MatchList, Problem> {
        let player = caller.player()?.id;
        let is_of_running = query.status == Some(Status::Playing);
        let mut list = self.list(Scope::Player(player), query).await?;
        for listed in list.items.iter_mut().filter(|listed| listed.status == Status::Playing) {
            let live = self.current(listed.id).await?;
            let game = &live.lock().game;
            (listed.awaits_you, listed.paused) = (game.awaits(player), game.paused());
        }
        if is_of_running {
            list.items.sort_by_key(|listed| !listed.awaits_you);
        }
        Ok(list)
    }

    /// As they stand after all that this node has done: people expect to find what they did a moment ago.
    pub(crate) async fn summaries(
        &self,
        filter: SummaryFilter,
        limit: usize,
    ) -> Result<Vec<Summary>, Problem> {
        Ok(self.projector.list(&*self.store, filter, limit).await?)
    }

    /// All of them, newest first, so the status must be an unfinished one.
    pub(crate) async fn matches_of(
        &self,
        player: PlayerId,
        status: Status,
        game: Option<GameKey>,
    ) -> Result<Vec<Summary>, Problem> {
        let filter = SummaryFilter { scope: Scope::Player(player), status: Some(status), game, before: None };
        self.summaries(filter, i32::MAX as usize).await
    }

    async fn list(
        &self,
        scope: Scope,
        MatchQuery { status, game, page }: MatchQuery,
    ) -> Result<MatchList, Problem> {
        let limit = page.limit(50, 200)?;
        let before = page.after_time()?.map(|(created_at, id)| Position { created_at, id });
        let filter = SummaryFilter { scope, status, game, before };
        let mut summaries = self.summaries(filter, limit + 1).await?;
        let has_more = summaries.len() > limit;
        summaries.truncate(limit);
        let next = summaries.last().filter(|_| has_more).map(|last| cursor((last.created_at, last.id)));
        if let Scope::Public = scope {
            summaries.retain(|summary| !summary.is_by_invitation());
        }

        let seats = summaries.iter().flat_map(|summary| summary.holders().map(|holder| (summary.id, holder)));
        let names = self.fetch_names(seats.collect()).await?;
        Ok(MatchList { next, items: summaries.into_iter().map(|summary| listed(summary, &names)).collect() })
    }
}

fn listed(summary: Summary, names: &NameBook) -> ListedMatch {
    let seats = summary.seat_views(names);
    let Summary {
        id,
        status,
        setup,
        best_of,
        turn_seconds,
        forfeit_on_timeout,
        origin,
        visibility,
        practice,
        created_at,
        result,
        ..
    } = summary;
    ListedMatch {
        id,
        status,
        setup,
        seats,
        best_of,
        turn_seconds,
        forfeit_on_timeout,
        origin,
        visibility,
        practice,
        created_at,
        awaits_you: false,
        paused: None,
        result,
    }
}
