use std::time::Duration;

use tapete_domain::MatchId;
use tapete_domain::matches::{MatchView, Refusal, Retry};
use tapete_protocol::{Problem, ProblemCode};

use crate::kernel::{Admitted, Command, Label, Sender};
use crate::matches::form::Form;
use crate::matches::{AppendError, Matches};

/// Makes a practice match that stands as a finished one did before one of its moves.
pub struct RetryMove {
    pub of: MatchId,
    pub version: u32,
    /// Sending the same request under the same key again gives the same match.
    pub idempotency_key: Option<String>,
}

impl Command for RetryMove {
    type Room = Matches;
    type Reply = MatchView;

    fn label(&self) -> Label {
        Label { name: "retry", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Matches>) -> Result<MatchView, Problem> {
        let (Self { of, version, idempotency_key }, player) = (self, caller.player()?.id);
        let summary = room.summary_to_replay(of).await?;
        room.check_may_replay(&caller, &summary).await?;
        if summary.sealed_until(room.kernel.clock.now()).is_some() {
            return Err(Refusal::Sealed.into());
        }
        if !summary.setup.game().has_reviews() {
            return Err(Refusal::Because("cannot_retry", "this game has no moves to try again").into());
        }
        // The operator may have taken a script off.
        room.pin(&summary.setup).await?;
        let fresh_id = MatchId::from_random(room.kernel.entropy.number());
        let id = room
            .players
            .claim_id(player, idempotency_key.as_deref(), &("retry", of, version), fresh_id)
            .await?;
        let earlier = if id == fresh_id { None } else { room.current_if_any(id).await? };
        if earlier.is_none() {
            // Before the work, so that a refusal costs nothing.
            drop(room.admit_to_quota(player).await?);
        }

        let turn = room.reviews.turns.take(caller.address).await;
        let content = room.catalogue.content_for(summary.setup.need(), Some(id)).await?;
        let (log, matches) = (room.opening_of(of).await?, room.clone());
        let play = move || {
            Retry { version, player }.play(id, &log, || matches.surroundings(&content, Form::default(), None))
        };
        let (game, commits) = room.kernel.blocking(play).await??;
        drop(turn);
        match earlier.map(|live| live.lock().game.version() >= game.version()) {
            Some(true) => return room.see_match(&caller, id, None).await,
            Some(false) => {
                return Err(
                    Refusal::Because("cannot_retry", "that request was cut short; use another key").into()
                );
            }
            None => {}
        }
        let (names, within_quota) = (room.names_in(&game).await?, room.admit_to_quota(player).await?);
        for commit in &commits {
            match room.append(id, commit).await {
                Ok(()) => room.charge(&game, commit),
                Err(AppendError::Store(error)) => return Err(error.into()),
                Err(AppendError::Taken) => {
                    return Err(ProblemCode::Unavailable
                        .because("the match is being created; ask again")
                        .retry_in(Duration::ZERO));
                }
            }
        }
        room.admit_new(game, names).await?;
        drop(within_quota);
        room.see_match(&caller, id, None).await
    }
}
