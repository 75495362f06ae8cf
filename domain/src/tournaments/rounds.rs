//! Starting, pairing, scoring and ending.

use std::cmp::Reverse;
use std::time::Duration;

use super::commit::{Event, Presence};
use super::draft::Draft;
use super::plan::{MAX_ROUNDS, most_rounds};
use super::state::{State, Table};
use super::{Ending, Format, MatchResult, Number, Slot, Tournament, knockout, round_robin, swiss};
use crate::chance::Chance;
use crate::matches::{Refusal, Status};
use crate::{Invalid, MatchId, PlayerId, Timestamp};

pub(super) const WIN: u16 = 2;
/// A drawn pairing of a knockout is played again so many times, before a lot settles it.
const REPLAYS: usize = 2;
/// Time to see how a match ended, before the same two play the next.
const BETWEEN_LEGS: Duration = Duration::from_secs(5);
/// Pairing is the costly step, so people who come and go in a break cannot ask for it more often.
const PREVIEW_EVERY: Duration = Duration::from_secs(3);

impl Tournament {
    /// When [`Command::Tick`](super::Command::Tick) will next have something to do.
    pub fn next_tick(&self, idle: Duration) -> Option<Timestamp> {
        let state = &self.state;
        match (state.status, state.paused_at) {
            (Status::Waiting, _) => Some(state.terms.starts_at.unwrap_or(state.changed_at + idle)),
            (Status::Playing, Some(since)) => state.preview_at().into_iter().chain([since + idle]).min(),
            (Status::Playing, None) => state.preview_at().into_iter().chain(state.next_round_at).min(),
            (Status::Finished | Status::Abandoned, _) => None,
        }
    }
}

impl State {
    fn preview_at(&self) -> Option<Timestamp> {
        (self.next_round_at.is_some() && self.preview.is_none()).then(|| self.previewed_at + PREVIEW_EVERY)
    }

    /// Empty when no pairing is left.
    fn pair_next_round(&self) -> Vec<Vec<Number>> {
        match self.terms.format {
            _ if self.present().count() < 2 && self.terms.format != Format::Knockout => Vec::new(),
            Format::Swiss => swiss::pair(&self.contenders()).unwrap_or_default(),
            Format::RoundRobin => round_robin::pair(&self.seeds, self.rounds.len()),
            Format::Knockout => knockout::pair(self),
        }
    }
}

impl Draft<'_> {
    pub(super) fn start_as(&mut self, player: PlayerId, rounds: Option<u16>) -> Result<(), Refusal> {
        Invalid::unless_within("rounds", rounds.unwrap_or(1), 1..=MAX_ROUNDS)?;
        self.require_host(player)?;
        self.require_unfinished()?;
        if self.state.status == Status::Playing {
            return Ok(());
        }
        let entrants = self.state.present().count();
        if entrants < 2 {
            return Err(Refusal::Because("too_few_entrants", "a tournament needs at least two entrants"));
        }
        let (rounds, most) =
            (rounds.filter(|_| self.is_swiss()).or(self.state.terms.rounds), most_rounds(entrants));
        if let Some(rounds) = rounds.filter(|&rounds| rounds > most) {
            let detail = format!(
                "{entrants} entrants can play at most {most} rounds, not {rounds}; start with fewer `rounds`"
            );
            return Err(Invalid::new(detail).for_reason("too_many_rounds").with_limit(most).into());
        }
        self.start(rounds);
        Ok(())
    }

    fn is_swiss(&self) -> bool {
        self.state.terms.format == Format::Swiss
    }

    fn start(&mut self, rounds: Option<u16>) {
        let (state, terms) = (&self.state, &self.state.terms);
        let ratings = Vec::from_iter(state.entrants.iter().map(|entrant| self.rating_of(entrant.who)));
        let mut seeds = Vec::from_iter(state.present());
        seeds.sort_by_key(|number| Reverse(ratings[number.index()]));
        let rounds = rounds.unwrap_or(terms.format.usual_rounds(seeds.len(), terms.games.len()));
        self.emit(Event::Started { rounds: rounds.min(most_rounds(seeds.len())), ratings, seeds });
        self.begin_round();
    }

    pub(super) fn tick(&mut self) {
        let (now, state, idle) = (self.now(), &self.state, self.world.idle);
        match (state.status, state.terms.starts_at) {
            (Status::Waiting, Some(time)) if now >= time && state.present().count() < 2 => {
                self.end(Ending::TooFew)
            }
            (Status::Waiting, Some(time)) if now >= time => self.start(state.terms.rounds),
            (Status::Waiting, None) if now >= self.quiet_since + idle => self.end(Ending::Expired),
            (Status::Playing, _) if state.paused_at.is_some_and(|since| now >= since + idle) => {
                self.end(Ending::Expired)
            }
            (Status::Playing, _)
                if state.paused_at.is_none() && state.next_round_at.is_some_and(|time| now >= time) =>
            {
                self.begin_round()
            }
            (Status::Playing, _) if state.preview_at().is_some_and(|time| now >= time) => {
                self.emit(Event::Previewed { tables: self.state.pair_next_round() })
            }
            _ => {}
        }
    }

    fn begin_round(&mut self) {
        let tables = self.state.preview.clone().unwrap_or_else(|| self.state.pair_next_round());
        if tables.is_empty() {
            return self.end(Ending::NoPairingLeft);
        }
        let count = tables.len() as u16;
        self.emit(Event::Paired { tables });
        (0..count).for_each(|table| self.go_on_at(table));
        self.end_round_if_played();
    }

    fn table(&self, table: u16) -> &Table {
        &self.state.tables()[usize::from(table)]
    }

    /// For a table with no open match: schedules its next, or ends it.
    fn go_on_at(&mut self, index: u16) {
        let (table, terms) = (self.table(index), &self.state.terms);
        let (played, is_knockout) = (table.legs.len(), terms.format == Format::Knockout);
        let present = Vec::from_iter(table.entrants.iter().map(|&it| self.state.is_present(it)));
        let (to_play, [first, second]) =
            (usize::from(terms.legs).saturating_sub(played) as u16, table.points());
        let is_undecided = is_knockout && first == second && played < usize::from(terms.legs) + REPLAYS;
        let free_points = match present[..] {
            [true, true] if to_play > 0 || is_undecided => {
                let slot = Slot {
                    tournament: self.id,
                    round: self.state.rounds.len() as u16,
                    table: index,
                    leg: played as u16,
                };
                let rest =
                    if played == 0 { Duration::ZERO } else { BETWEEN_LEGS.min(self.length_of_break()) };
                return self.emit(Event::Scheduled {
                    table: index,
                    id: slot.match_id(),
                    at: self.now() + rest,
                });
            }
            [one, other] if to_play > 0 => {
                Some([one, other].map(|is_there| u16::from(is_there) * WIN * to_play))
            }
            [is_there] => {
                Some([u16::from(is_there && terms.format != Format::RoundRobin) * WIN * to_play, 0])
            }
            _ => None,
        };
        if let Some(points) = free_points {
            self.emit(Event::Scored { table: index, points, showed_up: [false; 2] });
        }
        let (winner, by_lot) = if is_knockout { self.winner_at(index) } else { (None, false) };
        self.emit(Event::TableEnded { table: index, winner, by_lot });
    }

    /// Says also whether a lot chose them.
    fn winner_at(&self, index: u16) -> (Option<Number>, bool) {
        let table = self.table(index);
        let [first, second] = table.points();
        if first != second {
            return (table.entrants.get(usize::from(second > first)).copied(), false);
        }
        match Vec::from_iter(table.entrants.iter().copied().filter(|&it| self.state.is_present(it)))[..] {
            [one, other] => {
                let chance = Chance::new(&self.state.seed, [], self.state.rounds.len() as u8);
                (Some([one, other][chance.at("lot", index.into()).below(2)]), true)
            }
            ref left => (left.first().copied(), false),
        }
    }

    fn length_of_break(&self) -> Duration {
        Duration::from_secs(self.state.terms.break_seconds.into())
    }

    /// The table whose open match this is.
    fn table_of(&self, id: MatchId) -> Option<u16> {
        let tables = self
            .state
            .tables()
            .iter()
            .position(|table| table.open_leg().is_some_and(|leg| leg.id == Some(id)));
        tables.filter(|_| self.state.status == Status::Playing).map(|index| index as u16)
    }

    pub(super) fn seat(&mut self, matches: &[MatchId]) {
        let is_unseated = |&index: &u16| self.table(index).open_leg().is_some_and(|leg| leg.due_at.is_some());
        let tables = Vec::from_iter(matches.iter().filter_map(|&id| self.table_of(id)).filter(is_unseated));
        if !tables.is_empty() {
            self.emit(Event::Seated { tables });
        }
    }

    /// A result that has been heard already changes nothing.
    pub(super) fn report(&mut self, results: &[MatchResult]) {
        for result in results {
            let Some(index) = self.table_of(result.id) else { continue };
            let table = self.table(index);
            let leg = table.legs.len() - 1;
            let stays = |side: usize| {
                table
                    .entrants
                    .get(side)
                    .is_some_and(|&it| self.state.entrant(it).presence != Presence::Removed)
            };
            let (points, no_shows) = match [0, 1].map(stays) {
                [true, true] => {
                    (table.in_seat_order(leg, result.points), table.in_seat_order(leg, result.no_shows))
                }
                sides => (sides.map(|stays| u16::from(stays) * WIN), [false; 2]),
            };
            // A program that has played in this pairing is there, even if it misses a first move.
            let absent =
                table.entrants.iter().zip(0..).filter(|&(_, side)| no_shows[side] && !table.showed_up[side]);
            let absent = Vec::from_iter(absent.map(|(&it, _)| it).filter(|&it| self.state.is_present(it)));
            if !result.exists {
                self.emit(Event::Voided { table: index });
            }
            self.emit(Event::Scored { table: index, points, showed_up: no_shows.map(|it| !it) });
            absent
                .into_iter()
                .for_each(|entrant| self.emit(Event::Became { entrant, presence: Presence::Absent }));
            self.go_on_at(index);
            self.end_round_if_played();
        }
    }

    fn end_round_if_played(&mut self) {
        if !self.state.tables().iter().all(|table| table.is_over) {
            return;
        }
        if self.state.rounds.len() >= self.state.planned.into() {
            return self.end(Ending::Played);
        }
        // Resuming adds the whole pause.
        let now = self.state.paused_at.unwrap_or(self.now());
        self.emit(Event::RoundEnded { next_at: now + self.length_of_break() });
    }

    fn end(&mut self, ending: Ending) {
        self.emit(Event::Ended { ending });
    }

    pub(super) fn pause(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.require_host(player)?;
        self.require_playing()?;
        if self.state.paused_at.is_none() {
            self.require_room_to_interrupt()?;
            self.emit(Event::Paused);
        }
        Ok(())
    }

    pub(super) fn resume(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.require_host(player)?;
        self.require_playing()?;
        if let Some(since) = self.state.paused_at {
            self.emit(Event::Resumed { after_ms: self.now().ms_since(since) });
        }
        Ok(())
    }

    /// Matches that are being played go on, and give no points.
    pub(super) fn finish_as(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.require_host(player)?;
        if !self.state.status.is_over() {
            self.end(Ending::Host);
        }
        Ok(())
    }
}
