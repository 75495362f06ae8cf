//! Checks a replay: the seed against its commitment, and every table against the seed.

use std::collections::BTreeMap;

use super::Replay;
use super::referee::Referee;
use crate::chance::SCHEME;
use crate::game::Party;
use crate::matches::proposals::AGREED;
use crate::{Content, Invalid, Seat, Seed, Verdict};

/// What was checked of a replay in which nothing is wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Audit {
    /// How many tables were worked out again, and found the same.
    pub steps: usize,
    /// How many of each thing were drawn again, by the game's name for it.
    pub draws: BTreeMap<&'static str, usize>,
    /// False where somebody left, since the match ranks those who do by the clock, and for an agreed draw.
    pub result_follows: bool,
    /// Chance that could not be checked.
    pub gap: Option<Gap>,
}

/// Why part of a match's chance cannot be checked by this release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The draws follow a scheme that it does not know.
    Scheme,
    /// The match had other rules than these.
    Rules { ours: u16 },
    /// The game drew from a list that it does not have, so what was drawn was taken from the replay.
    Content,
}

/// Why a replay is rejected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The seed is missing, or is not the one that was committed to.
    Seed,
    /// The replay has `found` at `path`, where the seed and the moves give `expected`. Both are JSON.
    Differs { path: String, found: String, expected: String },
    /// No match could have what is at `path`.
    Impossible { path: String, why: String },
}

impl Flaw {
    pub(super) fn impossible(path: impl Into<String>, why: impl ToString) -> Self {
        Self::Impossible { path: path.into(), why: why.to_string() }
    }
}

impl Replay {
    /// Referees the whole match again from its seed, its entropy and its moves. The replay may be anyone's work.
    pub fn audit(&self, content: &Content) -> Result<Audit, Flaw> {
        let seed = self.fairness.seed.as_deref().and_then(Seed::from_hex);
        let seed = seed.filter(|seed| seed.commitment() == self.fairness.commitment).ok_or(Flaw::Seed)?;
        let ours = self.setup.game().rules_version();
        let gaps = [
            (self.fairness.scheme != SCHEME, Gap::Scheme),
            (self.rules_version != ours, Gap::Rules { ours }),
        ];
        if let Some((_, gap)) = gaps.into_iter().find(|&(is_so, _)| is_so) {
            return Ok(Audit { gap: Some(gap), ..Audit::default() });
        }
        self.check_terms(content).map_err(|invalid| Flaw::impossible("setup", invalid))?;

        if let Some((file, program)) = self.script.as_ref().zip(content.programs.first())
            && file.words != program.manifest.words
        {
            return Err(Flaw::impossible("script.words", "they are not the file's"));
        }

        let mut referee = Referee::new(self, seed, content);
        (0..self.steps.len()).try_for_each(|index| referee.follow(index))?;
        let is_agreed = self.result == Verdict::by_merit(&vec![(); self.seats.len()], AGREED);
        let result_follows = !referee.lost_someone() && !is_agreed;
        if self.next.is_some() || self.steps.is_empty() || result_follows && !referee.is_round_over() {
            return Err(Flaw::impossible("steps", "they stop before the match does"));
        }
        if result_follows {
            self.check_result()?;
        }
        Ok(Audit { steps: self.steps.len(), result_follows, ..referee.audit })
    }

    fn check_terms(&self, content: &Content) -> Result<(), Invalid> {
        let party = Party { seats: self.seats.len(), best_of: self.best_of };
        Invalid::unless_within("the number of seats", party.seats, self.setup.seats(content))?;
        Invalid::unless_within("best_of", party.best_of, 1..=7)?;
        // Stored content is not here to check the options against.
        let is_checkable = self.setup.need().is_none() || self.setup.script().is_some();
        if is_checkable { self.setup.check(party, content) } else { Ok(()) }
    }

    /// The rounds' results have been checked by now.
    fn check_result(&self) -> Result<(), Flaw> {
        let rounds: Vec<&Verdict> = self.steps.iter().filter_map(|step| step.round_result.as_ref()).collect();
        let wins_of = |seat| rounds.iter().filter(|round| round.winners.contains(&seat)).count();
        let wins: Vec<usize> = Seat::all(self.seats.len()).map(wins_of).collect();
        for (index, (seat, wins)) in self.seats.iter().zip(&wins).enumerate() {
            Flaw::unless_equal(|| format!("seats[{index}].wins"), &usize::from(seat.wins), wins)?;
        }
        let result = match (&rounds[..], &wins[..]) {
            (&[only], _) if self.best_of == 1 => only.clone(),
            (_, &[alone]) => Verdict::alone(alone > usize::from(self.best_of / 2), "most_rounds"),
            _ => Verdict::by_merit(&wins, "most_rounds"),
        };
        Flaw::unless_equal(|| "result".into(), &self.result, &result)
    }
}
