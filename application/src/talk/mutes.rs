//! Whom a player will not hear. The other is never told.

use tapete_domain::PlayerId;

use super::MuteList;
use crate::bus::{Admitted, Label, Sender};
use crate::{App, Caller, Command, Problem, ProblemCode};

pub struct SetMuted {
    pub speaker: PlayerId,
    pub is_muted: bool,
}

impl Command for SetMuted {
    type Reply = MuteList;

    fn label(&self) -> Label {
        Label { name: if self.is_muted { "mute" } else { "unmute" }, sender: Sender::Player }
    }

    async fn handle(self, Admitted { app, caller }: Admitted) -> Result<MuteList, Problem> {
        let listener = caller.player()?.id;
        if self.is_muted {
            app.check_may_mute(listener, self.speaker).await?;
        }
        app.store.set_muted(listener, self.speaker, self.is_muted).await?;
        app.mutes(&caller).await
    }
}

impl App {
    async fn check_may_mute(&self, listener: PlayerId, speaker: PlayerId) -> Result<(), Problem> {
        if self.store.players(&[speaker]).await?.is_empty() {
            return Err(Problem::no_such_player());
        }
        if speaker == listener {
            return Err(ProblemCode::InvalidRequest.because("you cannot mute yourself"));
        }
        let (muted, limit) = (self.store.muted_by(listener).await?, self.config.limits.mutes);
        if self.config.rate_limits && muted.len() >= limit.value && !muted.contains(&speaker) {
            let detail = format!("you have muted as many players as one can ({limit}); unmute one");
            return Err(limit.reached("too_many_mutes", detail));
        }
        Ok(())
    }

    pub async fn mutes(&self, caller: &Caller) -> Result<MuteList, Problem> {
        let muted = self.store.muted_by(caller.player()?.id).await?;
        let mut items = self.store.players(&muted).await?;
        items.sort_by_cached_key(|player| (player.name.as_str().to_lowercase(), player.id));
        Ok(MuteList { items })
    }
}
