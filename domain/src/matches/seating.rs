//! Filling the seats and starting.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::commit::Event;
use super::draft::Draft;
use super::place::Place;
use super::state::Phase;
use super::{Command, Holder, Match, Refusal};
use crate::game::Party;
use crate::games::GameState;
use crate::records::Contest;
use crate::text::check_plain;
use crate::{Invalid, Level, PlayerId, Seat};

const MAX_ENTROPY_CHARS: usize = 256;

/// What the creator wants in a seat of a waiting match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum SeatChange {
    /// Whoever joins.
    Open {},
    /// One of the server's bots.
    Bot { level: Level },
}

pub fn check_entropy(entropy: Option<&str>) -> Result<(), Invalid> {
    check_plain("entropy", entropy.unwrap_or_default(), MAX_ENTROPY_CHARS)
}

impl Match {
    /// Refuses a program where only people may join. The log does not say which players are programs.
    pub fn check_welcome(&self, is_program: bool) -> Result<(), Refusal> {
        let is_shut_out = is_program && self.state.terms.people_only;
        if is_shut_out { Err(Refusal::Forbidden("programs may not join this match")) } else { Ok(()) }
    }

    /// Who has or is invited to each seat, and so needs a name.
    pub fn named_holders(&self) -> impl Iterator<Item = Holder> {
        let invited = self.state.places.iter().filter_map(|place| place.reserved_for);
        self.holders().chain(invited.map(|player| Holder::Person { player }))
    }

    pub fn has_removed(&self, player: PlayerId) -> bool {
        self.state.removed.contains(&player)
    }

    /// The first person at the table, if this command may start the match.
    pub fn first_person_if_started_by(&self, command: &Command) -> Option<PlayerId> {
        let vacancies = self.state.places.iter().filter(|place| place.is_vacancy()).count();
        let sender = match *command {
            Command::Start { player } => player,
            Command::Join { player, .. }
            | Command::ChangeSeat { player, .. }
            | Command::Withdraw { player }
            | Command::Leave { player }
                if vacancies <= 1 =>
            {
                player
            }
            _ => return None,
        };
        (self.state.phase == Phase::Waiting)
            .then(|| self.holders().find_map(Holder::player).unwrap_or(sender))
    }
}

impl Draft<'_> {
    pub(super) fn join(&mut self, player: PlayerId, entropy: Option<&str>) -> Result<(), Refusal> {
        check_entropy(entropy)?;
        if self.state.removed.contains(&player) {
            return Err(Refusal::Removed);
        }
        if self.state.seats_of(player).next().is_some() {
            self.step_back(player);
            return Ok(());
        }
        if self.state.status().is_over() {
            return Err(Refusal::WrongStatus("the match is over"));
        }
        if self.state.phase == Phase::Playing {
            return self.join_late(player);
        }
        if !self.clear_absentees_for(player)? {
            return Ok(());
        }
        let open_for = |invited| {
            self.state
                .seats_where(|place| place.holder == Holder::Open && place.reserved_for == invited)
                .next()
        };
        let seat = open_for(Some(player)).or_else(|| open_for(None)).ok_or(Refusal::MatchFull)?;
        self.require_room_to_interrupt()?;
        self.emit(Event::Joined { seat, player, entropy: entropy.map(str::to_owned) });
        Ok(self.check_and_start_if_full()?)
    }

    /// Chance has had its say, so a latecomer adds no entropy. A host has run the quiz so far, and stays its host.
    fn join_late(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let state = &self.state;
        let is_welcome = state.terms.late_joins && player != state.creator;
        let events = state.game.as_ref().filter(|_| is_welcome).and_then(GameState::seat_latecomer);
        let events = events.ok_or(Refusal::Started)?;
        if !state.terms.setup.seats(self.world.content).contains(&(state.places.len() + 1)) {
            return Err(Refusal::MatchFull);
        }
        self.emit(Event::JoinedLate { player, contest: state.contest.map(|_| Contest::Pvp) });
        self.emit_game(events);
        if self.paused_for_want_of_people() {
            self.lift_pause(false);
        }
        Ok(())
    }

    pub(super) fn change_seat(
        &mut self,
        player: PlayerId,
        seat: Seat,
        change: SeatChange,
    ) -> Result<(), Refusal> {
        Invalid::unless_within("seat", seat.index(), 0..=self.state.places.len() - 1)?;
        self.require_creator(player)?;
        let (holder, reserved_for) = (self.state.place(seat).holder, self.state.place(seat).reserved_for);
        let is_so_already = match change {
            SeatChange::Open {} => holder == Holder::Open && reserved_for.is_none(),
            SeatChange::Bot { level } => holder == Holder::Bot { level },
        };
        if is_so_already {
            return Ok(());
        }
        if holder.player() == Some(player) {
            return Err(Refusal::Forbidden("that seat is your own"));
        }
        if let (SeatChange::Open {}, Some(pupil)) = (change, holder.player())
            && self.state.phase == Phase::Playing
            && self.state.is_class()
        {
            self.dismiss(seat, pupil);
            return Ok(());
        }
        self.require_waiting()?;
        match (change, holder.player()) {
            (SeatChange::Open {}, person) => {
                self.emit(Event::Vacated { seat, kept: false });
                person.into_iter().for_each(|player| self.emit(Event::Removed { player }));
            }
            // They may have sat down a moment ago, unseen by the creator.
            (SeatChange::Bot { .. }, Some(_)) => return Err(Refusal::MatchFull),
            (SeatChange::Bot { level }, None) => {
                self.require_room_to_interrupt()?;
                self.emit(Event::BotSeated { seat, level });
            }
        }
        self.clear_absentees_for(player)?;
        Ok(self.check_and_start_if_full()?)
    }

    pub(super) fn require_waiting(&self) -> Result<(), Refusal> {
        let is_waiting = self.state.phase == Phase::Waiting;
        is_waiting.then_some(()).ok_or(Refusal::WrongStatus("the match is no longer waiting"))
    }

    pub(super) fn check_and_start_if_full(&mut self) -> Result<(), Invalid> {
        if self.is_full() {
            self.check_setup(self.seats_taken())?;
            self.start();
        }
        Ok(())
    }

    pub(super) fn start_early(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.require_creator(player)?;
        self.clear_absentees_for(player)?;
        let seats = self.seats_taken();
        if !self.state.terms.setup.seats(self.world.content).contains(&seats) {
            return Err(Refusal::WrongStatus("too few seats are taken for this game"));
        }
        self.check_setup(seats)?;
        self.start();
        Ok(())
    }

    pub(super) fn start_if_full(&mut self) {
        if self.is_full() {
            self.start();
        }
    }

    fn is_full(&self) -> bool {
        !self.state.places.iter().any(Place::is_vacancy)
    }

    fn seats_taken(&self) -> usize {
        self.state.seats_where(|place| place.holder != Holder::Open).count()
    }

    /// Since the match was created, the party may have shrunk or the content changed.
    fn check_setup(&self, seats: usize) -> Result<(), Invalid> {
        let terms = &self.state.terms;
        terms.setup.check(Party { seats, best_of: terms.best_of }, self.world.content)
    }

    fn start(&mut self) {
        let holders = || self.state.places.iter().map(|place| place.holder);
        let shares_device = holders().any(|holder| matches!(holder, Holder::Local { .. }));
        let contest = match holders().filter_map(Holder::player).count() {
            // A second guest could learn a daily puzzle first.
            _ if self.state.terms.practice || shares_device || self.state.daily().is_some() => None,
            0 => None,
            1 => Some(Contest::Pve),
            _ => Some(Contest::Pvp),
        };
        // Anyone else at the table could call off a bad round, and with two matches open one could pick the better.
        let in_runs = contest == Some(Contest::Pve) && !self.state.is_hosted() && !self.world.is_busy;
        self.emit(Event::Started { contest, bests: self.world.bests, in_runs });
        self.start_round();
    }
}
