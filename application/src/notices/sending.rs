//! From a player's being wanted to their notice. Nothing here holds up a move.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};
use tapete_domain::games::Setup;
use tapete_domain::matches::{Match, Summons};
use tapete_domain::{Language, MatchId, Need, PlayerId};
use tapete_protocol::Problem;

use super::ports::{Delivery, PushMessage};
use super::{Notices, Subscription};
use crate::kernel::Signal;

/// Time for a page that is loading to open its socket.
const TIME_TO_LOOK: Duration = Duration::from_secs(2);
const TIME_FOR_OTHER_NODES: Duration = Duration::from_secs(2);
/// A turn that comes back from a pause is told again only after this, so that pausing rings nobody.
const QUIET_TIME: Duration = Duration::from_hours(1);
const SHORTEST_LIFE: Duration = Duration::from_mins(5);
const LONGEST_LIFE: Duration = Duration::from_hours(7 * 24);

/// Asks the other nodes whether a player is looking.
#[derive(Serialize, Deserialize)]
pub(super) struct Sought {
    notice: u64,
    player: PlayerId,
}

impl Signal for Sought {
    const NAME: &str = "sought";
}

#[derive(Serialize, Deserialize)]
pub(super) struct Noticed {
    pub notice: u64,
}

impl Signal for Noticed {
    const NAME: &str = "noticed";
}

/// All that a notice says. None of it is of the table, so it can hold no secret.
struct Notice {
    id: MatchId,
    summons: Summons,
    setup: Setup,
    /// The match's creator.
    name: String,
    life: Duration,
}

impl Notices {
    pub(super) fn hear(self: &Arc<Self>, game: &Match, player: PlayerId, summons: Summons) {
        if !self.subscribers.lock().contains(&player) {
            return;
        }
        let (room, Ok(place)) = (self.clone(), self.under_way.clone().try_acquire_owned()) else { return };
        let (id, moves_made) = (game.id(), game.moves_made_by(player));
        // A failure is logged already.
        self.kernel
            .tasks
            .spawn(async move { _ = (room.notify(id, player, summons, moves_made).await, place) });
    }

    pub(super) fn answer(self: &Arc<Self>, Sought { notice, player }: Sought) {
        if self.matches.is_looking(player) {
            let kernel = self.kernel.clone();
            self.kernel.tasks.spawn(async move { _ = kernel.signal(Noticed { notice }).await });
        }
    }

    async fn notify(
        &self,
        id: MatchId,
        player: PlayerId,
        summons: Summons,
        moves_made: u32,
    ) -> Result<(), Problem> {
        tokio::time::sleep(TIME_TO_LOOK).await;
        if self.matches.is_looking(player) || self.is_looking_elsewhere(player).await {
            return Ok(());
        }
        let live = self.matches.current(id).await?;
        let (setup, creator, turn_seconds) = match &live.lock().game {
            // Whoever has moved meanwhile has seen this turn, and a later one has a notice of its own.
            game if game.still_summons(player, summons)
                && game.moves_made_by(player) == moves_made
                && self.is_news(game, player, summons) =>
            {
                (game.setup().clone(), game.creator(), game.turn_seconds())
            }
            _ => return Ok(()),
        };
        let life = match Duration::from_secs(turn_seconds.into()) {
            Duration::ZERO => LONGEST_LIFE,
            clock => clock.max(SHORTEST_LIFE),
        };
        let name =
            self.players.find(&[creator]).await?.pop().map(|it| it.name.to_string()).unwrap_or_default();
        let (notice, all) = (Notice { id, summons, setup, name, life }, self.subscriptions_of(player).await?);
        let sendings = Vec::from_iter(all.iter().map(|subscription| self.send(&notice, subscription)));
        futures_util::future::join_all(sendings).await.into_iter().collect()
    }

    /// It notes the call, too. The match's lock is held.
    fn is_news(&self, game: &Match, player: PlayerId, summons: Summons) -> bool {
        let own = game.prompted_players().find(|&(_, awaited)| awaited == player && summons == Summons::Turn);
        let (Some((prompt, _)), now) = (own, self.kernel.clock.now()) else { return true };
        let is_told = self
            .called
            .get(&(game.id(), player))
            .is_some_and(|(told, at)| told == prompt && now.since(at) < QUIET_TIME);
        if !is_told {
            self.called.insert((game.id(), player), (prompt, now));
        }
        !is_told
    }

    /// A signal that is lost costs a notice too many, and never one too few.
    async fn is_looking_elsewhere(&self, player: PlayerId) -> bool {
        if !self.kernel.shares_store {
            return false;
        }
        let notice = self.kernel.entropy.number();
        self.unnoticed.lock().insert(notice);
        _ = self.kernel.signal(Sought { notice, player }).await;
        tokio::time::sleep(TIME_FOR_OTHER_NODES).await;
        !self.unnoticed.lock().remove(&notice)
    }

    async fn send(&self, notice: &Notice, subscription: &Subscription) -> Result<(), Problem> {
        let Subscription { token, target, .. } = subscription;
        match self.players.bearers(token.parse().ok().as_slice()).await?.pop() {
            None => return Ok(self.drop_subscription(subscription).await?),
            Some(bearer) if bearer.banned => return Ok(()),
            Some(_) => {}
        }
        let Notice { id, summons, life, .. } = *notice;
        let (text, language) = (self.text_of(notice, target.language).await?, target.language);
        let payload = json!({"kind": summons, "match": id, "language": language, "text": text});
        // Whoever has a match's id can watch it, so the service gets only a hash.
        let topic = hex::encode(&Sha256::digest(format!("{}{id}", target.keys.auth))[..16]);
        let message = PushMessage { payload: payload.to_string().into(), topic, life };
        match self.service.send(&self.secret, target, message).await {
            Delivery::Taken => {}
            Delivery::Gone => self.drop_subscription(subscription).await?,
            Delivery::Failed(cause) => tracing::warn!("a notice was not sent: {cause}"),
        }
        Ok(())
    }

    async fn text_of(&self, notice: &Notice, language: Language) -> Result<Option<String>, Problem> {
        let game = match notice.setup.need() {
            Some(Need::Script(hash)) => self
                .scripts
                .program(hash)
                .await?
                .map(|it| it.manifest.words.word(language, "name").to_owned()),
            _ => (self.wording)(language, &format!("{}-name", notice.setup.game()), &[]),
        };
        let id = match notice.summons {
            Summons::Turn => "elsewhere-awaits",
            Summons::Challenge => "challenge-received",
            Summons::Round => "elsewhere-round",
        };
        Ok((self.wording)(language, id, &[("game", &game.unwrap_or_default()), ("name", &notice.name)]))
    }
}
