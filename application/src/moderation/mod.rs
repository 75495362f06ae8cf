//! What moderators and the operator do to players, matches and invitations, and the log of it.

mod invitations;
mod log;
mod members;
mod orders;
mod reports;

pub use invitations::Invite;
pub(crate) use log::LogEntry;
pub use orders::{Order, ResetMember};
pub use reports::Report;
pub(crate) use reports::StoredReport;

use std::sync::Arc;

use tapete_domain::PlayerId;
use tapete_protocol::{Player, Problem, ProblemCode};

use crate::kernel::limits::Rate;
use crate::kernel::{Caller, Kernel, Room};
use crate::matches::Matches;
use crate::players::Players;
use crate::talk::Talk;

const USUAL_PAGE: usize = 50;
const LONGEST_PAGE: usize = 200;

pub struct Moderation {
    kernel: Arc<Kernel>,
    players: Arc<Players>,
    matches: Arc<Matches>,
    talk: Arc<Talk>,
    report_rate: Rate<PlayerId>,
}

impl Room for Moderation {
    fn kernel(&self) -> &Kernel {
        &self.kernel
    }
}

impl Moderation {
    pub fn new(
        kernel: Arc<Kernel>,
        players: Arc<Players>,
        matches: Arc<Matches>,
        talk: Arc<Talk>,
    ) -> Arc<Self> {
        let report_rate = Rate::new("reports by one player", kernel.config.limits.reports, &kernel.config);
        let room = Arc::new(Self { kernel, players, matches, talk, report_rate });
        room.players.erasures.add(&room, async |room, player| room.shut_out_if_reported(player).await);
        room
    }

    /// Gives the moderator, or `None` for the operator. A named token that leaks must not be one.
    pub async fn check_role(&self, caller: &Caller) -> Result<Option<PlayerId>, Problem> {
        if caller.is_server {
            return Ok(None);
        }
        if !self.players.moderators().await?.contains(&caller.player()?.id) {
            let detail = "only a moderator may do that; the operator names one with `tapete players promote`";
            return Err(ProblemCode::Forbidden.because(detail).for_reason("not_moderator"));
        }
        Ok(Some(caller.owner()?.player.id))
    }

    /// A banned player keeps their name here.
    async fn named(&self, id: Option<PlayerId>) -> Result<Option<Player>, Problem> {
        let Some(id) = id else { return Ok(None) };
        Ok(Some(match self.players.profile(id).await? {
            Some(profile) => profile.player,
            None => Player { id, name: "?".parse()?, program: false },
        }))
    }
}
