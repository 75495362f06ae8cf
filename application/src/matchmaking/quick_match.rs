use std::sync::Arc;
use std::time::Duration;

use sha2::{Digest, Sha256};
use tapete_domain::MatchId;
use tapete_domain::games::Setup;
use tapete_domain::matches::{
    MatchView, Names, NewMatch, NewSeat, Origin, Status, Visibility, check_entropy,
};
use tapete_protocol::{Player, Problem, ProblemCode, QuickMatchRequest};

use super::Matchmaking;
use super::meeting::{Meeting, Rendezvous};
use crate::kernel::{Admitted, Command, Label, Sender};
use crate::matches::{LiveMatch, Scope, SummaryFilter};

/// How many of a game's newest public tables are looked through.
const TABLES_CONSIDERED: usize = 200;
/// Each failed attempt means that two others were paired.
const MAX_ATTEMPTS: usize = 200;

pub struct QuickMatch {
    pub request: QuickMatchRequest,
    pub idempotency_key: Option<String>,
}

impl Command for QuickMatch {
    type Room = Matchmaking;
    type Reply = MatchView;

    fn label(&self) -> Label {
        Label { name: "quick_match", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Matchmaking>) -> Result<MatchView, Problem> {
        let (player, request) = (caller.player()?, &self.request);
        check_entropy(request.entropy.as_deref())?;
        let setup = room.matches.pin(&request.setup).await?;
        let duel = NewMatch {
            visibility: Some(Visibility::Public),
            origin: Some(Origin::Quick {}),
            programs: Some(request.programs || player.program),
            ..NewMatch::new(setup, vec![NewSeat::Me {}, NewSeat::Open {}])
        };
        // Only a setup that can be played gets a queue.
        room.matches.first_commit(&duel, player.id).await?;
        for step in 0..MAX_ATTEMPTS {
            let id = self.find_table(&room, player, &duel.setup).await?;
            let id = room
                .players
                .claim_id_at_step(step, player.id, self.idempotency_key.as_deref(), request, id)
                .await?;
            let live = room.arrive_at(id, player, &duel).await?;
            match room.sit_down(&live, player, request.entropy.clone(), true).await {
                Err(problem) if is_lost_race(&problem) => {}
                outcome => return outcome,
            }
        }
        Err(ProblemCode::Unavailable
            .because("too many are asking at once; ask again")
            .retry_in(Duration::ZERO))
    }
}

fn is_lost_race(problem: &Problem) -> bool {
    matches!(problem.code, ProblemCode::MatchFull | ProblemCode::WrongStatus | ProblemCode::Forbidden)
}

impl QuickMatch {
    /// People share one queue, so that two are always paired. Programs wait in another. Whoever finds nobody in
    /// their own looks through the public tables, and then waits.
    async fn find_table(
        &self,
        room: &Arc<Matchmaking>,
        player: &Player,
        setup: &Setup,
    ) -> Result<MatchId, Problem> {
        let terms = hex::encode(Sha256::digest(serde_json::to_vec(setup).map_err(Problem::internal)?));
        let queue =
            |of_programs| format!("quick/{}/{terms}", if of_programs { "programs" } else { "people" });
        let (own_queue, other_queue) = (queue(player.program), queue(!player.program));

        let own = room.meeting(&own_queue).await?;
        let mut own_request = None;
        match own {
            Some(Meeting { id, is_due: true, .. }) => return Ok(id),
            Some(Meeting { id, live: Some(ref live), .. }) if self.may_take(room, live, player).await? => {
                return Ok(id);
            }
            Some(Meeting { id, live: Some(ref live), .. }) if is_waiting_table_of(live, player) => {
                own_request = Some(id)
            }
            _ => {}
        }
        let in_other_queue =
            room.kernel.documents.get::<Rendezvous>(&other_queue).await?.map(|it| it.match_id);
        for id in in_other_queue.into_iter().chain(public_tables(room, setup).await?) {
            if let Some(live) = room.matches.current_if_sound(id).await?
                && self.may_take(room, &live, player).await?
            {
                return Ok(id);
            }
        }
        match own_request {
            Some(id) => Ok(id),
            None => room.next_meeting_place(&own_queue, own).await,
        }
    }

    async fn may_take(
        &self,
        room: &Arc<Matchmaking>,
        live: &Arc<LiveMatch>,
        player: &Player,
    ) -> Result<bool, Problem> {
        let (creator, created_at, is_offer) = {
            let loaded = live.lock();
            let game = &loaded.game;
            // A person meets a program only by asking for one, which opening a table is not.
            let is_welcome = match (loaded.names.is_program(game.creator()), player.program) {
                (true, false) => self.request.programs,
                (false, true) => game.is_open_offer(),
                _ => true,
            };
            let has_room = game.status() == Status::Waiting
                && game.check_welcome(player.program).is_ok()
                && !game.has_removed(player.id);
            if !is_welcome || !has_room || game.creator() == player.id {
                return Ok(false);
            }
            (game.creator(), game.created_at(), game.is_open_offer())
        };
        // Taking an offer ends it if its maker has gone. A table would start all the same.
        if is_offer {
            return Ok(true);
        }
        room.matches.find_absentees(live).await?;
        let has_stepped_away = live.lock().game.stepped_away().next().is_some();
        Ok(room.matches.is_recent(created_at) && !has_stepped_away
            || room.matches.is_connected_to(live, creator).await)
    }
}

/// Those with these very terms, longest waiting first.
async fn public_tables(room: &Matchmaking, setup: &Setup) -> Result<Vec<MatchId>, Problem> {
    let filter = SummaryFilter {
        scope: Scope::Public,
        status: Some(Status::Waiting),
        game: Some(setup.id()),
        before: None,
    };
    let tables = room.matches.summaries(filter, TABLES_CONSIDERED).await?;
    Ok(tables.iter().rev().filter(|it| it.suits_a_quick_match(setup)).map(|it| it.id).collect())
}

fn is_waiting_table_of(live: &LiveMatch, player: &Player) -> bool {
    let game = &live.lock().game;
    game.status() == Status::Waiting && game.creator() == player.id
}
