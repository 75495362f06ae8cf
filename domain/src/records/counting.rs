//! What a finished match does to its players' records.

use std::collections::BTreeMap;

use super::rating::{self, Entrant, Rated};
use super::{Contest, Ranking, Record, Score};
use crate::games::GameId;
use crate::matches::{Earning, Summary};
use crate::{Outcome, PlayerId, Timestamp};

/// Guests are free, so only wins over this many who have played nobody else are rated wins.
const NEWCOMERS_COUNTED: usize = 5;

pub type Records = BTreeMap<(PlayerId, GameId), Record>;

/// Streaks and ratings depend on the order of the calls. A record that is not there starts empty.
pub fn count(summary: &Summary, records: &mut Records) {
    let Some(contest) = summary.contest else { return };
    let (game, at) = (summary.setup.id(), summary.changed_at);
    let mut people: Vec<(Earning, Record)> =
        summary.earnings().map(|it| (it, records.remove(&(it.player, game)).unwrap_or_default())).collect();
    for (earning, record) in people.iter_mut().filter(|(earning, _)| !earning.credit.excused) {
        record.count_outcome(contest, earning);
        if let Some(stats) = earning.stats.filter(|_| !earning.credit.absent) {
            record.stats.get_or_insert_with(|| game.game.blank_stats()).merge(stats);
        }
        if summary.standard {
            record.enter_scores(summary, earning);
            record.enter_laps(summary, earning);
        }
    }
    if contest == Contest::Pvp && summary.standard {
        rate(&mut people, at);
    }
    records.extend(people.into_iter().map(|(earning, record)| ((earning.player, game), record)));
}

fn rate(people: &mut [(Earning, Record)], at: Timestamp) {
    let is_guarded = people.iter().any(|(earning, _)| !earning.has_old_worth);
    let mut field: Vec<_> = people.iter_mut().filter(|(earning, _)| earning.credit.rated).collect();
    let mut entrants: Vec<Entrant> = field
        .iter_mut()
        .map(|(it, record)| Entrant {
            player: it.player,
            rank: it.placing.rank,
            absent: it.credit.absent,
            skill: &mut record.skill,
        })
        .collect();
    let changes = rating::rate(&mut entrants, at, is_guarded);
    for ((earning, record), change) in field.into_iter().zip(changes) {
        let Some(Rated { value, only_newcomer }) = change else { continue };
        record.enter(Ranking::RATING, value, at);
        if earning.placing.outcome == Outcome::Won && only_newcomer.is_none_or(|it| record.admit_newcomer(it))
        {
            record.enter(Ranking::RATED_WINS, 1, at);
        }
    }
}

impl Record {
    fn count_outcome(&mut self, contest: Contest, earning: &Earning) {
        let outcome = earning.placing.outcome;
        match contest {
            _ if earning.credit.absent && earning.credit.uncounted => return self.streak.current = 0,
            _ if earning.credit.uncounted => return,
            Contest::Pvp => self.pvp.count(outcome),
            Contest::Pve => self.pve.count(outcome),
        }
        self.streak.current = if outcome == Outcome::Won { self.streak.current + 1 } else { 0 };
        self.streak.longest = self.streak.longest.max(self.streak.current);
    }

    fn enter_scores(&mut self, summary: &Summary, earning: &Earning) {
        let Some(stats) = earning.stats.filter(|_| earning.sets_bests) else { return };
        for (table, value) in stats.scores(&summary.setup, summary.field()) {
            if let Some(value) = value.filter(|_| earning.has_old_worth || table.run_length().is_none()) {
                self.enter(table, value, summary.changed_at);
            }
        }
    }

    fn enter_laps(&mut self, summary: &Summary, earning: &Earning) {
        if earning.laps.is_empty() {
            return;
        }
        let mut runs = self.runs.take().unwrap_or_default();
        runs.take_in_match(summary.created_at, summary.changed_at);
        for table in Ranking::all_of(summary.setup.game()) {
            for lap in earning.laps.iter().filter(|lap| lap.table == table.id) {
                if let Some(mean) = runs.extend(table, lap.value.filter(|_| earning.sets_bests)) {
                    self.enter(table, mean, summary.changed_at);
                }
            }
        }
        self.runs = Some(runs);
    }

    /// Says whether a win over this newcomer counts.
    fn admit_newcomer(&mut self, rival: PlayerId) -> bool {
        if !self.newcomers_beaten.contains(&rival) && self.newcomers_beaten.len() < NEWCOMERS_COUNTED {
            self.newcomers_beaten.push(rival);
        }
        self.newcomers_beaten.contains(&rival)
    }

    fn enter(&mut self, table: Ranking, value: i64, at: Timestamp) {
        if let Some(value) = table.after(self.score(table).map(|score| score.value), value) {
            self.scores.insert(table.id.into(), Score { value, at });
        }
    }
}
