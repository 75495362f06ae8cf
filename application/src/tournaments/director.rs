//! The process manager. It compares a tournament with its matches, and sends whatever commands are owed. Every step
//! can be repeated, on any node, so after a crash it is enough to look again.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use tapete_domain::matches::{self, Occasion, Status, Summary};
use tapete_domain::tournaments::{self, Fixture, MatchResult, Tournament};
use tapete_domain::{MatchId, Timestamp, TournamentId};
use tapete_protocol::{Problem, ProblemCode};

use super::Tournaments;
use super::execution::Live;
use crate::kernel::{Admitted, Caller, Command, Label, RETRY_DELAY, Room, Sender, retry};
use crate::matches::{FoundMatch, Oversee};

const AT_ONCE: usize = 16;
/// The node that changed a tournament has this long to act on it, before the others do.
const HEAD_START: Duration = Duration::from_secs(2);
/// For a result that a node heard and died with, or a match that has been set aside.
const AUDIT_EVERY: Duration = Duration::from_secs(10);
/// For an entrant's storage budget, which must not hang the round.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// Those that have yet to start are looked at in one audit of so many.
const SELDOM: u32 = 6;

/// What the director tells a tournament.
struct Advance {
    live: Arc<Live>,
    command: tournaments::Command,
}

impl Command for Advance {
    type Room = Tournaments;
    type Reply = ();

    fn label(&self) -> Label {
        Label { name: "advance_tournament", sender: Sender::Server }
    }

    async fn handle(self, Admitted { room, .. }: Admitted<Tournaments>) -> Result<(), Problem> {
        room.execute(&self.live, self.command, None).await
    }
}

impl Tournaments {
    /// Also picks up, in the background, every tournament that was left unfinished.
    pub fn start(self: &Arc<Self>) {
        let room = Arc::downgrade(self);
        self.matches.follow_ledger("tournaments", move |summary| {
            let room = room.upgrade();
            async move {
                match room {
                    Some(room) => room.hear(&summary).await,
                    None => Ok(()),
                }
            }
        });
        self.kernel.tasks.supervise("tournament_timers", self, async |room| {
            loop {
                let id = room.timers.next_due(&*room.kernel.clock).await;
                room.kernel.tasks.spawn(room.clone().ring(id));
            }
        });
        self.kernel.tasks.supervise("tournament_audits", self, async |room| {
            for count in 0_u32.. {
                retry(|| room.call_audit(count.is_multiple_of(SELDOM))).await;
                room.evict();
                tokio::time::sleep(AUDIT_EVERY).await;
            }
        });
    }

    async fn hear(&self, summary: &Summary) -> Result<(), Problem> {
        let tournament = summary.occasion.and_then(Occasion::tournament);
        let Some((tournament, result)) = tournament.zip(MatchResult::of(summary)) else { return Ok(()) };
        match self.open(tournament).await {
            Ok(live) => {
                live.held.lock().results.push(result);
                self.timers.arm(live.id, self.kernel.clock.now());
                Ok(())
            }
            // One that is damaged must not hold the others up.
            Err(problem) => {
                if problem.code == ProblemCode::Unavailable {
                    Err(problem)
                } else {
                    Ok(())
                }
            }
        }
    }

    async fn call_audit(&self, of_waiting_too: bool) -> Result<(), Problem> {
        let ids =
            if of_waiting_too { self.unfinished().await? } else { self.with_status(Status::Playing).await? };
        for id in ids {
            self.memory.lock().get(&id).inspect(|live| live.held.lock().wants_audit = true);
            self.timers.arm(id, self.kernel.clock.now());
        }
        Ok(())
    }

    pub(super) fn note_change_elsewhere(&self, id: TournamentId) {
        self.memory.lock().get(&id).inspect(|live| live.news.notify_one());
        self.timers.arm(id, self.kernel.clock.now() + HEAD_START);
    }

    async fn ring(self: Arc<Self>, id: TournamentId) {
        let outcome = match self.current(id).await {
            Ok(live) => self.direct(&live).await,
            Err(problem) if problem.code == ProblemCode::NotFound => self.forget_if_stillborn(id).await,
            Err(problem) => Err(problem),
        };
        if outcome.is_err_and(|problem| problem.code == ProblemCode::Unavailable) {
            self.timers.arm(id, self.kernel.clock.now() + RETRY_DELAY);
        }
    }

    pub(super) async fn direct(self: &Arc<Self>, live: &Arc<Live>) -> Result<(), Problem> {
        let _directing = live.directing.lock().await;
        let is_audit = std::mem::take(&mut live.held.lock().wants_audit);
        self.take_steps(live, is_audit).await.inspect_err(|_| live.held.lock().wants_audit = true)
    }

    async fn take_steps(self: &Arc<Self>, live: &Arc<Live>, is_audit: bool) -> Result<(), Problem> {
        let advance = |command| self.dispatch(&Caller::SERVER, Advance { live: live.clone(), command });
        let (clock, idle) = (&self.kernel.clock, self.kernel.config.limits.idle_time.value);
        let mut results = std::mem::take(&mut live.held.lock().results);
        if is_audit {
            let seated = live.tournament().fixtures().into_iter().filter(|it| it.due_at.is_none());
            results.extend(self.matches.results_of(&Vec::from_iter(seated.map(|it| it.id))).await?);
        }
        if !results.is_empty() {
            advance(tournaments::Command::Report { results }).await?;
        }
        if live.tournament().next_tick(idle).is_some_and(|due| due <= clock.now()) {
            advance(tournaments::Command::Tick).await?;
        }

        let tournament = live.tournament();
        let (due, later) = self.due_fixtures(&tournament);
        if !due.is_empty() {
            let found = |fixture| self.clone().found(tournament.clone(), fixture);
            let founded: Vec<_> = stream::iter(due).map(found).buffered(AT_ONCE).try_collect().await?;
            let (matches, results): (_, Vec<_>) = founded.into_iter().unzip();
            advance(tournaments::Command::Seat { matches }).await?;
            // The host may have paused or removed someone meanwhile, and a match that was founded before a crash may be over.
            let mut held = live.held.lock();
            held.results.extend(results.into_iter().flatten());
            held.wants_audit |= held.tournament.hold() == Some(true)
                || held.tournament.fixtures().iter().any(|it| it.is_forfeited);
            self.timers.arm(live.id, clock.now());
        }
        // A tournament's end may leave matches paused, and its head must not say that it is over until they are not.
        let latest = live.tournament();
        if is_audit || latest.status().is_over() {
            self.oversee(live).await?;
        }
        self.update_head(&latest).await?;
        latest.next_tick(idle).into_iter().chain(later).min().inspect(|&time| self.timers.arm(live.id, time));
        Ok(())
    }

    /// Those to found now, and when to look for more.
    fn due_fixtures(&self, tournament: &Tournament) -> (Vec<Fixture>, Option<Timestamp>) {
        let (now, mut due, mut later) = (self.kernel.clock.now(), Vec::new(), Vec::new());
        for fixture in tournament.fixtures().into_iter().filter(|_| tournament.hold() != Some(true)) {
            // A program whose storage budget is spent would have its moves refused, and lose on time. So it waits.
            let has_room = || fixture.players.iter().all(|&player| self.kernel.storage.check(player).is_ok());
            match fixture.due_at {
                Some(time) if time > now => later.push(time),
                Some(time) if has_room() || now.since(time) > LONGEST_WAIT => due.push(fixture),
                Some(_) => later.push(now + RETRY_DELAY),
                None => {}
            }
        }
        (due, later.into_iter().min())
    }

    /// Gives its result too, if it has one already.
    async fn found(
        self: Arc<Self>,
        of: Arc<Tournament>,
        fixture: Fixture,
    ) -> Result<(MatchId, Option<MatchResult>), Problem> {
        let (Fixture { id, slot, request, .. }, host) = (fixture, of.host());
        let occasion = Occasion::Tournament(slot);
        match self
            .matches
            .dispatch(&Caller::SERVER, FoundMatch { id, occasion, host, request, seed: None })
            .await
        {
            Ok(summary) if summary.occasion == Some(occasion) => Ok((id, MatchResult::of(&summary))),
            Err(problem) if problem.code == ProblemCode::Unavailable => Err(problem),
            // Its questions may have been deleted.
            outcome => {
                tracing::warn!(
                    "a match of tournament {} cannot be played, and is a draw: {:?}",
                    of.id(),
                    outcome.err()
                );
                Ok((id, Some(MatchResult::void(id))))
            }
        }
    }

    /// Pauses or resumes the matches with their tournament, and ends those of entrants who were removed.
    async fn oversee(self: &Arc<Self>, live: &Arc<Live>) -> Result<(), Problem> {
        loop {
            let tournament = live.tournament();
            let mut orders = Vec::new();
            for Fixture { id, is_forfeited, .. } in
                tournament.fixtures().into_iter().filter(|it| it.due_at.is_none())
            {
                let hold = tournament.hold().map(|is_on| matches::Command::Hold { is_on });
                orders.extend(
                    is_forfeited
                        .then_some(matches::Command::Annul)
                        .or(hold)
                        .map(|command| Oversee { id, command }),
                );
            }
            if orders.is_empty() {
                return Ok(());
            }
            let matches = self.matches.clone();
            let send = move |order| matches.dispatch(&Caller::SERVER, order);
            stream::iter(orders).map(send).buffered(AT_ONCE).try_collect::<()>().await?;
            // Another node may have resumed them while this one paused them.
            if self.current(live.id).await?.tournament().hold() == tournament.hold() {
                return Ok(());
            }
        }
    }
}
