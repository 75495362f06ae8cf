//! What people ask of a tournament.

use std::sync::Arc;
use std::time::Duration;

use tapete_domain::matches::{NewMatch, NewSeat};
use tapete_domain::tournaments::{self, Commit, NewTournament, Number, Tournament, TournamentView};
use tapete_domain::{Level, PlayerId, Seed, TournamentId};
use tapete_protocol::{Problem, ProblemCode};

use super::Tournaments;
use crate::kernel::limits::json_bytes;
use crate::kernel::{Admitted, Command, Label, Sender};

/// With its head and its host's entry, a first commit takes about so many times its JSON.
const COPIES_IN_THE_STORE: usize = 4;

pub struct CreateTournament {
    pub request: NewTournament,
    /// Sending the same request under the same key again gives the same tournament.
    pub idempotency_key: Option<String>,
}

impl Command for CreateTournament {
    type Room = Tournaments;
    type Reply = TournamentView;

    fn label(&self) -> Label {
        Label { name: "create_tournament", sender: Sender::Player }
    }

    async fn handle(
        self,
        Admitted { room, caller }: Admitted<Tournaments>,
    ) -> Result<TournamentView, Problem> {
        let (host, request) = (caller.player()?.id, &self.request);
        let first = room.first_commit(request, host).await?;
        let fresh_id = TournamentId::from_random(room.kernel.entropy.number());
        let id = room.players.claim_id(host, self.idempotency_key.as_deref(), request, fresh_id).await?;
        // An earlier attempt may have claimed the key and got no further.
        if id == fresh_id || room.open(id).await.is_err_and(|problem| problem.code == ProblemCode::NotFound) {
            let _within_quota = room.admit_to_quota(host, id).await?;
            room.list_new(&Tournament::open(id, &first).map_err(Problem::internal)?).await?;
            room.append(id, &first).await?;
            room.kernel.storage.charge(host, || COPIES_IN_THE_STORE * json_bytes(&first));
        }
        let live = room.current(id).await?;
        if live.tournament().host() != host {
            return Err(ProblemCode::Unavailable
                .because("two ids collided; ask again")
                .retry_in(Duration::ZERO));
        }
        room.timers.arm(id, room.kernel.clock.now());
        room.view(&live, Some(host)).await
    }
}

impl Tournaments {
    async fn first_commit(&self, request: &NewTournament, host: PlayerId) -> Result<Commit, Problem> {
        request.check_size()?;
        let (mut pinned, mut contents) =
            (NewTournament { setups: Vec::new(), ..request.clone() }, Vec::new());
        for setup in &request.setups {
            let setup = self.matches.pin(setup).await?;
            let duel = NewMatch {
                visibility: request.visibility,
                ..NewMatch::new(setup, vec![NewSeat::Open {}; 2])
            };
            contents.push(self.catalogue.content_to_host(&duel, host).await?);
            pinned.setups.push(duel.setup);
        }
        let (seed, now) = (Seed::from_random(self.kernel.entropy.secret()), self.kernel.clock.now());
        let create =
            move || pinned.first_commit(host, seed, now, &Vec::from_iter(contents.iter().map(|it| &**it)));
        Ok(self.kernel.blocking(create).await??)
    }

    pub(super) async fn withdraw_everywhere(self: &Arc<Self>, player: PlayerId) -> Result<(), Problem> {
        for id in self.unfinished().await? {
            let depart = async {
                self.execute(&*self.open(id).await?, tournaments::Command::Depart { player }, None).await
            };
            // One that is damaged must not keep the player in the others.
            if let Err(problem @ Problem { code: ProblemCode::Unavailable, .. }) = depart.await {
                return Err(problem);
            }
        }
        Ok(())
    }
}

/// The reply is the tournament just after it.
pub struct TournamentAct {
    pub id: TournamentId,
    pub action: TournamentAction,
}

#[derive(Clone, Copy)]
pub enum TournamentAction {
    Join,
    Leave,
    Start { rounds: Option<u16> },
    Pause,
    Resume,
    Finish,
    AddBot { level: Level },
    Remove { entrant: Number },
}

impl Command for TournamentAct {
    type Room = Tournaments;
    type Reply = TournamentView;

    fn label(&self) -> Label {
        let name = match self.action {
            TournamentAction::Join => "join_tournament",
            TournamentAction::Leave => "leave_tournament",
            TournamentAction::Start { .. } => "start_tournament",
            TournamentAction::Pause => "pause_tournament",
            TournamentAction::Resume => "resume_tournament",
            TournamentAction::Finish => "finish_tournament",
            TournamentAction::AddBot { .. } => "add_bot",
            TournamentAction::Remove { .. } => "remove_entrant",
        };
        Label { name, sender: Sender::Player }
    }

    async fn handle(
        self,
        Admitted { room, caller }: Admitted<Tournaments>,
    ) -> Result<TournamentView, Problem> {
        use tournaments::Command::*;
        let (sender, live) = (caller.player()?, room.current(self.id).await?);
        let player = sender.id;
        let command = match self.action {
            TournamentAction::Join => Join { player, is_program: sender.program },
            TournamentAction::Leave => Leave { player },
            TournamentAction::Start { rounds } => Start { player, rounds },
            TournamentAction::Pause => Pause { player },
            TournamentAction::Resume => Resume { player },
            TournamentAction::Finish => Finish { player },
            TournamentAction::AddBot { level } => AddBot { player, level },
            TournamentAction::Remove { entrant } => Remove { player, entrant },
        };
        // Anyone can always stop, or go on.
        if matches!(command, Join { .. } | AddBot { .. } | Pause { .. }) {
            room.kernel.storage.check_reserve(player)?;
        }
        let concerns_matches = !matches!(command, Join { .. } | Leave { .. } | AddBot { .. });
        if matches!(command, Join { .. }) {
            room.list_for(player, &live.tournament(), &command).await?;
        }
        room.execute(&live, command, Some(player)).await?;
        if concerns_matches {
            live.held.lock().wants_audit = true;
            // So that the reply has the first matches. Whatever fails here, the director's timer does again.
            _ = room.direct(&live).await;
        }
        room.view(&live, Some(player)).await
    }
}
