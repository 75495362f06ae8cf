//! A tournament as its events have left it. Nothing here judges, draws or scores.

use std::sync::Arc;
use std::time::Duration;

use super::commit::{Commit, Event, Game, Presence, Terms, Who};
use super::{Ending, Number};
use crate::matches::Status;
use crate::{MatchId, PlayerId, Seed, Timestamp};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub host: PlayerId,
    pub terms: Arc<Terms>,
    pub seed: Seed,
    pub created_at: Timestamp,
    pub changed_at: Timestamp,
    pub status: Status,
    pub ending: Option<Ending>,
    pub entrants: Vec<Entrant>,
    /// Those who were there at the start, the best first.
    pub seeds: Vec<Number>,
    /// How many there are to be; 0 until the start.
    pub planned: u16,
    /// A draft copies only the one that it changes.
    pub rounds: Vec<Arc<Vec<Table>>>,
    /// Between two rounds: when the next begins.
    pub next_round_at: Option<Timestamp>,
    pub preview: Option<Vec<Vec<Number>>>,
    pub previewed_at: Timestamp,
    pub paused_at: Option<Timestamp>,
    pub has_been_paused: bool,
    /// Comings, goings and pauses, which nothing else would bound.
    pub interruptions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entrant {
    pub who: Who,
    pub rating: i64,
    pub presence: Presence,
    /// How many rounds had begun when it came. `None` while it is not in the standings, having left before the start.
    pub came_after: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Table {
    pub entrants: Vec<Number>,
    pub legs: Vec<Leg>,
    pub showed_up: [bool; 2],
    pub is_over: bool,
    pub winner: Option<Number>,
    pub by_lot: bool,
}

/// One match of a table; or points that were given with none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Leg {
    pub id: Option<MatchId>,
    /// `None` once its match exists.
    pub due_at: Option<Timestamp>,
    /// In halves, and in the table's order.
    pub points: Option<[u16; 2]>,
}

impl Table {
    pub(super) fn open_leg(&self) -> Option<&Leg> {
        self.legs.last().filter(|leg| leg.points.is_none())
    }

    pub(super) fn points(&self) -> [u32; 2] {
        [0, 1].map(|side| {
            self.legs.iter().filter_map(|leg| leg.points).map(|points| u32::from(points[side])).sum()
        })
    }

    /// The sides swap with each match.
    pub(super) fn in_seat_order<T>(&self, leg: usize, [first, second]: [T; 2]) -> [T; 2] {
        if leg.is_multiple_of(2) { [first, second] } else { [second, first] }
    }

    pub(super) fn pair(&self) -> Option<[Number; 2]> {
        self.entrants[..].try_into().ok()
    }
}

impl State {
    pub(super) fn found(first: &Commit) -> Option<Self> {
        let Some(Event::Created { host, terms, seed }) = first.events.first() else { return None };
        (!terms.games.is_empty()).then(|| Self {
            host: *host,
            terms: Arc::new(Terms::clone(terms)),
            seed: seed.clone(),
            created_at: first.at,
            changed_at: first.at,
            status: Status::Waiting,
            ending: None,
            entrants: Vec::new(),
            seeds: Vec::new(),
            planned: 0,
            rounds: Vec::new(),
            next_round_at: None,
            preview: None,
            previewed_at: Timestamp::default(),
            paused_at: None,
            has_been_paused: false,
            interruptions: 0,
        })
    }

    /// `None` for an event that names what the tournament does not have. So every number in the state is an entrant's.
    pub(super) fn evolve(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::Created { .. } => {}
            Event::Entered { who, rating } => {
                let came_after = Some(self.rounds.len());
                self.entrants.push(Entrant { who, rating, presence: Presence::Present, came_after });
                (self.preview, self.interruptions) = (None, self.interruptions + 1);
            }
            Event::Became { entrant, presence } => {
                let (entrant, is_present) =
                    (self.entrants.get_mut(entrant.index())?, presence == Presence::Present);
                entrant.presence = presence;
                if self.status == Status::Waiting || entrant.came_after.is_none() {
                    entrant.came_after = is_present.then_some(self.rounds.len());
                }
                (self.preview, self.interruptions) = (None, self.interruptions + 1);
            }
            Event::Started { rounds, ref ratings, ref seeds } => {
                self.check(seeds)?;
                self.entrants.iter_mut().zip(ratings).for_each(|(entrant, &rating)| entrant.rating = rating);
                (self.status, self.planned, self.seeds) = (Status::Playing, rounds, seeds.clone());
            }
            Event::Previewed { ref tables } => {
                self.check(&tables.concat())?;
                (self.preview, self.previewed_at) = (Some(tables.clone()), self.changed_at);
            }
            Event::Paired { ref tables } => {
                self.check(&tables.concat()).filter(|()| tables.iter().all(|table| table.len() <= 2))?;
                let table = |entrants: &Vec<Number>| {
                    let (legs, showed_up, is_over, winner, by_lot) = Default::default();
                    Table { entrants: entrants.clone(), legs, showed_up, is_over, winner, by_lot }
                };
                self.rounds.push(Arc::new(tables.iter().map(table).collect()));
                (self.next_round_at, self.preview) = (None, None);
            }
            Event::Scheduled { table, id, at } => {
                self.table_mut(table)?.legs.push(Leg { id: Some(id), due_at: Some(at), points: None });
            }
            Event::Seated { ref tables } => {
                for &table in tables {
                    self.table_mut(table)?.legs.last_mut()?.due_at = None;
                }
            }
            Event::Voided { table } => self.table_mut(table)?.legs.last_mut()?.id = None,
            Event::Scored { table, points, showed_up } => {
                let table = self.table_mut(table)?;
                let id = table.legs.pop_if(|leg| leg.points.is_none()).and_then(|leg| leg.id);
                table.legs.push(Leg { id, due_at: None, points: Some(points) });
                table.showed_up = [0, 1].map(|side| table.showed_up[side] || showed_up[side]);
            }
            Event::TableEnded { table, winner, by_lot } => {
                self.check(winner.as_slice())?;
                let table = self.table_mut(table)?;
                (table.is_over, table.winner, table.by_lot) = (true, winner, by_lot);
            }
            Event::RoundEnded { next_at } => {
                (self.next_round_at, self.previewed_at) = (Some(next_at), Timestamp::default())
            }
            Event::Paused => {
                (self.paused_at, self.has_been_paused) = (Some(self.changed_at), true);
                self.interruptions += 1;
            }
            Event::Resumed { after_ms } => {
                self.next_round_at = self.next_round_at.map(|time| time + Duration::from_millis(after_ms));
                self.paused_at = None;
            }
            Event::Ended { ending } => {
                self.status =
                    if self.status == Status::Waiting { Status::Abandoned } else { Status::Finished };
                (self.ending, self.paused_at, self.next_round_at, self.preview) =
                    (Some(ending), None, None, None);
            }
        }
        Some(())
    }

    fn check(&self, numbers: &[Number]) -> Option<()> {
        numbers.iter().all(|number| number.index() < self.entrants.len()).then_some(())
    }

    fn table_mut(&mut self, table: u16) -> Option<&mut Table> {
        Arc::make_mut(self.rounds.last_mut()?).get_mut(usize::from(table))
    }

    /// Of the round that is being played, or of the last.
    pub(super) fn tables(&self) -> &[Table] {
        self.rounds.last().map_or(&[], |tables| tables)
    }

    pub(super) fn entrant(&self, number: Number) -> &Entrant {
        &self.entrants[number.index()]
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = Number> + use<> {
        (0..self.entrants.len() as u16).map(Number)
    }

    pub(super) fn is_present(&self, number: Number) -> bool {
        self.entrant(number).presence == Presence::Present
    }

    pub(super) fn present(&self) -> impl Iterator<Item = Number> {
        self.numbers().filter(|&number| self.is_present(number))
    }

    pub(super) fn number_of(&self, player: PlayerId) -> Option<Number> {
        self.numbers().find(|&number| self.entrant(number).who == Who::Player(player))
    }

    /// Rounds count from 1.
    pub(super) fn game_of(&self, round: usize) -> &Game {
        &self.terms.games[round.saturating_sub(1) % self.terms.games.len()]
    }
}
