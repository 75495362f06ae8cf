//! A match as its events have left it. Nothing here judges, draws or scores.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use arrayvec::ArrayString;

use super::commit::{Departure, Event, Founding, Terms};
use super::{Holder, Pause, PromptId, Refusal, Status};
use crate::chance::SCHEME;
use crate::game::Round;
use crate::games::GameState;
use crate::records::{Bests, Contest};
use crate::{PlayerId, Seat, Seed, Timestamp, Verdict};

/// How many moves can be undone in a row. Stored matches rely on it, so it may only grow.
const UNDO_DEPTH: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub creator: PlayerId,
    pub terms: Arc<Terms>,
    pub seed: Seed,
    /// Every view shows these two, so they are kept at hand.
    pub commitment: ArrayString<64>,
    pub scheme: Cow<'static, str>,
    pub created_at: Timestamp,
    pub changed_at: Timestamp,
    pub places: Vec<Place>,
    /// Those whom the creator has sent away.
    pub removed: Vec<PlayerId>,
    /// Each with the seat of whoever added it.
    pub entropy: Vec<(Seat, Arc<str>)>,
    pub phase: Phase,
    pub contest: Option<Contest>,
    pub bests_at_start: Bests,
    /// From 1; 0 until the match starts.
    pub round: u8,
    pub rounds: Vec<Verdict>,
    pub game: Option<GameState>,
    /// When the round would have started had it never been paused.
    pub round_origin: Timestamp,
    pub round_had_pause: bool,
    pub prompts: Vec<OpenPrompt>,
    pub prompts_made: u32,
    pub resting_until: Option<Timestamp>,
    pub paused: Option<(Pause, Timestamp)>,
    /// The round before each move of a person's, in practice.
    pub before_moves: Vec<(OpenPrompt, Arc<GameState>)>,
    /// Joins and pauses, which no cap on moves would bound.
    pub interruptions: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phase {
    Waiting,
    Playing,
    Finished(Verdict),
    Abandoned,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    pub holder: Holder,
    /// While the seat is open: the one player who can take it.
    pub reserved_for: Option<PlayerId>,
    pub wins: u8,
    /// That of the seat's best round.
    pub score: Option<i64>,
    pub moves: u32,
    pub missed_in_a_row: u8,
    pub away: bool,
    pub left: Option<(Departure, Timestamp)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct OpenPrompt {
    pub id: PromptId,
    pub seat: Seat,
    pub turn: u32,
    pub deadline: Option<Timestamp>,
}

impl Place {
    pub(super) fn has_left(&self) -> bool {
        self.left.is_some()
    }

    /// A person holds the seat and has not left it.
    pub(super) fn has_person(&self) -> bool {
        self.holder.player().is_some() && !self.has_left()
    }

    /// When the seat was given up, if it ranks last for that.
    pub(super) fn forfeited_at(&self) -> Option<Timestamp> {
        self.left.filter(|&(departure, _)| departure != Departure::CashedOut).map(|(_, at)| at)
    }
}

impl State {
    pub(super) fn found(founding: &Founding, at: Timestamp) -> Self {
        let place = |(seat, &holder)| Place {
            holder,
            reserved_for: founding.invited.iter().find(|it| it.seat == seat).map(|it| it.player),
            wins: 0,
            score: None,
            moves: 0,
            missed_in_a_row: 0,
            away: false,
            left: None,
        };
        Self {
            creator: founding.creator,
            terms: Arc::new(founding.terms.clone()),
            seed: founding.seed.clone(),
            commitment: ArrayString::from(&founding.seed.commitment()).unwrap_or_default(),
            scheme: if founding.scheme == SCHEME { SCHEME.into() } else { founding.scheme.clone().into() },
            created_at: at,
            changed_at: at,
            places: Seat::all(founding.seats.len()).zip(&founding.seats).map(place).collect(),
            removed: Vec::new(),
            entropy: Vec::new(),
            phase: Phase::Waiting,
            contest: None,
            bests_at_start: Bests::default(),
            round: 0,
            rounds: Vec::new(),
            game: None,
            round_origin: at,
            round_had_pause: false,
            prompts: Vec::new(),
            prompts_made: 0,
            resting_until: None,
            paused: None,
            before_moves: Vec::new(),
            interruptions: 0,
        }
    }

    /// `changed_at` must already be the time of the event's commit.
    pub(super) fn evolve(&mut self, event: &Event) {
        match *event {
            Event::Created(_) | Event::Expired { .. } => {}
            Event::Joined { seat, player, ref entropy } => {
                self.hand_over(seat, Holder::Person { player });
                self.entropy.extend(entropy.as_deref().map(|text| (seat, text.into())));
            }
            Event::Vacated { seat } => {
                self.hand_over(seat, Holder::Open);
                self.entropy.retain(|&(by, _)| by != seat);
            }
            Event::Removed { player } => self.removed.push(player),
            Event::BotSeated { seat, level } => self.hand_over(seat, Holder::Bot { level }),
            Event::Started { contest, bests } => {
                self.places.retain(|place| place.holder != Holder::Open);
                (self.phase, self.contest, self.bests_at_start) = (Phase::Playing, contest, bests);
            }
            Event::RoundStarted { starter } => {
                let Terms { best_of, practice, .. } = *self.terms;
                let round =
                    Round { seats: self.places.len(), starter, best_of, practice, bests: self.bests() };
                self.game = Some(self.terms.setup.begin(round, self.game.as_ref()));
                self.round += 1;
                (self.round_origin, self.round_had_pause) = (self.changed_at, false);
            }
            Event::Game(ref event) => self.game.iter_mut().for_each(|game| game.evolve(event)),
            Event::Prompted { prompt: id, seat, turn, deadline } => {
                self.prompts.push(OpenPrompt { id, seat, turn, deadline });
                self.prompts_made = id.0;
            }
            Event::Answered { prompt, .. } => self.record_answer(prompt),
            Event::Withdrawn { prompt } => _ = self.close(prompt),
            Event::Missed { prompt } => {
                if let Some(place) = self.close(prompt).map(|missed| self.place_mut(missed.seat)) {
                    place.missed_in_a_row = place.missed_in_a_row.saturating_add(1);
                    place.moves += 1;
                }
            }
            Event::Undone { prompt } => {
                while let Some((_, before)) = self.before_moves.pop_if(|(answered, _)| answered.id >= prompt)
                {
                    self.game = Some(Arc::unwrap_or_clone(before));
                }
                self.prompts.clear();
                self.resting_until = None;
            }
            Event::Resting { until } => self.resting_until = Some(until),
            Event::Rested => self.resting_until = None,
            Event::Scored { seat, score } => {
                let place = self.place_mut(seat);
                place.score = place.score.max(Some(score));
            }
            Event::RoundEnded { ref verdict } => {
                verdict.winners.iter().for_each(|&seat| self.place_mut(seat).wins += 1);
                self.rounds.push(verdict.clone());
                self.stop_round();
            }
            Event::WentAway { seat } => self.place_mut(seat).away = true,
            Event::CameBack { seat } => self.place_mut(seat).be_present(),
            Event::Left { seat, departure } => {
                let at = self.changed_at;
                let place = self.place_mut(seat);
                (place.left, place.away) = (Some((departure, at)), false);
                // The table from before would still count on that seat.
                self.before_moves.clear();
            }
            Event::Paused { pause } => {
                (self.paused, self.round_had_pause) = (Some((pause, self.changed_at)), true);
                self.interruptions += 1;
            }
            Event::Resumed { after_ms } => self.postpone(Duration::from_millis(after_ms)),
            Event::Finished { ref verdict } => self.end(Phase::Finished(verdict.clone())),
            Event::Abandoned => self.end(Phase::Abandoned),
        }
    }

    fn hand_over(&mut self, seat: Seat, holder: Holder) {
        let place = self.place_mut(seat);
        (place.holder, place.reserved_for) = (holder, None);
        self.interruptions += u32::from(holder != Holder::Open);
    }

    pub(super) fn bests(&self) -> Bests {
        let Bests { own, server } = self.bests_at_start;
        let people = self.places.iter().filter(|place| place.has_person());
        Bests {
            own: own.max(people.clone().next().and_then(|place| place.score)),
            server: people.map(|place| place.score).fold(server, Option::max),
        }
    }

    fn record_answer(&mut self, prompt: PromptId) {
        let Some(answered) = self.close(prompt) else { return };
        let place = self.place_mut(answered.seat);
        place.moves += 1;
        place.be_present();
        if place.has_person() && self.terms.practice {
            if self.before_moves.len() == UNDO_DEPTH {
                self.before_moves.remove(0);
            }
            self.before_moves.extend(self.game.clone().map(|game| (answered, Arc::new(game))));
        }
    }

    fn close(&mut self, prompt: PromptId) -> Option<OpenPrompt> {
        let index = self.prompts.iter().position(|open| open.id == prompt)?;
        Some(self.prompts.remove(index))
    }

    fn postpone(&mut self, by: Duration) {
        let deadlines = self.prompts.iter_mut().filter_map(|prompt| prompt.deadline.as_mut());
        for time in deadlines.chain(&mut self.resting_until).chain([&mut self.round_origin]) {
            *time = *time + by;
        }
        self.paused = None;
    }

    fn stop_round(&mut self) {
        self.prompts.clear();
        self.before_moves.clear();
        self.resting_until = None;
    }

    fn end(&mut self, phase: Phase) {
        self.stop_round();
        (self.phase, self.paused) = (phase, None);
    }

    pub(super) fn status(&self) -> Status {
        match self.phase {
            Phase::Waiting => Status::Waiting,
            Phase::Playing => Status::Playing,
            Phase::Finished(_) => Status::Finished,
            Phase::Abandoned => Status::Abandoned,
        }
    }

    pub(super) fn verdict(&self) -> Option<&Verdict> {
        match &self.phase {
            Phase::Finished(verdict) => Some(verdict),
            _ => None,
        }
    }

    pub(super) fn is_between_rounds(&self) -> bool {
        self.rounds.len() == usize::from(self.round)
    }

    /// Time played in this round.
    pub(super) fn elapsed_ms(&self, now: Timestamp) -> u64 {
        self.paused.map_or(now, |(_, since)| since).ms_since(self.round_origin)
    }

    pub(super) fn place(&self, seat: Seat) -> &Place {
        &self.places[seat.index()]
    }

    fn place_mut(&mut self, seat: Seat) -> &mut Place {
        &mut self.places[seat.index()]
    }

    pub(super) fn seats_where(&self, test: impl Fn(&Place) -> bool) -> impl Iterator<Item = Seat> {
        Seat::all(self.places.len()).filter(move |&seat| test(self.place(seat)))
    }

    pub(super) fn seats_of(&self, player: PlayerId) -> impl Iterator<Item = Seat> {
        self.seats_where(move |place| place.holder.player() == Some(player))
    }

    /// A host, who never had a seat, has not.
    pub(super) fn has_creator_left(&self) -> bool {
        self.seat_of(self.creator, None).is_ok_and(|seat| self.place(seat).has_left())
    }

    /// The prompts that can be answered now: none while the match is paused.
    pub(super) fn live_prompts(&self) -> &[OpenPrompt] {
        if self.paused.is_some() { &[] } else { &self.prompts }
    }

    pub(super) fn prompt_of(&self, seat: Seat) -> Option<&OpenPrompt> {
        self.live_prompts().iter().find(|prompt| prompt.seat == seat)
    }

    /// The seat that a player asked for; or their lowest that is awaited; or their lowest.
    pub(super) fn seat_of(&self, player: PlayerId, wanted: Option<Seat>) -> Result<Seat, Refusal> {
        let mut own = self.seats_of(player);
        match wanted {
            Some(wanted) => {
                own.find(|&seat| seat == wanted).ok_or(Refusal::Forbidden("that seat is not yours"))
            }
            None => own
                .min_by_key(|&seat| (self.place(seat).has_left(), self.prompt_of(seat).is_none()))
                .ok_or(Refusal::Forbidden("you have no seat in this match")),
        }
    }
}

impl Place {
    fn be_present(&mut self) {
        (self.away, self.missed_in_a_row) = (false, 0);
    }
}
