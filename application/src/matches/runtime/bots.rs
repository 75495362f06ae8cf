//! Has bots answer their prompts.

use std::sync::Arc;
use std::time::Duration;

use tapete_domain::games::script::Fault;
use tapete_domain::matches::{BotTurn, Command, Hint, PromptId, Refusal};
use tapete_protocol::{Problem, ProblemCode};
use tokio::time::Instant;

use super::memory::{LiveMatch, Loaded};
use crate::kernel::{Caller, RETRY_DELAY, Room};
use crate::matches::Matches;
use crate::matches::commands::BotMove;

const MAX_FAULTS: u8 = 3;

/// How long asking for a match counts as looking at it.
const A_LOOK_LASTS: Duration = Duration::from_mins(1);
/// After this, a table that another node keeps is taken to be resting there.
const STALLED_AFTER: Duration = Duration::from_secs(5);

impl Loaded {
    pub(super) fn forget_answered_prompts(&mut self) {
        self.thinking.retain(|&prompt| self.game.bot_prompts().any(|awaited| awaited == prompt));
    }
}

impl Matches {
    /// The search, to be run in the thinking pool. It gives nothing if the match has gone on by then.
    pub(crate) async fn search(
        &self,
        live: Arc<LiveMatch>,
        turn: BotTurn,
    ) -> impl FnOnce() -> Result<Result<Hint, Fault>, Refusal> + use<> {
        // A bot that cannot reach the store does without, rather than hold its match up.
        let content = self
            .catalogue
            .content_for(turn.need(), None)
            .await
            .unwrap_or_else(|_| self.catalogue.shipped.clone());
        let entropy = self.kernel.entropy.clone();
        move || {
            let is_wanted = live.lock().game.still_awaits(&turn);
            is_wanted.then(|| turn.think(&content, entropy.number())).ok_or(Refusal::StalePrompt)
        }
    }

    pub(super) fn wake_bots(self: &Arc<Self>, live: &Arc<LiveMatch>, loaded: &mut Loaded) {
        loaded.forget_answered_prompts();
        if loaded.game.needs_audience() && !self.is_looked_at(loaded) {
            return;
        }
        let awaited: Vec<PromptId> = loaded.game.bot_prompts().collect();
        for &prompt in awaited.iter().filter(|prompt| !loaded.thinking.contains(prompt)) {
            if let Some(turn) = loaded.game.bot_turn(prompt) {
                self.kernel.tasks.spawn(play(self.clone(), live.clone(), turn));
            }
        }
        loaded.thinking = awaited;
    }

    fn is_looked_at(&self, loaded: &Loaded) -> bool {
        self.kernel.clock.now().since(loaded.looked_at) < A_LOOK_LASTS || !self.audience(loaded).is_empty()
    }

    /// Someone has asked for the match.
    pub(crate) fn note_look(self: &Arc<Self>, live: &Arc<LiveMatch>) {
        live.lock().looked_at = self.kernel.clock.now();
        self.wake_if_resting(live);
    }

    pub(crate) fn wake_if_resting(self: &Arc<Self>, live: &Arc<LiveMatch>) {
        let mut loaded = live.lock();
        let has_stalled = || self.kernel.clock.now().since(loaded.game.changed_at()) > STALLED_AFTER;
        if loaded.game.needs_audience()
            && (self.nodes.keeps(live.id, loaded.game.last_commit()) || has_stalled())
        {
            self.wake_bots(live, &mut loaded);
        }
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
    let (creator, has_no_stakes) = {
        let game = &live.lock().game;
        (game.creator(), game.has_no_stakes())
    };
    while has_no_stakes && room.kernel.storage.check(creator).is_err() && live.lock().game.still_awaits(&turn)
    {
        tokio::time::sleep(RETRY_DELAY).await;
    }
    let prompt = turn.prompt();
    let answer = room.kernel.think_for_bot(creator, room.search(live.clone(), turn).await).await??;
    if let Some(time) = ready_at {
        tokio::time::sleep_until(time).await;
    }
    let command = match answer {
        Ok(Hint { prompt, chosen }) => Command::BotMove { prompt, chosen },
        Err(fault) => Command::BotFailed { prompt, fault },
    };
    room.dispatch(&Caller::SERVER, BotMove { live: live.clone(), command }).await
}
