//! The rounds of a contest. Bots keep their own pace on a simulated clock, so races go as on a server.

use std::time::Duration;

use rand::SeedableRng;

use super::scores::Scores;
use super::{Contest, Failure, Report, Sheet, Venue};
use crate::chance::Chance;
use crate::game::{Bot, BotContext, BotRng, Context, Round, Status, Turn, Viewer};
use crate::{Seed, Verdict};

const MAX_STEPS_IN_A_ROUND: u32 = 50_000_000;

pub(crate) fn play<G: Bot>(
    options: &G::Options,
    contest: &Contest,
    venue: &Venue,
) -> Result<Report, Failure> {
    let seats = contest.bots.len();
    let mut scores = Scores::new(&contest.bots);
    for round in 1..=contest.rounds {
        scores.seat_for(round);
        let chance = Chance::new(&Seed::from_phrase(&contest.seed), [round.to_string().as_str()], 1);
        let bout = Bout::<G> {
            state: G::begin(options, Round::single(seats), None),
            rng: BotRng::seed_from_u64(chance.at("bots", 0).below(u32::MAX as usize) as u64 ^ round << 32),
            chance,
            elapsed: Duration::ZERO,
            plans: Vec::new(),
            longest_ruling: Duration::ZERO,
            round,
            scores: &mut scores,
            venue,
        };
        let verdict = bout.play_out()?;
        scores.count(&verdict);
        (venue.progress)();
    }
    Ok(scores.report(contest))
}

/// A move that a bot has chosen, and will make when it is due.
struct Plan<Action> {
    turn: Turn,
    action: Action,
    due: Duration,
}

/// One round.
struct Bout<'a, G: Bot> {
    state: G::State,
    chance: Chance,
    rng: BotRng,
    elapsed: Duration,
    plans: Vec<Plan<G::Action>>,
    longest_ruling: Duration,
    round: u64,
    scores: &'a mut Scores,
    venue: &'a Venue<'a>,
}

impl<G: Bot> Bout<'_, G> {
    fn play_out(mut self) -> Result<Verdict, Failure> {
        let dealt = self.rule(G::deal);
        self.record(&dealt);
        for _ in 0..MAX_STEPS_IN_A_ROUND {
            let events = match G::status(&self.state) {
                Status::Awaiting(turns) => self.next_move(&turns)?,
                Status::Resting(length) => {
                    self.plans.clear();
                    self.elapsed += length;
                    self.rule(G::proceed)
                }
                Status::Failed(fault) => return Err(Failure::Script { round: self.round, fault }),
                Status::Over(verdict) => {
                    self.scores.longest_rulings.add(self.longest_ruling);
                    return Ok(verdict);
                }
            };
            self.record(&events);
        }
        Err(Failure::Endless { round: self.round })
    }

    fn next_move(&mut self, turns: &[Turn]) -> Result<Vec<G::Event>, Failure> {
        self.plans.retain(|plan| turns.contains(&plan.turn));
        for &turn in turns {
            if self.plans.iter().all(|plan| plan.turn != turn) {
                let plan = self.think(turn)?;
                self.plans.push(plan);
            }
        }
        let round = self.round;
        let first = (0..self.plans.len()).min_by_key(|&index| self.plans[index].due);
        let Plan { turn, action, due } = self.plans.remove(first.ok_or(Failure::Endless { round })?);
        self.elapsed = due;
        self.rule(|state, cx| G::decide(state, turn.seat, &action, cx)).map_err(|violation| {
            Failure::IllegalMove { round, level: self.scores.at(turn.seat).level, violation }
        })
    }

    fn think(&mut self, turn: Turn) -> Result<Plan<G::Action>, Failure> {
        let view = G::view(&self.state, Viewer::Seat(turn.seat));
        let bot = self.scores.at(turn.seat);
        let started = (self.venue.clock)();
        let action =
            G::think(&view, bot.level, &mut BotContext { rng: &mut self.rng, content: self.venue.content });
        bot.thinking.add((self.venue.clock)().saturating_sub(started));
        let action = action.map_err(|fault| Failure::Script { round: self.round, fault })?;
        Ok(Plan { turn, action, due: self.elapsed + G::pace(&view, bot.level, &mut self.rng) })
    }

    /// Consults the rules, and times them.
    fn rule<T>(&mut self, judge: impl FnOnce(&G::State, &mut Context) -> T) -> T {
        let mut cx = Context {
            sets_no_best: false,
            chance: &self.chance,
            elapsed_ms: self.elapsed.as_millis() as u64,
            content: self.venue.content,
        };
        let started = (self.venue.clock)();
        let ruling = judge(&self.state, &mut cx);
        let taken = (self.venue.clock)().saturating_sub(started);
        self.scores.rulings.add(taken);
        self.longest_ruling = self.longest_ruling.max(taken);
        ruling
    }

    fn record(&mut self, events: &[G::Event]) {
        let context = BotContext { rng: &mut self.rng, content: self.venue.content };
        let mut sheet = Sheet::new(self.scores, context);
        for event in events {
            G::evolve(&mut self.state, event);
            G::measure(&self.state, event, &mut sheet);
        }
    }
}
