//! A tournament as anyone may see it. Its only secret is its seed.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::commit::{Presence, Who};
use super::standings::{Row, whole};
use super::state::{State, Table};
use super::{Format, Number, Tiebreaks, Tournament};
use crate::games::Setup;
use crate::matches::{Names, Status, Visibility};
use crate::{Level, MatchId, Name, PlayerId, Timestamp, TournamentId};

/// A tournament, as the caller sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Tournament")]
pub struct TournamentView {
    pub id: TournamentId,
    /// 1 at creation, and more with each change.
    pub version: u32,
    pub name: String,
    pub format: Format,
    pub status: Status,
    pub host_id: PlayerId,
    /// Rounds take them in turn.
    pub setups: Vec<Setup>,
    pub best_of: u8,
    /// How many matches each pairing plays.
    pub legs: u16,
    /// Null is each game's own.
    pub turn_seconds: Option<u32>,
    pub break_seconds: u32,
    pub forfeit_on_timeout: bool,
    pub visibility: Visibility,
    pub programs: bool,
    pub created_at: Timestamp,
    pub starts_at: Option<Timestamp>,
    /// The one that is being played, or in a break the last. 0 before the start.
    pub round: u16,
    /// How many there are to be. Before the start: with those who have entered so far.
    pub rounds: u16,
    /// Its matches and its break stand still.
    pub paused: bool,
    /// Whether this is the break after a round.
    pub in_break: bool,
    /// Until the next round begins, or the first. Null in a round, in a pause, and while it waits for its host.
    pub next_round_in_ms: Option<u64>,
    /// The caller's number, if they have entered.
    pub you: Option<Number>,
    /// The caller's running match.
    #[serde(rename = "match")]
    pub running: Option<MatchId>,
    /// The best first.
    pub standings: Arc<[Standing]>,
    /// Those of `round`. In a knockout, those of every round so far, and the winners of tables 2n and 2n + 1 meet at
    /// table n.
    pub tables: Arc<[TableView]>,
    /// In a break: who will meet whom, unless someone comes or goes. One alone has a bye. Empty until it is worked out.
    pub next_tables: Arc<[Vec<Number>]>,
    /// Null until it is over.
    pub ending: Option<Ending>,
    pub fairness: TournamentFairness,
}

/// An entrant's row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Standing {
    pub entrant: Number,
    /// `Bot` for one of the server's, and `?` for a player who is banned or deleted.
    pub name: String,
    /// Where two names look alike: a number to show beside this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<PlayerId>,
    /// A bot's level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
    /// What it is seeded by: the mean of its ratings at the tournament's games.
    pub rating: i64,
    /// From 1. Those who are tied share it.
    pub rank: usize,
    /// 1 for a win and ½ for a draw. In a knockout, 1 for each round that it came through.
    pub points: f64,
    pub tiebreaks: Tiebreaks,
    /// It is not being paired. Unless it is `removed`, joining brings it back.
    pub withdrawn: bool,
    /// It is withdrawn because it made no move in a match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub absent: bool,
    /// It is withdrawn because the host removed it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
    /// It came after the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// It is out of a knockout.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub eliminated: bool,
    /// The cross-table: its opponent in each round so far, or null.
    pub opponents: Vec<Option<Number>>,
    /// And its points in each; null if it was not paired, or has no result yet.
    pub results: Vec<Option<f64>>,
}

/// Two entrants who meet in a round, or one with a bye.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TournamentTable")]
pub struct TableView {
    pub round: u16,
    /// From 0.
    pub table: u16,
    /// In the order of their seats in the first match.
    pub entrants: Vec<Number>,
    /// The one that is being played, or else the last. Null with none.
    #[serde(rename = "match")]
    pub latest: Option<MatchId>,
    /// Each entrant's, so far.
    pub points: Vec<f64>,
    pub over: bool,
    /// Who goes on, in a knockout.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<Number>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_lot: bool,
}

/// One match of a tournament, or points that were given with none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Pairing {
    pub round: u16,
    /// From 0.
    pub table: u16,
    /// In the order of their seats. One alone has a bye.
    pub entrants: Vec<Number>,
    /// Null for a bye, and where one of the two had withdrawn.
    #[serde(rename = "match")]
    pub id: Option<MatchId>,
    /// Each entrant's; null until the match is over.
    pub points: Option<Vec<f64>>,
}

/// Why a tournament is over: it was `played` out; `no_pairing_left`; its `host` ended it; it had `too_few` entrants when it
/// was to start; or it `expired`, waiting or paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TournamentEnding")]
pub enum Ending {
    Played,
    NoPairingLeft,
    Host,
    TooFew,
    Expired,
}

/// What shows that a knockout's lots were fixed before play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TournamentFairness {
    /// The SHA-256 of the seed's 32 bytes, in hex.
    pub commitment: String,
    /// In hex; null until the tournament is over.
    pub seed: Option<String>,
}

impl Tournament {
    /// What is the same for every caller. A copy shares its lists.
    pub fn view(&self, names: &dyn Names) -> TournamentView {
        let (state, terms) = (&self.state, &self.state.terms);
        let shown = state.rounds.iter().zip(1..).filter(|&(_, round)| {
            terms.format == Format::Knockout || usize::from(round) == state.rounds.len()
        });
        let tables = shown
            .flat_map(|(tables, round)| tables.iter().zip(0..).map(move |(it, index)| it.view(round, index)));
        let usual_rounds = || terms.format.usual_rounds(state.present().count(), terms.games.len());
        TournamentView {
            id: self.id,
            version: self.version,
            name: terms.name.clone(),
            format: terms.format,
            status: state.status,
            host_id: state.host,
            setups: terms.games.iter().map(|game| game.setup.clone()).collect(),
            best_of: terms.best_of,
            legs: terms.legs,
            turn_seconds: terms.turn_seconds,
            break_seconds: terms.break_seconds,
            forfeit_on_timeout: terms.forfeit_on_timeout,
            visibility: terms.visibility,
            programs: terms.programs,
            created_at: state.created_at,
            starts_at: terms.starts_at,
            round: state.rounds.len() as u16,
            rounds: if state.planned > 0 { state.planned } else { terms.rounds.unwrap_or_else(usual_rounds) },
            paused: state.paused_at.is_some(),
            in_break: state.next_round_at.is_some(),
            next_round_in_ms: None,
            you: None,
            running: None,
            standings: state.named_standings(names),
            tables: tables.collect(),
            next_tables: state.preview.clone().unwrap_or_default().into(),
            ending: state.ending,
            fairness: TournamentFairness {
                commitment: state.seed.commitment(),
                seed: state.status.is_over().then(|| state.seed.reveal()),
            },
        }
    }

    /// `common` must be this version's.
    pub fn view_for(
        &self,
        common: &TournamentView,
        player: Option<PlayerId>,
        now: Timestamp,
    ) -> TournamentView {
        let state = &self.state;
        let you = player
            .and_then(|player| state.number_of(player))
            .filter(|&it| state.entrant(it).came_after.is_some());
        let table = state.tables().iter().find(|table| you.is_some_and(|you| table.entrants.contains(&you)));
        let leg =
            table.and_then(Table::open_leg).filter(|leg| leg.due_at.is_none() && !state.status.is_over());
        let next_at =
            if state.status == Status::Waiting { state.terms.starts_at } else { state.next_round_at };
        let next_round_in_ms = next_at.filter(|_| state.paused_at.is_none()).map(|time| time.ms_since(now));
        TournamentView { you, running: leg.and_then(|leg| leg.id), next_round_in_ms, ..common.clone() }
    }

    /// In the order of round, table and match, each with that place. A match that has yet to exist is left out.
    pub fn pairings(&self) -> impl Iterator<Item = ([u16; 3], Pairing)> {
        let tables = self
            .state
            .rounds
            .iter()
            .zip(1..)
            .flat_map(|(tables, round)| tables.iter().zip(0..).map(move |it| (round, it)));
        tables.flat_map(|(round, (table, index))| {
            table.legs.iter().zip(0..).filter(|(leg, _)| leg.due_at.is_none()).map(move |(leg, place)| {
                let sides = table
                    .in_seat_order(usize::from(place), [0, 1])
                    .into_iter()
                    .filter(|&side| side < table.entrants.len());
                let entrants = sides.clone().map(|side| table.entrants[side]).collect();
                let points = leg.points.map(|points| sides.map(|side| whole(points[side])).collect());
                ([round, index, place], Pairing { round, table: index, entrants, id: leg.id, points })
            })
        })
    }
}

impl Table {
    fn view(&self, round: u16, table: u16) -> TableView {
        TableView {
            round,
            table,
            entrants: self.entrants.clone(),
            latest: self.legs.iter().rev().filter(|leg| leg.due_at.is_none()).find_map(|leg| leg.id),
            points: self.points().into_iter().take(self.entrants.len()).map(whole).collect(),
            over: self.is_over,
            winner: self.winner,
            by_lot: self.by_lot,
        }
    }
}

impl State {
    fn named_standings(&self, names: &dyn Names) -> Arc<[Standing]> {
        let rows = self.standings();
        let who = |row: &Row| self.entrant(row.number).who;
        let named = Vec::from_iter(
            rows.iter().map(|row| (who(row), who(row).player().and_then(|it| names.of_player(it)))),
        );
        let is_ambiguous = |own: &(Who, Option<&Name>)| {
            let is_alike = |other: &&(Who, Option<&Name>)| match own.1.zip(other.1) {
                Some((one, other)) => one.looks_like(other),
                None => own.0 == other.0,
            };
            named.iter().filter(is_alike).nth(1).is_some()
                || own.1.is_some_and(|it| it.is_blank() || it.looks_like_a_bots())
        };
        let standing = |(row, own): (Row, &(Who, Option<&Name>))| {
            let (entrant, player_id) = (self.entrant(row.number), own.0.player());
            Standing {
                entrant: row.number,
                name: own.1.map_or(if player_id.is_some() { "?" } else { "Bot" }, Name::as_str).into(),
                tag: is_ambiguous(own).then_some(row.number.0 + 1),
                player_id,
                level: if let Who::Bot(level) = own.0 { Some(level) } else { None },
                program: player_id.is_some_and(|player| names.is_program(player)),
                rating: entrant.rating,
                rank: row.rank,
                points: row.points,
                tiebreaks: row.tiebreaks,
                withdrawn: entrant.presence != Presence::Present,
                absent: entrant.presence == Presence::Absent,
                removed: entrant.presence == Presence::Removed,
                late: entrant.came_after > Some(0),
                eliminated: row.is_out,
                opponents: row.rounds.iter().map(|it| it.opponent).collect(),
                results: row.rounds.iter().map(|it| it.points).collect(),
            }
        };
        rows.into_iter().zip(&named).map(standing).collect()
    }
}
