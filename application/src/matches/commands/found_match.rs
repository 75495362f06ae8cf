use std::sync::Arc;

use tapete_domain::games::script::Scope;
use tapete_domain::matches::{self, NewMatch, Occasion, Summary};
use tapete_domain::tournaments::MatchResult;
use tapete_domain::{MatchId, PlayerId, Seed};
use tapete_protocol::{Problem, ProblemCode};

use crate::kernel::{Admitted, Command, Label, Sender};
use crate::matches::form::Form;
use crate::matches::{Matches, summaries_in_ledger};

/// The server founds a match itself, with those who are invited already in their seats. Sent again, from any node,
/// it changes nothing. It meets no quota, and enters the ledger however it ends.
pub struct FoundMatch {
    pub id: MatchId,
    pub occasion: Occasion,
    /// Whose content it may use, and who can turn its chat off.
    pub host: PlayerId,
    /// A script must be pinned already.
    pub request: NewMatch,
    /// A fresh one if none.
    pub seed: Option<Seed>,
}

impl Command for FoundMatch {
    type Room = Matches;
    type Reply = Summary;

    fn label(&self) -> Label {
        Label { name: "found_match", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Matches>) -> Result<Summary, Problem> {
        let Self { id, occasion, host, request, seed } = self;
        if let Some(earlier) = room.current_if_any(id).await? {
            return Ok(earlier.lock().game.summary());
        }
        let scope = request.setup.script().map(|_| Scope::Fresh);
        let content = match occasion {
            // What the operator imports at noon must not change the day's questions.
            Occasion::Daily(_) => room.catalogue.shipped.clone(),
            Occasion::Tournament(_) => room.catalogue.content_to_host(&request, host).await?,
        };
        let matches = room.clone();
        let found = move || {
            let seed = seed.unwrap_or_else(|| Seed::from_random(matches.kernel.entropy.secret()));
            request.founding_commit(
                occasion,
                host,
                seed,
                matches.surroundings(&content, Form::default(), None),
            )
        };
        let first = room.labour(scope, found).await??;
        Ok(room.store_new(id, &first, None).await?.lock().game.summary())
    }
}

/// A command for a match that the server founded, or that another room has cause to give. A refusal means that there was nothing to do.
pub struct Oversee {
    pub id: MatchId,
    pub command: matches::Command,
}

impl Command for Oversee {
    type Room = Matches;
    type Reply = ();

    fn label(&self) -> Label {
        Label { name: "oversee", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Matches>) -> Result<(), Problem> {
        let outcome = async { room.execute(&room.open(self.id).await?, &self.command, None, |_| ()).await };
        outcome
            .await
            .or_else(|problem| if problem.code == ProblemCode::Unavailable { Err(problem) } else { Ok(()) })
    }
}

impl Matches {
    /// Of those of these matches that are over. One that has been set aside, or has gone, never will be.
    pub(crate) async fn results_of(self: &Arc<Self>, ids: &[MatchId]) -> Result<Vec<MatchResult>, Problem> {
        let (summaries, mut results) = (self.store.summaries(ids).await?, Vec::new());
        for &id in ids {
            results.extend(match summaries.iter().find(|summary| summary.id == id) {
                Some(summary) if summary.status.is_over() || !self.is_set_aside(id) => {
                    MatchResult::of(summary)
                }
                _ => match self.current_if_sound(id).await? {
                    Some(live) => MatchResult::of(&live.lock().game.summary()),
                    None => Some(MatchResult::void(id)),
                },
            });
        }
        Ok(results)
    }

    /// As the lists have them, or fresher. One that was pruned still has its result.
    pub(crate) async fn summaries_of(
        &self,
        ids: impl Iterator<Item = MatchId>,
    ) -> Result<Vec<Summary>, Problem> {
        let (mut found, mut others) = (Vec::new(), Vec::new());
        for id in ids {
            match self.in_memory(id) {
                Some(live) => found.push(live.lock().game.summary()),
                None => others.push(id),
            }
        }
        found.extend(summaries_in_ledger(&*self.store, &self.kernel.documents, &others).await?);
        Ok(found)
    }

    /// Never behind the store.
    pub(crate) async fn summary_if_any(self: &Arc<Self>, id: MatchId) -> Result<Option<Summary>, Problem> {
        Ok(match self.summaries_of([id].into_iter()).await?.pop() {
            Some(summary) if !summary.status.is_over() => {
                Some(self.current_if_sound(id).await?.map_or(summary, |live| live.lock().game.summary()))
            }
            settled => settled,
        })
    }

    /// Comes before saying that something does not exist.
    pub(crate) async fn confirm_store_is_current(&self) -> Result<(), Problem> {
        Ok(self.store.confirm_current().await?)
    }
}
