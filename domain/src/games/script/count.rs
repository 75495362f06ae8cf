//! Counts a game's sequences of moves, to hold its rules to published figures.

use super::{Call, Fault, Options, Program, Script};
use crate::game::{Game, Round};

impl Program {
    /// How many there are of each length, at the smallest table.
    pub fn count(&self, options: &Options, depth: u8) -> Result<Vec<u64>, Fault> {
        let table = Script::begin(options, Round::single(self.manifest.seats[0]), None).table();
        self.ask(&Call::Count { table, depth })
    }
}
