//! Deadlines, and what is done when they pass.

use std::time::Duration;

use super::Holder;
use super::commit::Event;
use super::draft::Draft;
use super::place::{OpenPrompt, Place};
use super::state::{Phase, State};
use super::{Abandonment, Limits, Match, Pause, Visibility};
use crate::game::{BotContext, Status, Viewer};
use crate::games::GameState;
use crate::{Level, Seat, Timestamp};

/// Longer than any bot may take over a move.
const SHORTEST_REST: Duration = Duration::from_mins(2);
const MISSES_ALLOWED: u8 = 3;
/// Others wait for a tournament's match. One would be too few to learn whether the rival has come.
const MISSES_OF_A_NO_SHOW: u8 = 2;
/// More steps than any one turn takes, such as drawing a whole stock.
const MAX_STEPS_IN_A_TURN: usize = 200;

/// The match's times leave out any downtime since its last commit, so the caller adds that to them.
impl Match {
    /// When [`Command::Tick`](super::Command::Tick) will next have something to do.
    pub fn next_tick(&self, limits: Limits) -> Option<Timestamp> {
        let state = &self.state;
        match state.phase {
            Phase::Waiting => state
                .step_back_deadline()
                .into_iter()
                .chain([state.changed_at + state.patience(limits)])
                .min(),
            Phase::Playing => Some(state.next_deadline().unwrap_or(state.idle_deadline(limits))),
            Phase::Finished(..) | Phase::Abandoned(_) => None,
        }
    }

    /// The latest deadline that a tick would now hold against someone. A rest or an absent seat has none.
    pub fn last_missed_deadline(&self, now: Timestamp, limits: Limits) -> Option<Timestamp> {
        let state = &self.state;
        if state.next_deadline().is_none() {
            return self.next_tick(limits).filter(|&due| due <= now);
        }
        let is_present = |place: &Place| place.has_person() && !place.away;
        let awaited = state.prompts.iter().filter(|prompt| is_present(state.place(prompt.seat)));
        awaited.filter_map(OpenPrompt::running_deadline).filter(|&deadline| deadline <= now).max()
    }
}

impl State {
    pub(super) fn needs_audience(&self) -> bool {
        self.terms.needs_audience
            && self.places.iter().all(|place| matches!(place.holder, Holder::Bot { .. }))
    }

    pub(super) fn idle_deadline(&self, limits: Limits) -> Timestamp {
        let is_resting = self.needs_audience() && self.paused.is_none();
        self.active_at + if is_resting { limits.waiting.max(SHORTEST_REST) } else { limits.idle }
    }

    fn next_deadline(&self) -> Option<Timestamp> {
        let deadlines = self.prompts.iter().filter_map(OpenPrompt::running_deadline);
        let at_once = self.awaits_only_absentees().then_some(self.changed_at);
        deadlines.chain(self.rest_deadline()).chain(at_once).min().filter(|_| self.paused.is_none())
    }

    pub(super) fn rest_deadline(&self) -> Option<Timestamp> {
        self.resting_until.filter(|_| !self.is_host_paced())
    }

    pub(super) fn punishes_absence(&self) -> bool {
        self.terms.forfeit_on_timeout || self.terms.visibility == Visibility::Public
    }
}

impl Draft<'_> {
    pub(super) fn tick(&mut self, watched: bool) {
        let (now, limits) = (self.now(), self.world.limits);
        match (&self.state.phase, self.state.next_deadline()) {
            (Phase::Waiting, _) if !watched && now >= self.quiet_since + self.state.patience(limits) => {
                self.close(Abandonment::Expired)
            }
            (Phase::Waiting, _) => self.drop_overdue_absentees(),
            (Phase::Playing, None) if now >= self.state.idle_deadline(limits) => self.end_idleness(),
            (Phase::Playing, Some(due)) if now >= due && self.state.resting_until.is_some() => {
                self.end_rest()
            }
            (Phase::Playing, Some(due)) if now >= due => self.act_for_late_seats(),
            _ => {}
        }
    }

    fn end_idleness(&mut self) {
        if self.state.is_host_paced() {
            return self.cut_short();
        }
        let mut people: Vec<Seat> = match self.state.paused {
            // It is the creator whom everyone awaits, so pausing is no way out of a loss.
            Some((Pause::Creator, _)) if self.state.terms.occasion.is_none() => {
                self.state.seats_of(self.state.creator).collect()
            }
            Some(_) => Seat::all(self.state.places.len()).collect(),
            None => self.state.prompts.iter().map(|prompt| prompt.seat).collect(),
        };
        people.retain(|&seat| self.state.place(seat).has_person());
        if people.is_empty() { self.close(Abandonment::Expired) } else { self.depart(&people) }
    }

    pub(super) fn end_rest(&mut self) {
        self.emit(Event::Rested);
        if self.state.is_between_rounds() {
            self.start_round();
        } else {
            self.let_game(GameState::proceed);
            self.settle(None);
        }
    }

    /// A step of a replay has one reading of the clock, so seats whose clocks differ are late in separate ticks.
    fn late_prompts(&self) -> Vec<OpenPrompt> {
        let are_all = self.state.awaits_only_absentees();
        let is_late =
            |open: &&OpenPrompt| are_all || open.running_deadline().is_some_and(|due| due <= self.now());
        let late = || self.state.prompts.iter().filter(is_late).copied();
        let waited_ms = |open: OpenPrompt| self.state.place(open.seat).waited_ms;
        late().filter(|&open| Some(waited_ms(open)) == late().next().map(waited_ms)).collect()
    }

    fn act_for_late_seats(&mut self) {
        let late = self.late_prompts();
        // Where the server seated them, the forfeit waits until the rival has moved or missed too: both may be absent.
        let is_untried = |seat| {
            let place = self.state.place(seat);
            place.has_person()
                && place.turns.own + place.turns.missed == 0
                && late.iter().all(|it| it.seat != seat)
        };
        let is_deferred =
            self.state.terms.occasion.is_some() && Seat::all(self.state.places.len()).any(is_untried);
        let is_strict = self.state.terms.forfeit_on_timeout && !is_deferred;
        for prompt in &late {
            self.emit(Event::Missed { prompt: prompt.id });
            if !(is_strict && self.state.place(prompt.seat).has_person()) {
                self.play_turn_for(prompt);
            }
        }

        let absent = self.absentees(is_strict);
        let terms = &self.state.terms;
        let forfeits = is_strict || terms.visibility == Visibility::Public || terms.occasion.is_some();
        if !forfeits {
            absent.iter().for_each(|&seat| self.emit(Event::WentAway { seat }));
        }
        self.settle(None);
        if forfeits && !absent.is_empty() && self.state.phase == Phase::Playing {
            self.depart(&absent);
        }
        late.iter().for_each(|prompt| self.forfeit_if_over_limit(prompt.seat));
        self.pause_if_all_away();
    }

    /// Those who have just missed one turn too many.
    pub(super) fn absentees(&self, is_strict: bool) -> Vec<Seat> {
        let allowed = if is_strict { 1 } else { MISSES_ALLOWED };
        let keeps_missing = |place: &Place| {
            let allowed =
                if self.state.is_no_show(place) { allowed.min(MISSES_OF_A_NO_SHOW) } else { allowed };
            place.has_person() && !place.away && place.missed_in_a_row >= allowed
        };
        self.state.seats_where(keeps_missing).collect()
    }

    pub(super) fn play_turn_for(&mut self, prompt: &OpenPrompt) {
        for _ in 0..MAX_STEPS_IN_A_TURN {
            if !self.still_awaits(prompt) || self.act_for(prompt.seat).is_none() {
                break;
            }
        }
    }

    /// One step of a late seat's turn: by the game's own rule, or else as the easy bot would.
    fn act_for(&mut self, seat: Seat) -> Option<()> {
        let (chosen, events) = match self.consult(Some(seat), |game, cx| game.expire(seat, cx))? {
            Some(events) => (None, events),
            None => {
                let mut context = BotContext { rng: &mut self.rng, content: self.world.content };
                let chosen =
                    self.state.game.as_ref()?.view(Viewer::Seat(seat)).bot_move(Level::Easy, &mut context);
                let events = self.consult(Some(seat), |game, cx| game.decide(seat, &chosen, cx))?.ok()?;
                (Some(chosen), events)
            }
        };
        (!events.is_empty()).then(|| {
            self.emit(Event::Expired { seat, chosen });
            self.emit_game(events);
        })
    }

    fn still_awaits(&self, prompt: &OpenPrompt) -> bool {
        matches!(
            self.state.game.as_ref().map(GameState::status),
            Some(Status::Awaiting(turns)) if turns.iter().any(|turn| prompt.is_for(turn))
        )
    }
}
