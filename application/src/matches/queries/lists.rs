use std::sync::Arc;

use tapete_domain::games::GameId;
use tapete_domain::matches::{Occasion, Status, Summary};
use tapete_domain::{MatchId, PlayerId};
use tapete_protocol::{ListedMatch, MatchList, Problem};

use crate::kernel::{Caller, PageRequest, cursor};
use crate::matches::Matches;
use crate::matches::names::NameBook;
use crate::matches::ports::{Position, Scope, SummaryFilter};

const PLACES_IN_THE_LOBBY: usize = 3;
const LOBBY_PAGE: usize = 100;
const MAX_LOBBY_PAGES: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct MatchQuery {
    pub status: Option<Status>,
    pub game: Option<GameId>,
    pub page: PageRequest,
}

impl Matches {
    pub async fn public_matches(&self, query: MatchQuery) -> Result<MatchList, Problem> {
        self.list(Scope::Public, query).await
    }

    /// The matches that the caller created, sits in or is challenged to.
    pub async fn own_matches(
        self: &Arc<Self>,
        caller: &Caller,
        query: MatchQuery,
    ) -> Result<MatchList, Problem> {
        let player = caller.player()?.id;
        let is_of_running = query.status == Some(Status::Playing);
        let mut list = self.list(Scope::Player(player), query).await?;
        for listed in list.items.iter_mut().filter(|listed| listed.status == Status::Playing) {
            if let Some(live) = self.current_if_sound(listed.id).await? {
                let game = &live.lock().game;
                (listed.awaits_you, listed.paused) = (game.awaits(player), game.paused());
            }
        }
        list.items.retain(|listed| self.may_list(listed.id, listed.status));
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
        game: Option<GameId>,
    ) -> Result<Vec<Summary>, Problem> {
        let filter = SummaryFilter { scope: Scope::Player(player), status: Some(status), game, before: None };
        let mut summaries = self.summaries(filter, i32::MAX as usize).await?;
        summaries.retain(|summary| self.may_list(summary.id, status));
        Ok(summaries)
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
            summaries.retain(|summary| self.may_show_to_all(summary));
        }

        let is_challenge =
            |it: &Summary| it.challenged().any(|to| matches!(scope, Scope::Player(own) if own == to));
        let challenges = Vec::from_iter(summaries.iter().map(is_challenge));
        let mut items = self.with_names(summaries).await?;
        items.iter_mut().zip(challenges).for_each(|(listed, is_so)| listed.challenges_you = is_so);
        Ok(MatchList { next, items })
    }

    /// The newest public ones, but only a few of each creator's.
    pub(crate) async fn lobby_matches(
        &self,
        status: Status,
        limit: usize,
    ) -> Result<Vec<ListedMatch>, Problem> {
        let mut filter =
            SummaryFilter { scope: Scope::Public, status: Some(status), game: None, before: None };
        let mut shown = Vec::<Summary>::new();
        for _ in 0..MAX_LOBBY_PAGES {
            let page = self.summaries(filter, LOBBY_PAGE).await?;
            filter.before =
                page.get(LOBBY_PAGE - 1).map(|last| Position { created_at: last.created_at, id: last.id });
            for summary in page.into_iter().filter(|summary| self.may_show_to_all(summary)) {
                let places = shown.iter().filter(|other| other.creator == summary.creator).count();
                shown.extend((places < PLACES_IN_THE_LOBBY && shown.len() < limit).then_some(summary));
            }
            if filter.before.is_none() || shown.len() == limit {
                break;
            }
        }
        self.with_names(shown).await
    }

    /// The result of a damaged match still stands.
    fn may_list(&self, id: MatchId, status: Status) -> bool {
        status.is_over() || !self.is_set_aside(id)
    }

    fn may_show_to_all(&self, summary: &Summary) -> bool {
        !summary.is_by_invitation() && self.may_list(summary.id, summary.status)
    }

    pub(crate) async fn with_names(&self, summaries: Vec<Summary>) -> Result<Vec<ListedMatch>, Problem> {
        let seats =
            summaries.iter().flat_map(|summary| summary.named_holders().map(|holder| (summary.id, holder)));
        let names = self.fetch_names(seats.collect()).await?;
        Ok(summaries.into_iter().map(|summary| listed(summary, &names)).collect())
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
        occasion,
        visibility,
        practice,
        created_at,
        result,
        ..
    } = summary;
    ListedMatch {
        id,
        status,
        script: setup.id().script,
        setup,
        seats,
        best_of,
        turn_seconds,
        forfeit_on_timeout,
        origin,
        visibility,
        practice,
        created_at,
        tournament: occasion.and_then(Occasion::tournament),
        awaits_you: false,
        challenges_you: false,
        paused: None,
        result,
    }
}
