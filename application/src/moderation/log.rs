//! Who did what. It names players by id alone, so that a deleted one's name goes.

use std::time::Duration;

use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};
use tapete_domain::{InvitationCode, MatchId, PlayerId, Timestamp};
use tapete_protocol::{LoggedAct, ModerationAct, ModerationLog, Problem};

use super::{LONGEST_PAGE, Moderation, USUAL_PAGE};
use crate::kernel::{Caller, Collection, Document, Filter, PageRequest, newest_first};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LogEntry {
    id: String,
    at: Timestamp,
    /// None is the operator.
    moderator_id: Option<PlayerId>,
    act: ModerationAct,
    pub(super) player_id: Option<PlayerId>,
    pub(super) match_id: Option<MatchId>,
    pub(super) invitation: Option<InvitationCode>,
}

impl Document for LogEntry {
    const COLLECTION: &Collection =
        &Collection::of::<Self>("moderation_log", &["id"]).expiring("at", Duration::from_hours(366 * 24));
}

impl Moderation {
    pub(super) fn entry(&self, moderator_id: Option<PlayerId>, act: ModerationAct) -> LogEntry {
        let (id, at) = (format!("{:016x}", self.kernel.entropy.number()), self.kernel.clock.now());
        LogEntry { id, at, moderator_id, act, player_id: None, match_id: None, invitation: None }
    }

    /// The entry is stored first, so that no crash leaves an act unlogged. It goes again if the act is refused.
    pub(super) async fn logged<T>(
        &self,
        entry: &LogEntry,
        act: BoxFuture<'_, Result<T, Problem>>,
    ) -> Result<T, Problem> {
        self.kernel.documents.put(entry).await?;
        let outcome = act.await;
        if outcome.as_ref().is_err_and(|problem| problem.status < 500) {
            self.kernel.documents.delete::<LogEntry>(Filter::key(&entry.id)).await?;
        }
        outcome
    }

    pub(super) async fn shown(&self, entry: LogEntry) -> Result<LoggedAct, Problem> {
        let LogEntry { at, act, match_id, invitation, .. } = entry;
        let (moderator, player) = (self.named(entry.moderator_id).await?, self.named(entry.player_id).await?);
        Ok(LoggedAct { act, at, moderator, player, r#match: match_id, invitation })
    }

    pub async fn log(&self, caller: &Caller, page: PageRequest) -> Result<ModerationLog, Problem> {
        self.check_role(caller).await?;
        let (limit, after) = (page.limit(USUAL_PAGE, LONGEST_PAGE)?, page.after_time()?);
        let (mut all, mut items) = (self.kernel.documents.find::<LogEntry>(Filter::All).await?, Vec::new());
        all.sort_by_key(|entry| entry.at);
        let (entries, next) = newest_first(all.into_iter(), |it| (it.at, it.id.clone()), after, limit);
        for entry in entries {
            items.push(self.shown(entry).await?);
        }
        Ok(ModerationLog { items, next })
    }
}
