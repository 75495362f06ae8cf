//! Whom a player will not hear. The other is never told.

use tapete_domain::PlayerId;
use tapete_domain::matches::{self, Status};
use tapete_protocol::{MuteList, Problem, ProblemCode};

use super::Talk;
use crate::kernel::{Admitted, Caller, Command, Filter, Label, Room, Sender, StoreResult};
use crate::matches::Oversee;
use crate::players::Mute;

pub struct SetMuted {
    pub speaker: PlayerId,
    pub is_muted: bool,
}

impl Command for SetMuted {
    type Room = Talk;
    type Reply = MuteList;

    fn label(&self) -> Label {
        Label { name: if self.is_muted { "mute" } else { "unmute" }, sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Talk>) -> Result<MuteList, Problem> {
        let listener = caller.player()?.id;
        if self.is_muted {
            room.mute(listener, self.speaker).await?;
            room.decline_challenges(listener, self.speaker).await?;
        } else {
            room.unmute(listener, self.speaker).await?;
        }
        room.mutes(&caller).await
    }
}

impl Talk {
    async fn mute(&self, listener: PlayerId, speaker: PlayerId) -> Result<(), Problem> {
        if self.players.find(&[speaker]).await?.is_empty() {
            return Err(Problem::no_such_player());
        }
        if speaker == listener {
            return Err(ProblemCode::InvalidRequest.because("you cannot mute yourself"));
        }
        let (_turn, limit) = (self.mute_locks.lock(&[listener]).await, self.kernel.config.limits.mutes);
        if self.muted_by(listener).await?.contains(&speaker) {
            return Ok(());
        }
        self.kernel.documents.put(&Mute { player_id: listener, muted_id: speaker }).await?;
        // Counting afterwards holds the limit against requests that overlap on other nodes too.
        if self.kernel.config.rate_limits && self.muted_by(listener).await?.len() > limit.value {
            self.unmute(listener, speaker).await?;
            let detail = format!("you have muted as many players as one can ({limit}); unmute one");
            return Err(limit.reached("too_many_mutes", detail));
        }
        Ok(())
    }

    async fn decline_challenges(&self, player: PlayerId, from: PlayerId) -> Result<(), Problem> {
        let waiting = self.matches.matches_of(player, Status::Waiting, None).await?;
        for summary in
            waiting.iter().filter(|it| it.creator == from && it.challenged().any(|to| to == player))
        {
            let decline = Oversee { id: summary.id, command: matches::Command::Withdraw { player } };
            self.matches.dispatch(&Caller::SERVER, decline).await?;
        }
        Ok(())
    }

    async fn unmute(&self, listener: PlayerId, speaker: PlayerId) -> StoreResult<()> {
        self.kernel.documents.delete::<Mute>(Filter::key(format!("{listener}:{speaker}"))).await.map(drop)
    }

    pub(super) async fn muted_by(&self, listener: PlayerId) -> StoreResult<Vec<PlayerId>> {
        let mutes = self.kernel.documents.find::<Mute>(Filter::is("player_id", listener)).await?;
        Ok(mutes.iter().map(|mute| mute.muted_id).collect())
    }

    pub async fn mutes(&self, caller: &Caller) -> Result<MuteList, Problem> {
        let muted = self.muted_by(caller.player()?.id).await?;
        let mut items = self.players.find(&muted).await?;
        items.sort_by_cached_key(|player| (player.name.as_str().to_lowercase(), player.id));
        Ok(MuteList { items })
    }
}
