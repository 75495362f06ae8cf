//! Each person's statistics, gathered as a match's events are applied, so that nobody reads its log for them.

use serde::{Deserialize, Serialize};

use super::commit::{Departure, Event};
use super::state::State;
use super::{Holder, PromptId};
use crate::games::GameStats;
use crate::records::measures::{Mean, ms};
use crate::records::{Field, Lap, RoundEnd, Sitting};
use crate::{Need, Seat};

/// Empty in a match that counts for no records. It stays out of the state that each draft copies.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Scorebook(Vec<Page>);

#[derive(Clone, Debug, PartialEq)]
struct Page {
    seat: Seat,
    stats: GameStats,
    laps: Vec<Lap>,
    moved: bool,
    /// The seat's latest prompt, and when in the round it was made.
    asked: Option<(PromptId, u64)>,
    /// In this round.
    thinking: Mean,
    /// Whoever plays the seat from now on earns its person nothing.
    has_left: bool,
}

/// What a finished match's summary keeps of a page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Performance {
    pub seat: Seat,
    pub moved: bool,
    pub stats: Option<GameStats>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub laps: Vec<Lap>,
}

impl Scorebook {
    /// `state` is that just after the event.
    pub(super) fn follow(&mut self, state: &State, event: &Event) {
        if let Event::Started { contest: Some(_), .. } = event {
            let people = state.seats_where(|place| place.has_person());
            self.0 = people.map(|seat| Page::new(seat, state.terms.setup.game().blank_stats())).collect();
        }
        if let Event::JoinedLate { contest: Some(_), .. } = event {
            let seat = Seat::all(state.places.len()).last();
            self.0.extend(seat.map(|seat| Page::new(seat, state.terms.setup.game().blank_stats())));
        }
        let now_ms = state.elapsed_ms(None, state.changed_at);
        self.0.iter_mut().for_each(|page| page.follow(state, event, now_ms));
    }

    pub(super) fn performances(&self, state: &State) -> Vec<Performance> {
        // A bank is hosted by its owner, who has read the answers.
        let has_bank = matches!(state.terms.setup.need(), Some(Need::Bank(_)));
        let is_owner = |seat| has_bank && state.place(seat).holder.player() == Some(state.creator);
        let performance = |&Page { seat, moved, ref stats, ref laps, .. }: &Page| Performance {
            seat,
            moved,
            stats: (!is_owner(seat)).then(|| stats.clone()),
            laps: laps.clone(),
        };
        self.0.iter().map(performance).collect()
    }
}

impl Page {
    fn new(seat: Seat, stats: GameStats) -> Self {
        Self {
            seat,
            stats,
            laps: Vec::new(),
            moved: false,
            asked: None,
            thinking: Mean::default(),
            has_left: false,
        }
    }

    fn follow(&mut self, state: &State, event: &Event, now_ms: u64) {
        match *event {
            Event::Finished { ref verdict, .. } => {
                if !self.has_left && !state.is_between_rounds() {
                    self.close_round(state, RoundEnd::CutShort);
                }
                let field = field(state.places.iter().map(|place| place.holder));
                self.stats.close_match(&state.terms.setup, verdict.seats[self.seat.index()].outcome, field);
            }
            _ if self.has_left => {}
            Event::Game(ref event) => {
                let sitting = self.sitting(state);
                state.game.iter().for_each(|game| self.stats.witness(game, event, sitting));
            }
            Event::Prompted { prompt, seat, .. } if seat == self.seat => self.asked = Some((prompt, now_ms)),
            Event::Answered { prompt, .. } => {
                if let Some((_, asked_ms)) = self.asked.filter(|&(own, _)| own == prompt) {
                    self.thinking.note(ms(now_ms.saturating_sub(asked_ms)));
                    self.moved = true;
                }
            }
            Event::RoundEnded { ref verdict } => {
                self.close_round(state, RoundEnd::Played { won: verdict.winners.contains(&self.seat) });
            }
            Event::Left { departure: Departure::Done, .. } => {}
            Event::Left { seat, .. } | Event::Forfeited { seat } if seat == self.seat => {
                if !state.is_between_rounds() {
                    self.close_round(state, RoundEnd::Left);
                }
                self.has_left = true;
            }
            _ => {}
        }
    }

    fn close_round(&mut self, state: &State, end: RoundEnd) {
        let sitting = self.sitting(state);
        let Some(game) = &state.game else { return };
        self.stats.close_round(game, end, sitting);
        if state.in_runs {
            let (setup, holders) = (&state.terms.setup, state.places.iter().map(|place| place.holder));
            let mut of_round = setup.game().blank_stats();
            of_round.close_round(game, end, sitting);
            self.laps.extend(Lap::all_in(of_round.scores(setup, field(holders))));
        }
        self.thinking = Mean::default();
    }

    fn sitting(&self, state: &State) -> Sitting {
        Sitting { seat: self.seat, was_paused: state.round_had_pause, thinking: self.thinking }
    }
}

pub(super) fn field(holders: impl Iterator<Item = Holder>) -> Field {
    let level = |holder| if let Holder::Bot { level } = holder { Some(level) } else { None };
    Field { bot: holders.filter_map(level).min() }
}
