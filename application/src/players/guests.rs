//! Becoming a player, and changing one's name.

use tapete_domain::{Name, PlayerId};
use tapete_protocol::{Credentials, Player, Problem};

use super::{Arrival, PlayerRenamed, Players, StoredInvitation};
use crate::kernel::{Admitted, Command, Label, Sender};

pub struct RegisterGuest {
    pub name: Name,
    pub program: bool,
    /// Its code, as typed.
    pub invitation: Option<String>,
}

impl Command for RegisterGuest {
    type Room = Players;
    type Reply = Credentials;

    fn label(&self) -> Label {
        Label { name: "register_guest", sender: Sender::Newcomer }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Players>) -> Result<Credentials, Problem> {
        let Self { name, program, invitation } = self;
        room.kernel.config.limits.check_name(&name)?;
        let player = Player { id: PlayerId::from_random(room.kernel.entropy.number()), name, program };
        // First, so that nobody is in whom a ban could not trace to their invitation.
        if let Some(StoredInvitation { code, created_by, .. }) =
            room.let_in(&caller, invitation.as_deref()).await?
        {
            room.kernel
                .documents
                .put(&Arrival { player_id: player.id, code, invited_by: created_by })
                .await?;
        }
        let token = room.enrol(&player).await?;
        Ok(Credentials { player, token })
    }
}

pub struct Rename {
    pub name: Name,
}

impl Command for Rename {
    type Room = Players;
    type Reply = Player;

    fn label(&self) -> Label {
        Label { name: "rename", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Players>) -> Result<Player, Problem> {
        room.rename(Player { name: self.name, ..caller.player()?.clone() }).await
    }
}

impl Players {
    pub(super) async fn rename(&self, player: Player) -> Result<Player, Problem> {
        self.kernel.config.limits.check_name(&player.name)?;
        self.store.rename_player(&player).await?;
        self.kernel.spread(PlayerRenamed { player: player.id }).await;
        Ok(player)
    }
}
