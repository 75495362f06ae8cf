//! Several people at one device. A seat's clock runs only while it has the device.

use super::Refusal;
use super::commit::Event;
use super::draft::Draft;
use super::place::OpenPrompt;
use super::state::State;
use crate::{PlayerId, Seat};

/// Bounds the log of a match whose device goes round and round with no move.
const SPARE_PASSES: u32 = 1_000;
const PASSES_FOR_A_PROMPT: u32 = 2;

/// The creator's, where it has several seats.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Device {
    pub holder: Option<Seat>,
    /// How often the client has said who has it. Until it does, it goes to the lowest seat that is awaited.
    passes_by_hand: u32,
}

impl Device {
    pub(super) fn pass(&mut self, to: Option<Seat>, by_hand: bool) {
        self.holder = to;
        self.passes_by_hand += u32::from(by_hand);
    }
}

impl State {
    pub(super) fn device_holder(&self) -> Option<Seat> {
        self.device?.holder
    }

    pub(super) fn shares_device(&self) -> bool {
        self.seats_of(self.creator).nth(1).is_some()
    }

    /// An away seat's moves are made at once, so it never waits for the device.
    fn prompts_at_device(&self) -> impl Iterator<Item = OpenPrompt> {
        self.prompts.iter().copied().filter(|open| {
            let place = self.place(open.seat);
            place.holder.player() == Some(self.creator) && !place.has_left() && !place.away
        })
    }

    fn awaits_at_device(&self, seat: Seat) -> bool {
        self.prompts_at_device().any(|open| open.seat == seat)
    }
}

impl Draft<'_> {
    /// A seat that is not awaited has no clock to start, so giving it the device is putting it down.
    pub(super) fn pass_device(&mut self, player: PlayerId, to: Option<Seat>) -> Result<(), Refusal> {
        self.state.seat_of(player, to)?;
        self.require_playing()?;
        let Some(device) = self.state.device.filter(|_| player == self.state.creator) else { return Ok(()) };
        let to = to.filter(|&seat| self.state.awaits_at_device(seat));
        if device.holder != to || device.passes_by_hand == 0 {
            if device.passes_by_hand >= SPARE_PASSES + PASSES_FOR_A_PROMPT * self.state.prompts_made {
                return Err(Refusal::WrongStatus("the device has been passed too often with no move"));
            }
            self.emit(Event::DevicePassed { to, by_hand: true });
            self.set_clocks();
        }
        Ok(())
    }

    /// Whoever moves has the device, whatever was said.
    pub(super) fn take_device(&mut self, seat: Seat) {
        if self.state.device.is_some() && self.state.awaits_at_device(seat) {
            self.hand_device(Some(seat));
        }
    }

    /// A seat keeps the device for as long as it is awaited.
    pub(super) fn settle_device(&mut self) {
        let Some(device) = self.state.device else { return };
        let next = self.state.prompts_at_device().map(|open| open.seat).min();
        let holder = device.holder.filter(|&seat| self.state.awaits_at_device(seat));
        self.hand_device(holder.or(next.filter(|_| device.passes_by_hand == 0)));
    }

    fn hand_device(&mut self, to: Option<Seat>) {
        if self.state.device_holder() != to {
            self.emit(Event::DevicePassed { to, by_hand: false });
        }
        self.set_clocks();
    }

    fn set_clocks(&mut self) {
        for open in Vec::from_iter(self.state.prompts_at_device()) {
            match (self.state.device_holder() == Some(open.seat), open.stopped_at) {
                (true, Some(_)) => self.emit(Event::ClockStarted { prompt: open.id }),
                (false, None) => self.emit(Event::ClockStopped { prompt: open.id }),
                _ => {}
            }
        }
    }
}
