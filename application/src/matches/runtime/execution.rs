//! The path of a command through a match: judge it, store the commit, and only then apply it and tell anyone.

use std::sync::Arc;

use tapete_domain::games::script::Scope;
use tapete_domain::matches::{Command, Commit, Match, MatchView, Moment, Onlooker, Refusal, Status};
use tapete_domain::{MatchId, Timestamp};
use tapete_protocol::{Player, Problem};

use super::edition::Edition;
use super::gathering::Before;
use super::memory::{LiveMatch, Loaded};
use crate::content::script_problem;
use crate::kernel::RETRY_DELAY;
use crate::matches::damage::read_match;
use crate::matches::form::Form;
use crate::matches::names::NameBook;
use crate::matches::ports::AppendError;
use crate::matches::{Matches, WaitEnded};

/// The log target under which an operator can see secrets, such as a minefield, as they are fixed.
const SECRETS_LOG: &str = "tapete_secrets";

/// A script that fails ends its match, unless it is the server that could not run it.
pub(crate) fn check_ruling(id: MatchId, commit: &Commit) -> Result<(), Problem> {
    match commit.fault() {
        Some(fault) if fault.is_outage => return Err(script_problem(fault)),
        Some(fault) => tracing::warn!("match {id} is abandoned, as its script failed: {fault}"),
        None => {}
    }
    Ok(())
}

impl Matches {
    /// The match from memory, or else from its log. Another node may have taken it further.
    pub(crate) async fn open(self: &Arc<Self>, id: MatchId) -> Result<Arc<LiveMatch>, Problem> {
        if let Some(live) = self.memory.get(id) {
            return Ok(live);
        }
        // Boxed to keep the future of every command small.
        Box::pin(self.memory.get_or_load(id, async {
            self.set_aside.check(id)?;
            let read = read_match(&*self.store, id).await.map_err(|error| self.set_aside.note(id, error))?;
            let game = read.ok_or_else(Problem::no_such_match)?;
            let names = self.names_in(&game).await?;
            if game.version() == 1 {
                // Its creation may have been a doubtful write, which nobody projected.
                self.projector.note(game.summary());
            }
            Ok(self.bring_to_life(game, names))
        }))
        .await
    }

    /// The match as the store has it.
    pub(crate) async fn current(self: &Arc<Self>, id: MatchId) -> Result<Arc<LiveMatch>, Problem> {
        let live = self.open(id).await?;
        if self.kernel.shares_store || live.lock().is_in_doubt {
            let _gate = live.gate.lock().await;
            self.catch_up(&live).await?;
        }
        live.lock().used_at = self.kernel.clock.now();
        Ok(live)
    }

    /// For going through several, where one that is gone or damaged must not stop the rest.
    pub(crate) async fn current_if_sound(
        self: &Arc<Self>,
        id: MatchId,
    ) -> Result<Option<Arc<LiveMatch>>, Problem> {
        self.current_if_any(id)
            .await
            .or_else(|problem| if self.is_set_aside(id) { Ok(None) } else { Err(problem) })
    }

    /// Takes in a match whose first commit has just been stored.
    pub(crate) async fn admit_new(
        self: &Arc<Self>,
        game: Match,
        names: NameBook,
    ) -> Result<Arc<LiveMatch>, Problem> {
        self.projector.note(game.summary());
        let live = self.memory.get_or_load(game.id(), async { Ok(self.bring_to_life(game, names)) }).await?;
        self.followers.post(live.lock().game.concerned(), &live);
        self.note_look(&live);
        Ok(live)
    }

    fn bring_to_life(self: &Arc<Self>, game: Match, names: NameBook) -> Arc<LiveMatch> {
        let live = LiveMatch::new(game, names, self.kernel.clock.now());
        self.keep_going(&live, &mut live.lock());
        live
    }

    /// `reply` reads the match just after the command, before any other can run.
    pub(crate) async fn execute<T>(
        self: &Arc<Self>,
        live: &Arc<LiveMatch>,
        command: &Command,
        sender: Option<&Player>,
        reply: impl FnOnce(&Loaded) -> T,
    ) -> Result<T, Problem> {
        let _gate = live.gate.lock().await;
        if live.lock().is_in_doubt {
            self.catch_up(live).await?;
        }
        loop {
            let verdict = self.judge(live, command).await?;
            if verdict.is_err() {
                self.store.confirm_current().await?;
            }
            let commit = match verdict {
                Ok(Some(commit)) => commit,
                // A stored commit proves that the match was current. Any other answer has to check.
                _ if self.kernel.shares_store && !self.catch_up(live).await?.is_empty() => continue,
                Ok(None) => break,
                Err(refusal) => return Err(refusal.into()),
            };
            check_ruling(live.id, &commit)?;
            if commit.brings_into_play() && live.lock().game.keeps_names() {
                // Boxed to keep the future of every command small.
                Box::pin(self.keep_names(live, sender)).await?;
            }
            match self.append(live.id, &commit).await {
                Ok(()) => {
                    let mut loaded = live.lock();
                    sender.filter(|_| commit.changes_summary()).inspect(|sender| loaded.names.note(sender));
                    self.charge(&loaded.game, &commit);
                    let was_waiting = loaded.game.status() == Status::Waiting;
                    self.advance(live, &mut loaded, std::slice::from_ref(&commit))?;
                    self.summon(&loaded.game, &commit);
                    if was_waiting {
                        self.publish_if_wait_ended(&loaded.game);
                    }
                    break;
                }
                Err(AppendError::Taken) => {
                    match self.catch_up(live).await.inspect_err(|_| self.doubt(live))?.first() {
                        Some(stored) if stored.id() == commit.id() => break,
                        Some(_) => {}
                        // It is taken by a write that is not yet safe to read.
                        None => tokio::time::sleep(RETRY_DELAY / 50).await,
                    }
                }
                Err(AppendError::Store(error)) => {
                    self.doubt(live);
                    return Err(error.into());
                }
            }
        }
        Ok(reply(&live.lock()))
    }

    /// For a commit of this node's, so that one node alone calls.
    pub(crate) fn summon(&self, game: &Match, commit: &Commit) {
        if let Some(call) = self.on_summons.get() {
            game.summon(commit, |player, summons| call(game, player, summons));
        }
    }

    /// For a match that was waiting before this node's last commit.
    fn publish_if_wait_ended(self: &Arc<Self>, game: &Match) {
        if let Some(origin) = game.origin().filter(|_| game.status() != Status::Waiting) {
            let (room, news) =
                (self.clone(), WaitEnded { id: game.id(), origin, abandoned: game.abandonment() });
            self.kernel.tasks.spawn(async move { _ = room.waits_ended.publish(news).await });
        }
    }

    /// A match in doubt stays in memory, so a timer sees to it that the doubt is cleared.
    fn doubt(&self, live: &LiveMatch) {
        live.lock().is_in_doubt = true;
        self.timers.arm(live.id, self.kernel.clock.now() + RETRY_DELAY);
    }

    async fn judge(
        self: &Arc<Self>,
        live: &LiveMatch,
        command: &Command,
    ) -> Result<Result<Option<Commit>, Refusal>, Problem> {
        let need = live.lock().game.need();
        let content = self.catalogue.content_for(need, Some(live.id)).await?;
        let first_person = live.lock().game.first_person_if_started_by(command);
        let form = match first_person {
            Some(player) => {
                let (setup, is_solo) =
                    (live.lock().game.setup().clone(), !matches!(command, Command::Join { .. }));
                // Boxed to keep the future of every command small.
                Box::pin(self.form(&setup, player, is_solo)).await?
            }
            None => Form::default(),
        };
        let game = match &live.lock().game {
            game if matches!(command, Command::Tick { .. })
                && !self.grace.lets_tick(game, self.kernel.clock.now(), self.last_missed_deadline(game)) =>
            {
                return Ok(Ok(None));
            }
            game if game.is_laborious() => game.clone(),
            game => return Ok(game.decide(command, self.surroundings(&content, form, Some(game)))),
        };
        let (room, command, is_script) = (self.clone(), command.clone(), game.setup().script().is_some());
        let decide = move || game.decide(&command, room.surroundings(&content, form, Some(&game)));
        self.labour(is_script.then_some(Scope::Match(live.id)), decide).await
    }

    /// Slow rules, off the threads that serve requests. A script's have a scope.
    pub(crate) async fn labour<T: Send + 'static>(
        &self,
        scope: Option<Scope>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        match scope {
            Some(scope) => self.catalogue.scripts.rule(scope, work).await,
            None => self.kernel.blocking(work).await,
        }
    }

    pub(crate) async fn append(&self, id: MatchId, commit: &Commit) -> Result<(), AppendError> {
        let started = self.kernel.clock.now();
        let outcome = self.store.append(id, commit).await;
        let now = self.kernel.clock.now();
        if let Err(AppendError::Store(_)) = outcome {
            self.grace.begin_outage();
            // The write may have happened, and then someone has to find out.
            self.timers.arm(id, now + RETRY_DELAY);
        } else {
            self.grace.note_write(started, now);
        }
        if outcome.is_ok() && tracing::enabled!(target: SECRETS_LOG, tracing::Level::DEBUG) {
            commit
                .describe_secrets()
                .for_each(|secret| tracing::debug!(target: SECRETS_LOG, %id, "{secret}"));
        }
        outcome
    }

    /// Applies the commits that the store has and memory lacks, and returns them. The gate must be held.
    pub(super) async fn catch_up(self: &Arc<Self>, live: &Arc<LiveMatch>) -> Result<Vec<Commit>, Problem> {
        let version = live.lock().game.version();
        self.set_aside.check(live.id)?;
        let missed = self
            .store
            .commits_after(live.id, version)
            .await
            .map_err(|error| self.set_aside.note(live.id, error))?;
        if missed.iter().any(Commit::changes_summary) {
            let mut ahead = live.lock().game.clone();
            missed.iter().try_for_each(|commit| ahead.apply(commit))?;
            let names = self.names_in(&ahead).await?;
            live.lock().rename(names);
        }
        let mut loaded = live.lock();
        loaded.is_in_doubt = false;
        if !missed.is_empty() {
            self.advance(live, &mut loaded, &missed)?;
        }
        Ok(missed)
    }

    pub(crate) async fn names_in(&self, game: &Match) -> Result<NameBook, Problem> {
        let names =
            self.fetch_names(game.named_holders().map(|holder| (game.id(), holder)).collect()).await?;
        Ok(if game.is_class() { self.with_seat_names(game.id(), names).await? } else { names })
    }

    /// Applies durable commits, and tells everyone and everything that they concern.
    pub(super) fn advance(
        self: &Arc<Self>,
        live: &Arc<LiveMatch>,
        loaded: &mut Loaded,
        commits: &[Commit],
    ) -> Result<(), Problem> {
        let (before, changes_summary) = (Before::of(loaded), commits.iter().any(Commit::changes_summary));
        let players = changes_summary.then(|| Vec::from_iter(loaded.game.concerned()));
        loaded.edition = Edition::default();
        commits.iter().try_for_each(|commit| loaded.game.apply(commit))?;
        if let Some(mut unseated) = players {
            // Whoever gives up a seat is told too.
            unseated.retain(|&player| !loaded.game.concerned().any(|it| it == player));
            self.followers.post(unseated.into_iter(), live);
            self.projector.note(loaded.game.summary());
        }
        self.tell(live, loaded, before);
        loaded.used_at = self.kernel.clock.now();
        self.keep_going(live, loaded);
        Ok(())
    }

    pub(super) fn keep_going(self: &Arc<Self>, live: &Arc<LiveMatch>, loaded: &mut Loaded) {
        match self.next_tick(&loaded.game) {
            Some(time) => self.timers.arm(live.id, time),
            None => self.timers.disarm(live.id),
        }
        if self.nodes.keeps(live.id, loaded.game.last_commit()) {
            self.wake_bots(live, loaded);
        } else {
            loaded.forget_answered_prompts();
        }
    }

    /// `None` if the match is over, or is another node's to keep going.
    pub(crate) fn next_tick(&self, game: &Match) -> Option<Timestamp> {
        let due = game.next_tick(self.limits).filter(|_| self.nodes.keeps(game.id(), game.last_commit()))?;
        Some(due + self.downtime.between(game.changed_at(), self.kernel.clock.now()))
    }

    pub(crate) fn last_missed_deadline(&self, game: &Match) -> Option<Timestamp> {
        let now = self.kernel.clock.now();
        let downtime = self.downtime.between(game.changed_at(), now);
        Some(game.last_missed_deadline(now - downtime, self.limits)? + downtime)
    }

    pub(crate) fn view(&self, loaded: &Loaded, onlooker: Onlooker) -> Result<MatchView, Problem> {
        Ok(loaded.game.view(onlooker, &loaded.names, self.moment(&loaded.game))?)
    }

    pub(super) fn moment(&self, game: &Match) -> Moment {
        let now = self.kernel.clock.now();
        let downtime = self.downtime.between(game.changed_at(), now);
        Moment { now, grace_until: self.grace.until(game), downtime, limits: self.limits }
    }
}
