//! What players tell the moderators of each other.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tapete_domain::{Invalid, MatchId, PlayerId, Timestamp, check_plain};
use tapete_protocol::{NewReport, PlayerReport, PlayerReportList, Problem};

use super::{LONGEST_PAGE, Moderation, Order, USUAL_PAGE};
use crate::kernel::{
    Admitted, Caller, Collection, Command, Document, Filter, Label, PageRequest, Room, Sender, newest_first,
};
use crate::players::{Arrival, StoredInvitation};

const MAX_CHARS: usize = 500;
/// With its indexes.
const BYTES_AROUND_A_REPORT: usize = 500;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredReport {
    id: String,
    reporter_id: PlayerId,
    pub(super) player_id: PlayerId,
    pub(super) match_id: Option<MatchId>,
    message: Option<u32>,
    quote: Option<String>,
    text: String,
    created_at: Timestamp,
}

impl Document for StoredReport {
    const COLLECTION: &Collection = &Collection::of::<Self>("reports", &["id"])
        .erased_with(&["reporter_id", "player_id"])
        .expiring("created_at", Duration::from_hours(90 * 24));
}

/// Sending the same again is safe.
pub struct Report(pub NewReport);

impl Command for Report {
    type Room = Moderation;
    type Reply = PlayerReport;

    fn label(&self) -> Label {
        Label { name: "report", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Moderation>) -> Result<PlayerReport, Problem> {
        let (NewReport { player_id, r#match: match_id, message, text }, reporter_id) =
            (self.0, caller.player()?.id);
        let text = text.trim().to_owned();
        check_plain("text", &text, MAX_CHARS)
            .map_err(|it| it.for_reason("bad_report").with_limit(MAX_CHARS))?;
        if player_id == reporter_id {
            return Err(Invalid::new("you cannot report yourself").into());
        }
        room.players.find(&[player_id]).await?.pop().ok_or_else(Problem::no_such_player)?;
        let quote = room.quote(player_id, match_id, message).await?;
        room.report_rate.spend(reporter_id).map_err(|it| it.for_reason("too_many_reports"))?;
        room.kernel.storage.check(reporter_id)?;
        room.kernel.storage.charge(reporter_id, || 2 * MAX_CHARS + BYTES_AROUND_A_REPORT);

        let same =
            format!("{reporter_id}{player_id}{:?}{message:?}{text}", match_id.map(|id| id.to_string()));
        let (id, created_at) = (hex::encode(&Sha256::digest(same)[..8]), room.kernel.clock.now());
        let report = StoredReport { id, reporter_id, player_id, match_id, message, quote, text, created_at };
        let report = room.kernel.documents.insert_or_get(report).await?;
        room.with_people(report).await?.ok_or_else(Problem::no_such_player)
    }
}

impl Moderation {
    /// Deleting oneself erases the reports, and would otherwise be a way past a ban.
    pub(super) async fn shut_out_if_reported(self: &Arc<Self>, player: PlayerId) -> Result<(), Problem> {
        let documents = &self.kernel.documents;
        let Some(Arrival { code, .. }) = documents.get(player).await? else { return Ok(()) };
        let is_reported = !documents.keys::<StoredReport>(Filter::is("player_id", player)).await?.is_empty();
        if is_reported && documents.get::<StoredInvitation>(code).await?.is_some() {
            self.dispatch(&Caller::SERVER, Order::RevokeInvitation(code)).await?;
        }
        Ok(())
    }

    /// The server's own copy, so that nobody can put words in another's mouth.
    async fn quote(
        &self,
        speaker: PlayerId,
        id: Option<MatchId>,
        number: Option<u32>,
    ) -> Result<Option<String>, Problem> {
        match (id, number) {
            (None, None) => Ok(None),
            (None, Some(_)) => Err(Invalid::new("message needs match").into()),
            (Some(id), None) => self.matches.check_match_exists(id).await.map(|()| None),
            (Some(id), Some(number)) => match self.talk.saying(id, number).await? {
                saying if saying.speaker == speaker => Ok(Some(saying.text)),
                _ => Err(Invalid::new("that message is another player's").into()),
            },
        }
    }

    /// `None` if either is being deleted.
    async fn with_people(&self, report: StoredReport) -> Result<Option<PlayerReport>, Problem> {
        let StoredReport { id, reporter_id, player_id, match_id, message, quote, text, created_at } = report;
        let both = self.players.profile(reporter_id).await?.zip(self.players.profile(player_id).await?);
        Ok(both.map(|(reporter, reported)| PlayerReport {
            id,
            reporter: reporter.player,
            player: reported.player,
            banned: reported.banned,
            r#match: match_id,
            message,
            quote,
            text,
            created_at,
        }))
    }

    pub async fn reports(&self, caller: &Caller, page: PageRequest) -> Result<PlayerReportList, Problem> {
        self.check_role(caller).await?;
        let (limit, after) = (page.limit(USUAL_PAGE, LONGEST_PAGE)?, page.after_time()?);
        let (mut all, mut items) =
            (self.kernel.documents.find::<StoredReport>(Filter::All).await?, Vec::new());
        all.sort_by_key(|report| report.created_at);
        let (stored, next) = newest_first(all.into_iter(), |it| (it.created_at, it.id.clone()), after, limit);
        for report in stored {
            items.extend(self.with_people(report).await?);
        }
        Ok(PlayerReportList { items, next })
    }
}
