use std::sync::Arc;

use tapete_domain::MatchId;
use tapete_domain::matches::{self, Abandonment, MatchView, Onlooker, Origin, check_entropy};
use tapete_protocol::{OfferEnd, Player, Problem, ProblemCode, Rematch, RematchEnded, RematchOffer};

use super::Matchmaking;
use super::meeting::Meeting;
use crate::kernel::{Admitted, Caller, Command, Label, Sender, Signal};
use crate::matches::{LiveMatch, Notice, WaitEnded};

/// The first to ask creates the rematch, and the others join it.
pub struct AskForRematch {
    pub of: MatchId,
    pub entropy: Option<String>,
}

impl Command for AskForRematch {
    type Room = Matchmaking;
    type Reply = MatchView;

    fn label(&self) -> Label {
        Label { name: "rematch", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Matchmaking>) -> Result<MatchView, Problem> {
        let (player, played) = (caller.player()?, room.matches.current(self.of).await?);
        check_entropy(self.entropy.as_deref())?;
        played.lock().game.check_rematch(player.id)?;
        let view = match self.ask(&room, &played, player).await {
            // The offer had lapsed, so this player makes the next.
            Err(problem) if problem.code == ProblemCode::WrongStatus => {
                self.ask(&room, &played, player).await?
            }
            outcome => outcome?,
        };
        let news = Rematch { r#match: self.of, rematch: view.id, player: player.clone() };
        room.kernel.signal(news).await?;
        Ok(view)
    }
}

impl AskForRematch {
    async fn ask(
        &self,
        room: &Arc<Matchmaking>,
        played: &LiveMatch,
        player: &Player,
    ) -> Result<MatchView, Problem> {
        let name = rendezvous_name(self.of);
        let meeting = room.meeting(&name).await?;
        let live = match meeting.as_ref().and_then(Meeting::standing).cloned() {
            Some(offered) => offered,
            None => {
                let request = {
                    let loaded = played.lock();
                    loaded.game.rematch(player.id, &loaded.names)?
                };
                let id = match meeting {
                    Some(Meeting { id, is_due: true, .. }) => id,
                    over => room.next_meeting_place(&name, over).await?,
                };
                room.arrive_at(id, player, &request).await?
            }
        };
        room.sit_down(&live, player, self.entropy.clone(), false).await
    }
}

/// Withdraws the sender's offer, or declines another's.
pub struct DropRematch {
    pub of: MatchId,
}

impl Command for DropRematch {
    type Room = Matchmaking;
    type Reply = RematchOffer;

    fn label(&self) -> Label {
        Label { name: "drop_rematch", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Matchmaking>) -> Result<RematchOffer, Problem> {
        let player = caller.player()?.id;
        room.matches.current(self.of).await?.lock().game.check_rematch(player)?;
        if let Some(offered) = room.meeting(&rendezvous_name(self.of)).await?.and_then(|it| it.live) {
            room.matches.execute(&offered, &matches::Command::Withdraw { player }, None, |_| ()).await?;
        }
        room.see_rematch(&caller, self.of).await
    }
}

fn rendezvous_name(played: MatchId) -> String {
    format!("rematch/{played}")
}

impl Meeting {
    fn standing(&self) -> Option<&Arc<LiveMatch>> {
        self.live.as_ref().filter(|live| !live.lock().game.status().is_over())
    }
}

impl Matchmaking {
    pub async fn see_rematch(
        self: &Arc<Self>,
        caller: &Caller,
        of: MatchId,
    ) -> Result<RematchOffer, Problem> {
        self.matches.check_match_exists(of).await?;
        let meeting = self.meeting(&rendezvous_name(of)).await?;
        let onlooker = Onlooker { player: caller.player_id(), seat: None };
        let offered = meeting.as_ref().and_then(Meeting::standing);
        Ok(RematchOffer {
            rematch: offered.map(|live| self.matches.view(&live.lock(), onlooker)).transpose()?,
        })
    }

    /// Tells those who follow a match, on every node, of its rematch.
    pub(super) fn relay_rematches(self: &Arc<Self>) {
        let signals = &self.kernel.signals;
        signals
            .on(self, async |room, asked| room.matches.announce_at_table(&Notice::Rematch(Arc::new(asked))));
        signals.on(self, async |room, end| room.matches.announce_at_table(&Notice::RematchEnded(end)));
        self.matches.waits_ended.add(self, async |room, WaitEnded { id, origin, abandoned }| {
            let end = match abandoned {
                None => OfferEnd::Accepted,
                Some(Abandonment::Declined) => OfferEnd::Declined,
                Some(Abandonment::Expired) => OfferEnd::Expired,
                Some(_) => OfferEnd::Withdrawn,
            };
            if let Origin::Rematch { of } = origin {
                room.kernel.spread(RematchEnded { r#match: of, rematch: id, end }).await;
            }
            Ok(())
        });
    }
}

impl Signal for Rematch {
    const NAME: &str = "rematch_asked";
}

impl Signal for RematchEnded {
    const NAME: &str = "rematch_ended";
}
