//! A match with a log, a clock and people of its own, for tests.

use std::time::Duration;

use serde_json::{Value, json};

use super::{
    Command, Commit, CommitId, Limits, Match, MatchView, Moment, Nameless, NewMatch, Occasion, Onlooker,
    Refusal, Surroundings,
};
use crate::games::{GameState, script, trivia, wordle};
use crate::records::Bests;
use crate::{Content, Invalid, MatchId, PlayerId, Seat, Seed, Timestamp};

pub(crate) const fn player(number: u8) -> PlayerId {
    PlayerId::from_random(number as u64)
}

/// What the games draw from in tests.
pub(crate) fn content() -> &'static Content {
    static CONTENT: std::sync::LazyLock<Content> = std::sync::LazyLock::new(|| {
        let content = script::tests::with_sample_scripts(Content::default());
        trivia::tests::with_sample_questions(wordle::tests::with_sample_words(content))
    });
    &CONTENT
}

fn world(now: Timestamp, limits: Limits, noise: u64) -> Surroundings<'static> {
    Surroundings {
        bot_seed: noise,
        limits,
        ..Surroundings::plain(now, CommitId::from_random(noise), content())
    }
}

#[derive(Clone)]
pub(crate) struct Rig {
    pub live: Match,
    pub log: Vec<Commit>,
    pub now: Timestamp,
    pub limits: Limits,
    /// Since the last commit.
    pub downtime: Duration,
}

impl Rig {
    /// Player 0 creates the match that this JSON asks for.
    pub(crate) fn create(request: Value, seed: u64) -> Result<Self, Invalid> {
        Self::create_against(Bests::default(), request, seed)
    }

    /// The same, with scores to beat.
    pub(crate) fn create_against(bests: Bests, request: Value, seed: u64) -> Result<Self, Invalid> {
        let request: NewMatch =
            serde_json::from_value(request).map_err(|error| Invalid::new(error.to_string()))?;
        Self::found(&request, bests, seed)
    }

    pub(crate) fn found(request: &NewMatch, bests: Bests, seed: u64) -> Result<Self, Invalid> {
        let (now, limits) = (Timestamp::from_unix_ms(1_000_000), Limits::default());
        let first = request.first_commit(
            player(0),
            Seed::from_phrase(&seed.to_string()),
            Surroundings { bests, ..world(now, limits, seed) },
        )?;
        Ok(Self {
            live: Match::open(MatchId::from_random(seed), &first).unwrap(),
            log: vec![first],
            now,
            limits,
            downtime: Duration::ZERO,
        })
    }

    pub(crate) fn founded(request: &NewMatch, occasion: Occasion, host: PlayerId) -> Self {
        let (now, limits) = (Timestamp::from_unix_ms(1_000_000), Limits::default());
        let first =
            request.founding_commit(occasion, host, Seed::from_phrase(""), world(now, limits, 0)).unwrap();
        let live = Match::open(MatchId::from_random(0), &first).unwrap();
        Self { live, log: vec![first], now, limits, downtime: Duration::ZERO }
    }

    /// A running match in which player N has seat N. `terms` holds `setup` and any other field of the request.
    pub(crate) fn seated(mut terms: Value, people: u8, seed: u64) -> Self {
        terms["seats"] =
            (0..people).map(|seat| json!({"kind": if seat == 0 { "me" } else { "open" }})).collect();
        let mut rig = Self::create(terms, seed).unwrap();
        for number in 1..people {
            rig.send(&Command::Join { player: player(number), entropy: None }).unwrap();
        }
        rig
    }

    /// Says whether the match changed.
    pub(crate) fn send(&mut self, command: &Command) -> Result<bool, Refusal> {
        let noise = self.now.unix_ms() as u64 * 31 + self.log.len() as u64;
        let world = Surroundings { downtime: self.downtime, ..world(self.now, self.limits, noise) };
        let Some(commit) = self.live.decide(command, world)? else {
            return Ok(false);
        };
        self.live.apply(&commit).unwrap();
        self.log.push(commit);
        self.downtime = Duration::ZERO;
        Ok(true)
    }

    /// The command with which an awaited seat makes this action.
    pub(crate) fn command(&self, seat: u8, action: Value) -> Command {
        let view = self.view(seat);
        let chosen = serde_json::from_value(json!({"game": view.setup.game(), "action": action})).unwrap();
        let player = view.seats[usize::from(seat)].player_id.unwrap();
        Command::Move { player, prompt: view.prompt.expect("the seat is not awaited").id, chosen }
    }

    /// Makes a move, or gives the code of the rule that forbids it.
    pub(crate) fn act(&mut self, seat: u8, action: Value) -> Result<(), &'static str> {
        match self.send(&self.command(seat, action)) {
            Ok(_) => Ok(()),
            Err(Refusal::Illegal(violation)) => Err(violation.reason),
            Err(other) => panic!("refused: {other}"),
        }
    }

    pub(crate) fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
    }

    /// Lets time pass with no server running.
    pub(crate) fn go_down(&mut self, time: Duration) {
        self.wait(time);
        self.downtime += time;
    }

    /// Lets time pass until the clock next acts.
    pub(crate) fn run_clock(&mut self) {
        self.now = self.now.max(self.live.next_tick(self.limits).expect("the match is over") + self.downtime);
        assert_eq!(
            self.send(&Command::Tick { watched: false }),
            Ok(true),
            "the clock was due and did nothing"
        );
    }

    /// Has the first awaited bot move, and says whether there was one.
    pub(crate) fn run_bot(&mut self) -> bool {
        let Some(prompt) = self.live.bot_prompts().next() else { return false };
        let chosen =
            self.live.bot_turn(prompt).unwrap().think(content(), self.log.len() as u64).unwrap().chosen;
        self.send(&Command::BotMove { prompt, chosen: chosen.clone() })
            .unwrap_or_else(|refusal| panic!("a bot's {chosen:?} was refused: {refusal}"))
    }

    pub(crate) fn view(&self, seat: u8) -> MatchView {
        self.seen_by(Some(Seat(seat)))
    }

    /// The view of a person's seat, or of a spectator.
    pub(crate) fn seen_by(&self, seat: Option<Seat>) -> MatchView {
        let player = seat.and_then(|seat| self.live.state.place(seat).holder.player());
        let moment = Moment { downtime: self.downtime, limits: self.limits, ..Moment::at(self.now) };
        self.live.view(Onlooker { player, seat }, &Nameless, moment).unwrap()
    }

    /// The game's own view for a seat, as JSON.
    pub(crate) fn table(&self, seat: u8) -> Value {
        serde_json::to_value(self.view(seat).table).unwrap()["view"].take()
    }

    /// For looking at the secrets, or stacking the deck.
    pub(crate) fn game_mut(&mut self) -> &mut GameState {
        self.live.state.game.as_mut().expect("the match has not started")
    }

    pub(crate) fn seed_mut(&mut self) -> &mut Seed {
        &mut self.live.state.seed
    }

    /// The match as it comes back from its stored log.
    pub(crate) fn reloaded(&self) -> Match {
        let log: Vec<Commit> = serde_json::from_str(&serde_json::to_string(&self.log).unwrap()).unwrap();
        let mut reloaded = Match::open(self.live.id, &log[0]).unwrap();
        log[1..].iter().for_each(|commit| reloaded.apply(commit).unwrap());
        reloaded
    }
}
