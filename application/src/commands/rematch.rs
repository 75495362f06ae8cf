use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tapete_domain::MatchId;
use tapete_domain::matches::{self, Abandonment, Match, MatchView, Onlooker, Origin, Status, check_entropy};

use super::meeting::Meeting;
use crate::bus::{Admitted, Label, Sender};
use crate::read_models::Player;
use crate::runtime::Live;
use crate::signals::Signal;
use crate::talk::{self, OfferEnd, RematchEnded};
use crate::{App, Caller, Command, Problem, ProblemCode};

/// The first to ask creates the rematch, and the others join it.
pub struct Rematch {
    pub of: MatchId,
    pub entropy: Option<String>,
}

impl Command for Rematch {
    type Reply = MatchView;

    fn label(&self) -> Label {
        Label { name: "rematch", sender: Sender::Player }
    }

    async fn handle(self, Admitted { app, caller }: Admitted) -> Result<MatchView, Problem> {
        let (player, played) = (caller.player()?, app.current(self.of).await?);
        check_entropy(self.entropy.as_deref())?;
        played.lock().game.check_rematch(player.id)?;
        let view = match self.ask(&app, &played, player).await {
            // The offer had lapsed, so this player makes the next.
            Err(problem) if problem.code == ProblemCode::WrongStatus => {
                self.ask(&app, &played, player).await?
            }
            outcome => outcome?,
        };
        let news = talk::Rematch { r#match: self.of, rematch: view.id, player: player.clone() };
        app.signal(Signal::RematchAsked(news)).await?;
        Ok(view)
    }
}

impl Rematch {
    async fn ask(&self, app: &Arc<App>, played: &Live, player: &Player) -> Result<MatchView, Problem> {
        let name = rendezvous_name(self.of);
        let meeting = app.meeting(&name).await?;
        let live = match meeting.as_ref().and_then(Meeting::standing).cloned() {
            Some(offered) => offered,
            None => {
                let request = {
                    let seated = played.lock();
                    seated.game.rematch(player.id, &seated.names)?
                };
                let id = match meeting {
                    Some(Meeting { rendezvous, live: None }) => rendezvous.id,
                    over => app.next_meeting_place(&name, over).await?,
                };
                app.arrive_at(id, player, &request).await?
            }
        };
        app.sit_down(&live, player, self.entropy.clone(), false).await
    }
}

/// Withdraws the sender's offer, or declines another's.
pub struct DropRematch {
    pub of: MatchId,
}

impl Command for DropRematch {
    type Reply = RematchOffer;

    fn label(&self) -> Label {
        Label { name: "drop_rematch", sender: Sender::Player }
    }

    async fn handle(self, Admitted { app, caller }: Admitted) -> Result<RematchOffer, Problem> {
        let player = caller.player()?.id;
        app.current(self.of).await?.lock().game.check_rematch(player)?;
        if let Some(offered) = app.meeting(&rendezvous_name(self.of)).await?.and_then(|it| it.live) {
            app.execute(&offered, &matches::Command::Withdraw { player }, None, |_| ()).await?;
        }
        app.see_rematch(&caller, self.of).await
    }
}

/// A match's rematch.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct RematchOffer {
    /// Null unless one was offered in the last 24 hours, and is waiting or being played.
    pub rematch: Option<MatchView>,
}

fn rendezvous_name(played: MatchId) -> String {
    format!("rematch/{played}")
}

impl Meeting {
    fn standing(&self) -> Option<&Arc<Live>> {
        self.live.as_ref().filter(|live| !live.lock().game.status().is_over())
    }
}

impl App {
    pub async fn see_rematch(
        self: &Arc<Self>,
        caller: &Caller,
        of: MatchId,
    ) -> Result<RematchOffer, Problem> {
        self.check_match_exists(of).await?;
        let meeting = self.meeting(&rendezvous_name(of)).await?;
        let onlooker = Onlooker { player: caller.player_id(), seat: None };
        let offered = meeting.as_ref().and_then(Meeting::standing);
        Ok(RematchOffer { rematch: offered.map(|live| self.view(&live.lock(), onlooker)).transpose()? })
    }

    /// For a match that was waiting before this node's last commit.
    pub(crate) fn tell_if_rematch_ended(self: &Arc<Self>, game: &Match) {
        let Some(Origin::Rematch { of }) = game.origin() else { return };
        let end = match (game.status(), game.abandonment()) {
            (Status::Waiting, _) => return,
            (_, None) => OfferEnd::Accepted,
            (_, Some(Abandonment::Declined)) => OfferEnd::Declined,
            (_, Some(Abandonment::Expired)) => OfferEnd::Expired,
            (_, Some(_)) => OfferEnd::Withdrawn,
        };
        let (app, news) = (self.clone(), RematchEnded { r#match: of, rematch: game.id(), end });
        self.in_background(async move { app.spread(Signal::RematchEnded(news)).await });
    }
}
