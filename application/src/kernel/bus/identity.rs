use tapete_protocol::{Problem, ProblemCode};

use super::{Label, Middleware, Sender};
use crate::kernel::caller::Caller;

/// Turns spectators away from players' commands, and everyone from the server's.
pub(super) struct Identity;

impl Middleware for Identity {
    fn admit(&self, label: Label, caller: &Caller) -> Result<(), Problem> {
        match label.sender {
            Sender::Player => caller.player().map(drop),
            Sender::Server if !caller.is_server => {
                Err(ProblemCode::Forbidden.because("only the server may do that"))
            }
            _ => Ok(()),
        }
    }
}
