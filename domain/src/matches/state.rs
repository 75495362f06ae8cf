//! A match as its events have left it.

use std::borrow::Cow;
use std::sync::Arc;

use arrayvec::ArrayString;

use super::commit::{Founding, Terms};
use super::credit::Credit;
use super::device::Device;
use super::place::{OpenPrompt, Place};
use super::{Abandonment, Pause, Proposal, Refusal, Status};
use crate::chance::SCHEME;
use crate::games::GameState;
use crate::records::{Bests, Contest};
use crate::{PlayerId, Seat, Seed, Timestamp, Verdict};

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
    /// When something last happened, other than a proposal.
    pub active_at: Timestamp,
    pub places: Vec<Place>,
    /// Those whom the creator challenged to it, whatever they have answered.
    pub guests: Box<[PlayerId]>,
    /// Those whom the creator has sent away.
    pub removed: Vec<PlayerId>,
    /// Each with the seat of whoever added it.
    pub entropy: Vec<(Seat, Arc<str>)>,
    pub phase: Phase,
    pub contest: Option<Contest>,
    pub bests_at_start: Bests,
    pub in_runs: bool,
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
    /// A rival ended the creator's pause, and the creator has not moved since.
    pub pause_was_refused: bool,
    pub proposal: Option<Proposal>,
    /// None unless several seats share one.
    pub device: Option<Device>,
    /// The round before each move of a person's, in practice.
    pub before_moves: Vec<(OpenPrompt, Arc<GameState>)>,
    /// Joins and pauses, which no cap on moves would bound.
    pub interruptions: u32,
    /// The host has had a hand in the result.
    pub was_steered: bool,
    pub is_cut_short: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phase {
    Waiting,
    Playing,
    Finished(Verdict, Vec<Credit>),
    Abandoned(Option<Abandonment>),
}

impl State {
    pub(super) fn found(founding: &Founding, at: Timestamp) -> Self {
        let place = |(seat, &holder)| {
            let invitation = founding.invited.iter().find(|it| it.seat == seat);
            let unannounced = invitation.is_some_and(|it| it.unannounced);
            Place { unannounced, ..Place::new(holder, invitation.map(|it| it.player)) }
        };
        Self {
            creator: founding.creator,
            terms: Arc::new(founding.terms.clone()),
            seed: founding.seed.clone(),
            commitment: ArrayString::from(&founding.seed.commitment()).unwrap_or_default(),
            scheme: if founding.scheme == SCHEME { SCHEME.into() } else { founding.scheme.clone().into() },
            created_at: at,
            changed_at: at,
            active_at: at,
            places: Seat::all(founding.seats.len()).zip(&founding.seats).map(place).collect(),
            guests: founding
                .invited
                .iter()
                .map(|it| it.player)
                .filter(|_| founding.terms.origin.is_none())
                .collect(),
            removed: Vec::new(),
            entropy: Vec::new(),
            phase: Phase::Waiting,
            contest: None,
            bests_at_start: Bests::default(),
            in_runs: false,
            round: 0,
            rounds: Vec::new(),
            game: None,
            round_origin: at,
            round_had_pause: false,
            prompts: Vec::new(),
            prompts_made: 0,
            resting_until: None,
            paused: None,
            pause_was_refused: false,
            proposal: None,
            device: None,
            before_moves: Vec::new(),
            interruptions: 0,
            was_steered: false,
            is_cut_short: false,
        }
    }

    pub(super) fn bests(&self) -> Bests {
        let Bests { own, server } = self.bests_at_start;
        let people = self.places.iter().filter(|place| place.has_person());
        Bests {
            own: own.max(people.clone().next().and_then(|place| place.score)),
            server: people.map(|place| place.score).fold(server, Option::max),
        }
    }

    pub(super) fn status(&self) -> Status {
        match self.phase {
            Phase::Waiting => Status::Waiting,
            Phase::Playing => Status::Playing,
            Phase::Finished(..) => Status::Finished,
            Phase::Abandoned(_) => Status::Abandoned,
        }
    }

    pub(super) fn verdict(&self) -> Option<&Verdict> {
        match &self.phase {
            Phase::Finished(verdict, _) => Some(verdict),
            _ => None,
        }
    }

    pub(super) fn is_between_rounds(&self) -> bool {
        self.rounds.len() == usize::from(self.round)
    }

    /// Now, or the moment at which the match was paused: resuming will make up the difference.
    pub(super) fn clock_reading(&self, now: Timestamp) -> Timestamp {
        self.paused.map_or(now, |(_, since)| since)
    }

    /// Time played in this round: by one seat, less what it has waited for a shared device.
    pub(super) fn elapsed_ms(&self, seat: Option<Seat>, now: Timestamp) -> u64 {
        let stopped_at =
            self.prompts.iter().find(|open| Some(open.seat) == seat).and_then(|it| it.stopped_at);
        let elapsed_ms = stopped_at.unwrap_or(self.clock_reading(now)).ms_since(self.round_origin);
        elapsed_ms.saturating_sub(seat.map_or(0, |seat| self.place(seat).waited_ms))
    }

    /// What the open turn allows, unless the match has no clock.
    pub(super) fn own_seconds(&self) -> Option<u32> {
        self.game.as_ref()?.own_seconds().filter(|_| self.terms.turn_seconds > 0)
    }

    pub(super) fn turn_seconds(&self) -> u32 {
        self.own_seconds().unwrap_or(self.terms.turn_seconds)
    }

    pub(super) fn place(&self, seat: Seat) -> &Place {
        &self.places[seat.index()]
    }

    pub(super) fn place_mut(&mut self, seat: Seat) -> &mut Place {
        &mut self.places[seat.index()]
    }

    pub(super) fn seats_where(&self, test: impl Fn(&Place) -> bool) -> impl Iterator<Item = Seat> {
        Seat::all(self.places.len()).filter(move |&seat| test(self.place(seat)))
    }

    pub(super) fn seats_of(&self, player: PlayerId) -> impl Iterator<Item = Seat> {
        self.seats_where(move |place| place.holder.player() == Some(player))
    }

    /// The seats that a player holds and has not left.
    pub(super) fn seats_played_by(&self, player: PlayerId) -> impl Iterator<Item = Seat> {
        self.seats_of(player).filter(|&seat| !self.place(seat).has_left())
    }

    pub(super) fn is_playing(&self, player: PlayerId) -> bool {
        self.seats_played_by(player).next().is_some()
    }

    /// The lowest seat that the player holds and has not left.
    pub(super) fn require_seated(&self, player: PlayerId) -> Result<Seat, Refusal> {
        self.seat_of(player, None)?;
        self.seats_played_by(player).next().ok_or(Refusal::Forbidden("you have left this match"))
    }

    pub(super) fn is_hosted(&self) -> bool {
        self.seats_of(self.creator).next().is_none()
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

    /// The seat that a player asked for; or the one that has their device; or their lowest that is awaited; or
    /// their lowest.
    pub(super) fn seat_of(&self, player: PlayerId, wanted: Option<Seat>) -> Result<Seat, Refusal> {
        let mut own = self.seats_of(player);
        match wanted {
            Some(wanted) => {
                own.find(|&seat| seat == wanted).ok_or(Refusal::Forbidden("that seat is not yours"))
            }
            None => own
                .min_by_key(|&seat| {
                    (
                        self.place(seat).has_left(),
                        self.device_holder() != Some(seat),
                        self.prompt_of(seat).is_none(),
                    )
                })
                .ok_or(Refusal::Forbidden("you have no seat in this match")),
        }
    }
}
