use std::sync::Arc;

use tapete_domain::matches::{self, NewMatch, Occasion, Summary};
use tapete_domain::tournaments::MatchResult;
use tapete_domain::{MatchId, PlayerId, Seed};
use tapete_protocol::{Problem, ProblemCode};

use crate::kernel::{Admitted, Command, Label, Sender};
use crate::matches::Matches;
use crate::matches::form::Form;

/// The server founds a match itself, with those who are invited already in their seats. Sent again, from any node,
/// it changes nothing. It meets no quota, and enters the ledger however it ends.
pub struct FoundMatch {
    pub id: MatchId,
    pub occasion: Occasion,
    /// Whose content it may use, and who can turn its chat off.
    pub host: PlayerId,
    /// A script must be pinned already.
    pub request: NewMatch,
}

impl Command for FoundMatch {
    type Room = Matches;
    type Reply = Summary;

    fn label(&self) -> Label {
        Label { name: "found_match", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Matches>) -> Result<Summary, Problem> {
        let Self { id, occasion, host, request } = self;
        if let Some(earlier) = room.current_if_any(id).await? {
            return Ok(earlier.lock().game.summary());
        }
        let _turn = room.turn_to_rule(&request.setup).await;
        let (content, matches) = (room.catalogue.content_to_host(&request, host).await?, room.clone());
        let found = move || {
            let seed = Seed::from_random(matches.kernel.entropy.secret());
            request.founding_commit(
                occasion,
                host,
                seed,
                matches.surroundings(&content, Form::default(), None),
            )
        };
        let first = room.kernel.blocking(found).await??;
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

    /// Comes before saying that something does not exist.
    pub(crate) async fn confirm_store_is_current(&self) -> Result<(), Problem> {
        Ok(self.store.confirm_current().await?)
    }
}
