//! Reads a script's state, and says what each viewer knows of it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::sandbox::read;
use super::snapshot::Drawers;
use super::{Call, Json};
use crate::json::depth;
use crate::{Seat, Verdict};

/// A view lies inside a match, which a JSON reader must still follow.
const MAX_DEPTH: usize = 64;

/// What a round is played with. A script gets it in its `cx`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub seats: usize,
    pub starter: Seat,
    pub options: Json,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "turn must list the awaited seats, or scores must be set")]
enum Awaited {
    One(Seat),
    Several(Vec<Seat>),
}

impl Table {
    /// The call for all that will be shown of a state. `None` if the state is unsound.
    pub fn show(&self, state: &str) -> Option<Call> {
        let state = self.read_state(state).ok()?;
        let is_last = self.verdict_in(&state).ok()?.is_some();
        Some(Call::Show {
            spectator: self.view_in(&state, None),
            seats: Seat::all(self.seats).map(|seat| self.view_in(&state, Some(seat))).collect(),
            awaited: if is_last { Vec::new() } else { self.awaited_in(&state).ok()? },
            has_own: state.own.is_some(),
        })
    }

    pub(super) fn read_state<'a>(&self, json: &'a str) -> Result<Drawers<'a>, String> {
        let within = |why| format!("the state: {why}");
        if depth(json) > MAX_DEPTH {
            return Err(format!("the state is nested more than {MAX_DEPTH} deep"));
        }
        // Half of a surrogate pair, which no client could read.
        if json.contains("\\ud") {
            read::<Value>(json).map_err(within)?;
        }
        let state = Drawers::read(json).map_err(within)?;
        match &state.own {
            Some(own) if own.len() != self.seats => {
                Err(format!("own must have a value for each of the {} seats, not {}", self.seats, own.len()))
            }
            _ => Ok(state),
        }
    }

    /// The one place where a script is told what a viewer knows: [`super::Data`], with the drawers as they were written.
    pub(super) fn view_in(&self, state: &Drawers, seat: Option<Seat>) -> String {
        let (Self { seats, options, .. }, number) = (self, seat.map(|seat| seat.0.to_string()));
        let own = seat.and_then(|seat| state.own.as_ref()?.get(seat.index()).copied());
        let [seat, shared, own, turn, scores] =
            [number.as_deref(), state.shared, own, state.turn, state.scores]
                .map(|json| json.unwrap_or("null"));
        format!(
            r#"{{"seat":{seat},"seats":{seats},"options":{options},"shared":{shared},"own":{own},"turn":{turn},"scores":{scores}}}"#
        )
    }

    pub(super) fn verdict_in(&self, state: &Drawers) -> Result<Option<Verdict>, String> {
        let Some(json) = state.scores else { return Ok(None) };
        let scores = read::<Vec<f64>>(json).ok().filter(|scores| scores.len() == self.seats);
        Ok(Some(
            match &scores.ok_or(format!("scores must have a number for each of the {} seats", self.seats))?[..]
            {
                &[alone] => Verdict::alone(alone > 0.0, "scores"),
                scores => {
                    let beaten = |own: &f64| scores.iter().filter(|&other| other < own).count();
                    Verdict::by_merit(&Vec::from_iter(scores.iter().map(beaten)), "scores")
                }
            },
        ))
    }

    pub(super) fn awaited_in(&self, state: &Drawers) -> Result<Vec<Seat>, String> {
        let mut seats = match read(state.turn.unwrap_or("null"))? {
            Awaited::One(seat) => vec![seat],
            Awaited::Several(seats) => seats,
        };
        seats.sort_unstable();
        seats.dedup();
        match seats.last() {
            None => Err("turn is empty, and scores is not set".into()),
            Some(seat) if seat.index() >= self.seats => {
                Err(format!("turn has seat {seat}, and the {} seats count from 0", self.seats))
            }
            Some(_) => Ok(seats),
        }
    }
}
