//! Has bots answer their prompts.

use std::sync::Arc;

use tapete_domain::matches::{BotTurn, Hint, PromptId, Refusal};
use tapete_protocol::{Problem, ProblemCode};
use tokio::time::Instant;

use super::memory::{LiveMatch, Loaded};
use crate::kernel::{Caller, RETRY_DELAY, Room};
use crate::matches::Matches;
use crate::matches::commands::BotMove;

const MAX_FAULTS: u8 = 3;

impl Matches {
    /// Gives `stale_prompt` if the match has gone on by the time that a thread is free.
    pub(crate) async fn think(
        self: &Arc<Self>,
        live: Arc<LiveMatch>,
        turn: BotTurn,
    ) -> Result<Hint, Problem> {
        // A bot that cannot reach the store does without, rather than hold its match up.
        let content =
            self.catalogue.content_for(turn.need()).await.unwrap_or_else(|_| self.catalogue.shipped.clone());
        let entropy = self.kernel.entropy.clone();
        let search = move || {
            let is_wanted = live.lock().game.still_awaits(&turn);
            is_wanted.then(|| turn.think(&content, entropy.number()))
        };
        Ok(self.kernel.in_thinking_pool(search).await?.ok_or(Refusal::StalePrompt)?)
    }

    pub(super) fn wake_bots(self: &Arc<Self>, live: &Arc<LiveMatch>, loaded: &mut Loaded) {
        let awaited: Vec<PromptId> = loaded.game.bot_prompts().collect();
        loaded.thinking.retain(|prompt| awaited.contains(prompt));
        if !self.nodes.keeps(live.id, loaded.game.last_commit()) {
            return;
        }
        for &prompt in awaited.iter().filter(|prompt| !loaded.thinking.contains(prompt)) {
            if let Some(turn) = loaded.game.bot_turn(prompt) {
                self.kernel.tasks.spawn(play(self.clone(), live.clone(), turn));
            }
        }
        loaded.thinking = awaited;
    }
}

async fn play(room: Arc<Matches>, live: Arc<LiveMatch>, mut turn: BotTurn) {
    let delay = turn.delay(room.kernel.entropy.number());
    let ready_at = (!delay.is_zero()).then(|| Instant::now() + delay);
    let mut faults = 0;
    while let Err(problem) = attempt(&room, &live, turn.clone(), ready_at).await {
        match problem.code {
            ProblemCode::Unavailable => tokio::time::sleep(RETRY_DELAY).await,
            // The match went on, or was paused, while the bot thought.
            ProblemCode::StalePrompt | ProblemCode::WrongStatus => return,
            _ if faults == MAX_FAULTS => return,
            _ => {
                // A bot has no deadline, so a fault in its search would hold the match up for good.
                tracing::error!(id = %live.id, "a bot failed to move: {problem}");
                (turn, faults) = (turn.made_easy(), faults + 1);
            }
        }
    }
}

async fn attempt(
    room: &Arc<Matches>,
    live: &Arc<LiveMatch>,
    turn: BotTurn,
    ready_at: Option<Instant>,
) -> Result<(), Problem> {
    let answer = room.think(live.clone(), turn).await?;
    if let Some(time) = ready_at {
        tokio::time::sleep_until(time).await;
    }
    room.dispatch(&Caller::SERVER, BotMove { live: live.clone(), answer }).await
}
