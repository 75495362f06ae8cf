//! Today's puzzles, and a day's standings.

use std::collections::HashMap;

use tapete_domain::daily::{Attempt, DailyKey, Day};
use tapete_protocol::{DailyList, DailyPuzzle, DailyStanding, DailyStandings, DailyStatus, Problem};

use super::Dailies;
use super::entries::{DailyEntry, Progress, puzzle_name};
use crate::kernel::{Caller, Filter, Label, Sender};

const PLACES_SHOWN: usize = 100;
const READ_AT_ONCE: usize = 500;

impl Dailies {
    pub async fn list(&self, caller: &Caller) -> Result<DailyList, Problem> {
        let (zone, date, mut items) = (&self.kernel.config.zone, self.today(), Vec::new());
        for key in DailyKey::ALL {
            let Progress { id, attempt, streak } = match caller.player_id() {
                Some(player) => self.progress(player, date, key).await?,
                None => Progress::default(),
            };
            items.push(DailyPuzzle {
                key,
                game: key.setup().game(),
                language: key.language(),
                commitment: key.seed(date, &self.secret).commitment(),
                next_commitment: key.seed(date.after(), &self.secret).commitment(),
                status: match (id, &attempt) {
                    (None, _) => DailyStatus::New,
                    (_, None) => DailyStatus::Playing,
                    (_, Some(_)) => DailyStatus::Finished,
                },
                r#match: id,
                result: attempt,
                streak,
            });
        }
        Ok(DailyList { date, ends_at: zone.end_of(date), time_zone: zone.name().into(), items })
    }

    pub async fn standings(
        &self,
        caller: &Caller,
        key: DailyKey,
        date: Option<Day>,
    ) -> Result<DailyStandings, Problem> {
        self.kernel.bus.admit(Label { name: "daily_standings", sender: Sender::Anyone }, caller)?;
        let (date, now) = (date.unwrap_or_else(|| self.today()), self.kernel.clock.now());
        let entries =
            self.kernel.documents.find::<DailyEntry>(Filter::is("puzzle", puzzle_name(date, key))).await?;
        let mut all = Vec::new();
        for entries in entries.chunks(READ_AT_ONCE) {
            let match_of = HashMap::<_, _>::from_iter(entries.iter().map(|it| (it.player_id, it.match_id)));
            let summaries = self.matches.summaries_of(entries.iter().map(|it| it.match_id)).await?;
            let summaries = HashMap::<_, _>::from_iter(summaries.iter().map(|it| (it.id, it)));
            let players = self.players.find(&Vec::from_iter(entries.iter().map(|it| it.player_id))).await?;
            all.extend(players.into_iter().filter_map(|player| {
                let summary = summaries.get(match_of.get(&player.id)?)?;
                // Enough rows of marks would narrow the word down.
                let result = Attempt { marks: Vec::new(), ..summary.attempt.clone()? };
                let id = summary.sealed_until(now).is_none().then_some(summary.id);
                Some(DailyStanding { rank: 1, player, result, r#match: id })
            }));
        }
        let place = |it: &DailyStanding| (it.player.program, it.result.place());
        all.sort_by_key(|it| (place(it), it.player.id));
        for index in 1..all.len() {
            all[index].rank =
                if place(&all[index]) == place(&all[index - 1]) { all[index - 1].rank } else { index + 1 };
        }
        let (players, mut you) =
            (all.len(), all.iter().find(|it| Some(it.player.id) == caller.player_id()).cloned());
        all.truncate(PLACES_SHOWN);
        for standing in all.iter_mut().chain(&mut you) {
            if let Some(id) = standing.r#match
                && self.matches.is_pruned(id).await?
            {
                standing.r#match = None;
            }
        }
        Ok(DailyStandings { key, date, players, items: all, you })
    }
}
