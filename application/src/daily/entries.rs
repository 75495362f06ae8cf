//! A player's one match of a day's puzzle.

use serde::{Deserialize, Serialize};
use tapete_domain::daily::{Attempt, Daily, DailyKey, Day};
use tapete_domain::matches::{MatchView, Occasion};
use tapete_domain::{MatchId, PlayerId};
use tapete_protocol::Problem;

use super::Dailies;
use crate::kernel::{Admitted, Caller, Collection, Command, Document, Label, Room, Sender};
use crate::matches::FoundMatch;

/// It is stored before its match is founded, so two requests at once agree on one.
#[derive(Serialize, Deserialize)]
pub(crate) struct DailyEntry {
    /// The date and the key.
    puzzle: String,
    pub(super) player_id: PlayerId,
    pub(super) match_id: MatchId,
    /// As it stood at the end of the day before.
    streak_before: u32,
}

impl Document for DailyEntry {
    const COLLECTION: &Collection = &Collection::of::<Self>("daily_entries", &["puzzle", "player_id"])
        .indexed_by(&["puzzle"])
        .erased_with(&["player_id"]);
}

pub(super) fn puzzle_name(date: Day, key: DailyKey) -> String {
    format!("{date}/{key}")
}

/// How far a player is with a puzzle.
#[derive(Default)]
pub(super) struct Progress {
    pub id: Option<MatchId>,
    pub attempt: Option<Attempt>,
    pub streak: u32,
}

impl Dailies {
    pub(super) async fn progress(
        &self,
        player: PlayerId,
        date: Day,
        key: DailyKey,
    ) -> Result<Progress, Problem> {
        let entry = async |date| {
            self.kernel.documents.get::<DailyEntry>(format!("{}:{player}", puzzle_name(date, key))).await
        };
        let summary = async |id| self.matches.summary_if_any(id).await;
        let Some(DailyEntry { match_id, streak_before, .. }) = entry(date).await? else {
            let Some(before) = entry(date.before()).await? else { return Ok(Progress::default()) };
            let is_kept =
                summary(before.match_id).await?.and_then(|it| it.attempt).is_some_and(|it| it.keeps_streak());
            return Ok(Progress {
                streak: if is_kept { before.streak_before + 1 } else { 0 },
                ..Progress::default()
            });
        };
        let summary = summary(match_id).await?;
        let (id, attempt) = (summary.as_ref().map(|it| it.id), summary.and_then(|it| it.attempt));
        let streak = attempt
            .as_ref()
            .map_or(streak_before, |it| if it.keeps_streak() { streak_before + 1 } else { 0 });
        Ok(Progress { id, attempt, streak })
    }
}

/// Gives the caller's match of today's puzzle, and founds it the first time.
pub struct OpenDaily {
    pub key: DailyKey,
    pub hard_mode: bool,
}

impl Command for OpenDaily {
    type Room = Dailies;
    type Reply = MatchView;

    fn label(&self) -> Label {
        Label { name: "open_daily", sender: Sender::Player }
    }

    async fn handle(self, Admitted { room, caller }: Admitted<Dailies>) -> Result<MatchView, Problem> {
        let (Self { key, hard_mode }, player, date) = (self, caller.player()?.id, room.today());
        let progress = room.progress(player, date, key).await?;
        if let Some(id) = progress.id {
            return room.matches.see_match(&caller, id, None).await;
        }
        room.kernel.storage.check(player)?;
        let entry = DailyEntry {
            puzzle: puzzle_name(date, key),
            player_id: player,
            match_id: MatchId::from_random(room.kernel.entropy.number()),
            streak_before: progress.streak,
        };
        let id = room.kernel.documents.insert_or_get(entry).await?.match_id;
        let founding = FoundMatch {
            id,
            occasion: Occasion::Daily(Daily { key, date, ends_at: room.kernel.config.zone.end_of(date) }),
            host: player,
            request: key.request(hard_mode),
            seed: Some(key.seed(date, &room.secret)),
        };
        room.matches.dispatch(&Caller::SERVER, founding).await?;
        room.matches.see_match(&caller, id, None).await
    }
}
