//! Ending a match by agreement.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::commit::Event;
use super::draft::Draft;
use super::place::Place;
use super::state::{Phase, State};
use super::{Abandonment, Refusal};
use crate::{PlayerId, Seat, Verdict};

/// So that nobody can be nagged for ever.
const PROPOSALS_OF_A_SEAT: u8 = 10;
pub(super) const AGREED: &str = "agreed";

/// How people can agree to end a match: in a `draw`, or with no result at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Agreement {
    Draw,
    CallOff,
}

/// An end that takes effect once every person still playing has agreed to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Proposal {
    pub to: Agreement,
    /// The proposer comes first. One seat speaks for all those at its device.
    pub agreed: Vec<Seat>,
}

impl State {
    /// What this player may propose, or agree to.
    pub(super) fn agreements_open_to(&self, player: PlayerId) -> impl Iterator<Item = Agreement> {
        let is_open =
            move |&to: &Agreement| self.check_proposal(player, to).is_ok() && !self.has_agreed(player, to);
        [Agreement::Draw, Agreement::CallOff].into_iter().filter(is_open)
    }

    fn check_proposal(&self, player: PlayerId, to: Agreement) -> Result<Seat, Refusal> {
        let seat = self.require_seated(player)?;
        let is_rival = |place: &Place| place.has_person() && place.holder.player() != Some(player);
        let is_new = self.proposal.as_ref().is_none_or(|standing| standing.to != to);
        let faults = [
            (self.phase != Phase::Playing, "the match is not being played"),
            (
                to == Agreement::CallOff && self.terms.occasion.is_some(),
                "a tournament's match needs a result",
            ),
            (self.is_class(), "it is for the host to end a quiz"),
            (!self.places.iter().any(is_rival), "there is nobody else to agree with"),
            (self.places.iter().any(Place::left_when_done), "someone who has left is owed their result"),
            (
                to == Agreement::Draw && !self.places.iter().all(Place::has_person),
                "a draw needs a person in every seat; the match can be called off",
            ),
            (
                is_new && self.place(seat).proposals >= PROPOSALS_OF_A_SEAT,
                "you have made the 10 proposals that a seat may make",
            ),
        ];
        faults
            .into_iter()
            .find(|&(is_so, _)| is_so)
            .map_or(Ok(seat), |(_, why)| Err(Refusal::WrongStatus(why)))
    }

    fn has_agreed(&self, player: PlayerId, to: Agreement) -> bool {
        let agreed = self.proposal.iter().filter(|standing| standing.to == to).flat_map(|it| &it.agreed);
        agreed.copied().any(|seat| self.place(seat).holder.player() == Some(player))
    }
}

impl Draft<'_> {
    pub(super) fn propose(&mut self, player: PlayerId, to: Agreement) -> Result<(), Refusal> {
        let seat = self.state.check_proposal(player, to)?;
        if self.state.has_agreed(player, to) {
            return Ok(());
        }
        self.emit(Event::Agreed { seat, to });
        let people = self.state.places.iter().filter(|place| place.has_person());
        if people.filter_map(|place| place.holder.player()).all(|it| self.state.has_agreed(it, to)) {
            match to {
                Agreement::Draw => self.finish(Verdict::by_merit(&vec![(); self.state.places.len()], AGREED)),
                Agreement::CallOff => self.close(Abandonment::CalledOff),
            }
        }
        Ok(())
    }

    /// Withdraws the proposal, or declines it.
    pub(super) fn drop_proposal(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.state.require_seated(player)?;
        if self.state.proposal.is_some() {
            self.emit(Event::ProposalDropped);
        }
        Ok(())
    }

    /// To move without agreeing is to decline, so an old offer cannot be taken up once the tables have turned.
    pub(super) fn decline_by_moving(&mut self, seat: Seat) {
        let place = self.state.place(seat);
        if let Some((standing, player)) = self.state.proposal.as_ref().zip(place.holder.player())
            && place.has_person()
            && !self.state.has_agreed(player, standing.to)
        {
            self.emit(Event::ProposalDropped);
        }
    }
}
