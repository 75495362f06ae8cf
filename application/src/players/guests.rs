//! Becoming a player, and changing one's name.

use tapete_domain::{Name, PlayerId};
use tapete_protocol::{Credentials, Player, Problem};

use super::{PlayerRenamed, Players};
use crate::kernel::{Admitted, Command, Label, Sender};

pub struct RegisterGuest {
    pub name: Name,
    pub program: bool,
}

impl Command for RegisterGuest {
    type Room = Players;
    type Reply = Credentials;

    fn label(&self) -> Label {
        Label { name: "register_guest", sender: Sender::Newcomer }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Players>) -> Result<Credentials, Problem> {
        let Self { name, program } = self;
        room.kernel.config.limits.check_name(&name)?;
        let player = Player { id: PlayerId::from_random(room.kernel.entropy.number()), name, program };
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
        room.kernel.config.limits.check_name(&self.name)?;
        let player = Player { name: self.name, ..caller.player()?.clone() };
        room.store.rename_player(&player).await?;
        room.kernel.spread(PlayerRenamed { player: player.id }).await;
        Ok(player)
    }
}
