//! Names change outside the log, so a match in memory has to be told.

use std::sync::Arc;

use tapete_domain::matches::{Holder, MatchView, Names, Onlooker};
use tapete_domain::{MatchId, Name, PlayerId, Seat};
use tapete_protocol::{Problem, ProblemCode};

use super::Matches;
use super::names::{LocalNames, SeatName};
use super::runtime::{LiveMatch, Notice};
use crate::kernel::{Admitted, Command, Label, Sender, retry};
use crate::players::PlayerRenamed;

/// Renames another person at the creator's device, or a pupil in the quiz that the caller hosts.
pub struct RenameSeat {
    pub id: MatchId,
    pub seat: Seat,
    pub name: Name,
}

impl Command for RenameSeat {
    type Room = Matches;
    type Reply = MatchView;

    fn label(&self) -> Label {
        Label { name: "rename_local", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Matches>) -> Result<MatchView, Problem> {
        let (Self { id, seat, name }, player) = (self, caller.player()?.id);
        let live = room.current(id).await?;
        let holder = live.lock().game.holders().nth(seat.index());
        let holder =
            holder.ok_or_else(|| ProblemCode::InvalidRequest.because("the match has no such seat"))?;
        room.kernel.config.limits.check_name(&name)?;
        let is_host = {
            let game = &live.lock().game;
            game.is_class() && game.creator() == player
        };
        let renamed = {
            let _gate = live.gate.lock().await;
            match holder {
                Holder::Local { player: owner, index } if owner == player => {
                    let nameless = || Problem::internal("a local seat has no name");
                    let mut stored: LocalNames = room.kernel.documents.get(id).await?.ok_or_else(nameless)?;
                    *stored.names.get_mut(usize::from(index)).ok_or_else(nameless)? = name;
                    room.kernel.documents.put(&stored).await?;
                    player
                }
                // A deleted player must get no name that nothing would erase.
                Holder::Person { player: player_id }
                    if is_host && live.lock().names.of_player(player_id).is_some() =>
                {
                    room.kernel
                        .documents
                        .put(&SeatName { match_id: id, player_id, name, by_host: true })
                        .await?;
                    player_id
                }
                _ => {
                    let detail = "that is no local seat of yours, nor a pupil's in your quiz; PATCH /me changes your own name";
                    return Err(ProblemCode::Forbidden.because(detail));
                }
            }
        };
        room.kernel.spread(PlayerRenamed { player: renamed }).await;
        room.view(&live.lock(), Onlooker { player: Some(player), seat: None })
    }
}

impl Matches {
    /// A local seat counts as its creator's.
    pub(crate) async fn refresh_names_of(self: &Arc<Self>, player: PlayerId) {
        let is_concerned = |live: &LiveMatch| {
            let loaded = live.lock();
            // Someone who has given up a seat may take one again, and someone banned is in no book.
            loaded.names.of_player(player).is_some() || loaded.game.players().any(|it| it == player)
        };
        for live in self.in_memory_where(is_concerned) {
            self.refresh_names(&live).await;
        }
    }

    /// Any renaming may have gone unheard.
    pub(super) fn refresh_all_names(self: &Arc<Self>) {
        let room = self.clone();
        self.kernel.tasks.spawn(async move {
            for live in room.in_memory_where(|_| true) {
                room.refresh_names(&live).await;
            }
        });
    }

    /// If the store fails, it goes on trying in the background.
    async fn refresh_names(self: &Arc<Self>, live: &Arc<LiveMatch>) {
        if self.read_names_again(live).await.is_err() {
            let (room, live) = (self.clone(), live.clone());
            self.kernel.tasks.spawn(async move {
                retry(|| room.read_names_again(&live)).await;
            });
        }
    }

    async fn read_names_again(&self, live: &Arc<LiveMatch>) -> Result<(), Problem> {
        // So that nobody sits down meanwhile, and no older reading lands on top of this one.
        let _gate = live.gate.lock().await;
        let game = live.lock().game.clone();
        let names = self.names_in(&game).await?;
        let seats = game.seat_views(&names);
        let before = live.lock().rename(names);
        if seats != game.seat_views(&before) {
            self.announce(live, &Notice::Renamed(live.clone()));
        }
        Ok(())
    }
}
