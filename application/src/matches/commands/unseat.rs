use tapete_domain::PlayerId;
use tapete_domain::matches::{self, HostAction, Status};
use tapete_protocol::{Problem, ProblemCode};

use crate::kernel::{Admitted, Command, Label, Sender};
use crate::matches::Matches;

/// Takes a player who is deleted or banned out of all their matches.
pub(crate) struct UnseatPlayer {
    pub player: PlayerId,
}

impl Command for UnseatPlayer {
    type Room = Matches;
    type Reply = ();

    fn label(&self) -> Label {
        Label { name: "unseat_player", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Matches>) -> Result<(), Problem> {
        let player = self.player;
        // Waiting ones first, since one of them may start meanwhile.
        for status in [Status::Waiting, Status::Playing] {
            for summary in room.matches_of(player, status, None).await? {
                // A host has no seat to leave, but nobody else could lift their pause, or set the pace.
                let is_paced =
                    room.current_if_sound(summary.id).await?.is_some_and(|it| it.lock().game.is_host_paced());
                let end = is_paced.then_some(matches::Command::Host {
                    player,
                    action: HostAction::End,
                    seen: None,
                });
                let decline = (status == Status::Waiting).then_some(matches::Command::Withdraw { player });
                for command in [matches::Command::Leave { player }, matches::Command::Resume { player }]
                    .into_iter()
                    .chain(decline)
                    .chain(end)
                {
                    let outcome =
                        async { room.execute(&room.open(summary.id).await?, &command, None, |_| ()).await };
                    // Any other refusal means that there was nothing to do.
                    if let Err(problem @ Problem { code: ProblemCode::Unavailable, .. }) = outcome.await {
                        return Err(problem);
                    }
                }
            }
        }
        room.refresh_names_of(player).await;
        Ok(())
    }
}
