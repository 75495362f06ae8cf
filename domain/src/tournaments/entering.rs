//! Coming and going.

use super::commit::{Event, Presence, Who};
use super::draft::Draft;
use super::{Ending, Format, Number};
use crate::matches::{Refusal, Status};
use crate::{Invalid, Level, PlayerId};

const NEWCOMERS_RATING: i64 = 1_500;
const MAX_BOTS: usize = 32;
/// With those who left before the start, whose numbers are kept.
const MAX_NUMBERS: usize = 2_000;

impl Draft<'_> {
    pub(super) fn join(&mut self, player: PlayerId, is_program: bool) -> Result<(), Refusal> {
        let known = self.state.number_of(player).map(|number| (number, *self.state.entrant(number)));
        match known {
            Some((_, entrant)) if entrant.presence == Presence::Present => return Ok(()),
            Some((_, entrant)) if entrant.presence == Presence::Removed => return Err(Refusal::Removed),
            None if is_program && !self.state.terms.programs => {
                return Err(Refusal::Forbidden("programs may not join this tournament"));
            }
            _ => self.require_unfinished()?,
        }
        self.require_room_to_interrupt()?;
        if known.is_none_or(|(_, entrant)| entrant.came_after.is_none()) {
            self.require_a_place()?;
        }
        self.emit(match known {
            Some((entrant, _)) => Event::Became { entrant, presence: Presence::Present },
            None => Event::Entered { who: Who::Player(player), rating: self.rating_of(Who::Player(player)) },
        });
        Ok(())
    }

    pub(super) fn add_bot(&mut self, player: PlayerId, level: Level) -> Result<(), Refusal> {
        self.require_host(player)?;
        self.require_unfinished()?;
        if self.state.present().filter(|&it| self.state.entrant(it).who.player().is_none()).count()
            >= MAX_BOTS
        {
            let detail = format!("a tournament has at most {MAX_BOTS} of the server's bots");
            return Err(Invalid::new(detail).for_reason("too_many_bots").with_limit(MAX_BOTS).into());
        }
        self.require_room_to_interrupt()?;
        self.require_a_place()?;
        self.emit(Event::Entered { who: Who::Bot(level), rating: self.rating_of(Who::Bot(level)) });
        Ok(())
    }

    fn require_a_place(&self) -> Result<(), Refusal> {
        let state = &self.state;
        if state.status == Status::Playing && state.terms.format != Format::Swiss {
            return Err(Refusal::Because(
                "tournament_started",
                "only a Swiss takes entrants once it has started",
            ));
        }
        if state.status == Status::Playing && state.rounds.len() >= state.planned.into() {
            return Err(Refusal::Because("tournament_started", "the tournament's last round has begun"));
        }
        let listed = state.entrants.iter().filter(|entrant| entrant.came_after.is_some()).count();
        let has_room = listed < state.terms.format.max_entrants() && state.entrants.len() < MAX_NUMBERS;
        has_room.then_some(()).ok_or(Refusal::MatchFull)
    }

    pub(super) fn rating_of(&self, who: Who) -> i64 {
        match who {
            Who::Player(player) => self.world.ratings.get(&player).copied().unwrap_or(NEWCOMERS_RATING),
            Who::Bot(Level::Easy) => NEWCOMERS_RATING - 400,
            Who::Bot(Level::Medium) => NEWCOMERS_RATING,
            Who::Bot(Level::Hard) => NEWCOMERS_RATING + 400,
        }
    }

    /// A match that is being played goes on.
    pub(super) fn leave(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let entrant =
            self.state.number_of(player).ok_or(Refusal::Forbidden("you have not entered this tournament"))?;
        if matches!(self.state.entrant(entrant).presence, Presence::Present | Presence::Absent) {
            self.require_unfinished()?;
            self.emit(Event::Became { entrant, presence: Presence::Left });
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, player: PlayerId, entrant: Number) -> Result<(), Refusal> {
        let unknown = || Invalid::new(format!("the tournament has no entrant {}", entrant.0));
        let presence = self.state.entrants.get(entrant.index()).ok_or_else(unknown)?.presence;
        self.require_host(player)?;
        // A host who takes their own name off may want to play after all.
        if self.state.number_of(player) == Some(entrant) {
            return self.leave(player);
        }
        if presence != Presence::Removed {
            self.require_unfinished()?;
            self.emit(Event::Became { entrant, presence: Presence::Removed });
        }
        Ok(())
    }

    /// Nobody else could start the host's tournament, or end their pause.
    pub(super) fn depart(&mut self, player: PlayerId) {
        // A refusal means that there is nothing to do.
        _ = self.leave(player);
        if player == self.state.host
            && self.state.status == Status::Waiting
            && self.state.terms.starts_at.is_none()
        {
            self.emit(Event::Ended { ending: Ending::Host });
        }
        _ = self.resume(player);
    }
}
