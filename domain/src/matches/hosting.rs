//! A class: a quiz whose creator has no seat, and runs it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::commit::{Departure, Event};
use super::draft::Draft;
use super::place::{OpenPrompt, Place};
use super::state::{Phase, State};
use super::{Holder, Match, MatchView, Refusal, Summary};
use crate::game::Viewer;
use crate::games::{GameState, Setup, Table};
use crate::{PlayerId, Seat};

/// What the host of a quiz can do: `close` the open question, go on to the `next`, or `end` the quiz with its results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum HostAction {
    Close,
    Next,
    End,
}

fn is_class(
    setup: &Setup,
    is_founded: bool,
    creator: PlayerId,
    mut seated: impl Iterator<Item = PlayerId>,
) -> bool {
    setup.can_be_run() && !is_founded && seated.all(|player| player != creator)
}

impl MatchView {
    pub fn is_class(&self) -> bool {
        is_class(
            &self.setup,
            self.tournament.is_some(),
            self.creator_id,
            self.seats.iter().filter_map(|it| it.player_id),
        )
    }
}

impl Summary {
    pub fn is_class(&self) -> bool {
        is_class(
            &self.setup,
            self.occasion.is_some(),
            self.creator,
            self.holders().filter_map(Holder::player),
        )
    }
}

impl Match {
    pub fn is_class(&self) -> bool {
        self.state.is_class()
    }

    pub fn is_host_paced(&self) -> bool {
        self.state.is_host_paced()
    }

    /// Whether it has a report, for which its people's names are kept as they were when they began to play.
    pub fn keeps_names(&self) -> bool {
        self.setup().can_be_run() && !self.has_occasion()
    }

    /// Whether merely coming to the table takes this player's away seat over again.
    pub fn welcomes_back(&self, player: PlayerId) -> bool {
        self.state.welcomes_back(player)
    }

    /// The round, and its table as a spectator sees it.
    pub fn public_table(&self) -> Option<(u8, Table)> {
        Some((self.state.round, self.state.game.as_ref()?.view(Viewer::Spectator)))
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.state.places.get(seat.index()).is_some_and(Place::has_left)
    }
}

impl State {
    pub(super) fn is_class(&self) -> bool {
        let seated = self.places.iter().filter_map(|place| place.holder.player());
        is_class(&self.terms.setup, self.terms.occasion.is_some(), self.creator, seated)
    }

    /// A host who sat down after all has given the pace up.
    pub(super) fn is_host_paced(&self) -> bool {
        self.terms.host_paced && self.is_class()
    }

    pub(super) fn welcomes_back(&self, player: PlayerId) -> bool {
        self.phase == Phase::Playing
            && self.is_class()
            && self.seats_of(player).any(|seat| self.place(seat).away)
    }

    pub(super) fn host_actions(&self, player: PlayerId) -> Vec<HostAction> {
        match self.resting_until {
            _ if player != self.creator || self.phase != Phase::Playing || !self.is_class() => Vec::new(),
            None => vec![HostAction::Close, HostAction::End],
            Some(_) => vec![HostAction::Next, HostAction::End],
        }
    }

    /// A pupil who is away may answer for as long as the question is open, but does not keep it open. Where most
    /// are away it is likelier that the host skipped some questions, and the first to answer must not shut them out.
    pub(super) fn awaits_only_absentees(&self) -> bool {
        let is_absent = |place: &Place| place.away || place.has_left();
        let people = |away| self.seats_where(move |place| place.has_person() && place.away == away).count();
        !self.prompts.is_empty()
            && self.prompts.iter().all(|open| is_absent(self.place(open.seat)))
            && people(false) >= people(true).max(1)
            && self.is_class()
    }
}

impl Draft<'_> {
    /// `is_stale` says that a question has opened since the host last looked. What is done already is not done again.
    pub(super) fn host(
        &mut self,
        player: PlayerId,
        action: HostAction,
        is_stale: bool,
    ) -> Result<(), Refusal> {
        self.require_creator(player)?;
        if !self.state.is_class() {
            return Err(Refusal::Forbidden("only the host of a quiz, who has no seat in it, may do that"));
        }
        if action != HostAction::Next && self.state.verdict().is_some() {
            return Ok(());
        }
        self.require_playing()?;
        match (action, self.state.resting_until) {
            (HostAction::End, _) => self.cut_short(),
            (HostAction::Close, None) if !is_stale => self.close_turn(),
            (HostAction::Next, Some(_)) if !is_stale => {
                self.lift_pause(false);
                self.end_rest();
            }
            (HostAction::Close | HostAction::Next, _) => {}
        }
        Ok(())
    }

    /// Nobody forfeits for want of time that the host took away.
    fn close_turn(&mut self) {
        self.emit(Event::Steered);
        let is_missed = !self.state.punishes_absence();
        for open in self.state.prompts.clone() {
            let OpenPrompt { id: prompt, seat, .. } = open;
            let is_missed = is_missed && self.state.place(seat).has_person();
            self.emit(if is_missed { Event::Missed { prompt } } else { Event::Withdrawn { prompt } });
            self.play_turn_for(&open);
        }
        if is_missed {
            self.absentees(false).into_iter().for_each(|seat| self.emit(Event::WentAway { seat }));
        }
        self.settle(None);
    }

    pub(super) fn cut_short(&mut self) {
        self.emit(Event::CutShort);
        if !self.state.is_between_rounds() {
            self.let_game(GameState::cut_short);
            self.settle(None);
        } else if let Some(verdict) = self.decided_result() {
            self.finish(verdict);
        }
    }

    /// The pupil ranks last, and the quiz is nothing to their record.
    pub(super) fn dismiss(&mut self, seat: Seat, player: PlayerId) {
        if self.state.removed.contains(&player) {
            return;
        }
        self.emit(Event::Steered);
        self.emit(Event::Removed { player });
        if self.state.place(seat).has_person() {
            self.emit(Event::Left { seat, departure: Departure::SitsOut, excused: true });
            self.withdraw_prompts(|open| open.seat == seat);
        } else if self.state.place(seat).left_when_done() {
            self.emit(Event::Forfeited { seat });
        }
        self.depart(&[]);
    }
}
