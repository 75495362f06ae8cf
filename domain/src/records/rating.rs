//! Ratings, by Weng and Lin's Bayesian system with full Bradley-Terry pairing.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};

use crate::{PlayerId, Timestamp};

const NEWCOMER: WengLinRating = WengLinRating { rating: 1500.0, uncertainty: 350.0 };
const CONFIG: WengLinConfig = WengLinConfig { beta: 175.0, uncertainty_tolerance: 0.000_001 };
/// Without a floor, an old rating would stop following its player.
const LEAST_DEVIATION: f64 = 60.0;
/// A larger table weighs as much as one of five. Counted in full, one quiz would fix a rating for ever.
const MOST_RIVALS_WEIGHED: f64 = 4.0;
/// Guests are free, so rivals who have played nobody else lift a rating no higher.
const NEWCOMERS_CEILING: f64 = 1700.0;
const THOUSANDTHS: f64 = 1000.0;

const DAY: Duration = Duration::from_hours(24);
const MEETINGS_OF_A_PAIR: usize = 3;
/// Bounds a record's size. It lets a class of 40 play a dozen quizzes.
const MEETINGS_OF_A_PLAYER: usize = 500;
const HISTORY_LENGTH: usize = 60;

/// A player's strength at one game, from matches against people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rating {
    /// Everyone starts from 1500.
    pub value: i64,
    /// How unsure the value is: 350 at first, and never under 60.
    pub deviation: i64,
    /// How many matches have moved it.
    pub matches: u32,
    /// Oldest first. Up to 60 points: the latest matches each have one, and older ones are thinned out.
    pub history: Vec<RatingPoint>,
}

/// A rating just after a match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RatingPoint {
    pub at: Timestamp,
    pub value: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Skill {
    mean_thousandths: i64,
    deviation_thousandths: i64,
    matches: u32,
    history: Vec<(Timestamp, i64)>,
    /// Each rival in each rated match of the last day.
    meetings: Vec<(PlayerId, Timestamp)>,
    /// Up to two rivals from before the last match, which is enough to know of one besides any given player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    first_rivals: Vec<PlayerId>,
}

pub(super) struct Entrant<'a> {
    pub player: PlayerId,
    pub rank: u8,
    /// It did not play, so it can only lose.
    pub absent: bool,
    pub skill: &'a mut Option<Skill>,
}

pub(super) struct Rated {
    pub value: i64,
    /// One of the rivals, if none of them had played anybody else.
    pub only_newcomer: Option<PlayerId>,
}

/// Moves the ratings, and gives the new value of each one that had a rival to move against.
/// Results stored before newcomers had a ceiling are not `is_guarded`, so that a rebuild leaves them as they were.
pub(super) fn rate(entrants: &mut [Entrant], at: Timestamp, is_guarded: bool) -> Vec<Option<Rated>> {
    for skill in entrants.iter_mut().filter_map(|entrant| entrant.skill.as_mut()) {
        if is_guarded {
            skill.remember_rivals();
        }
        skill.meetings.retain(|&(_, met)| at.since(met) < DAY);
    }
    let update = |own: &Entrant| {
        let rivals: Vec<&Entrant> =
            entrants.iter().filter(|it| own.may_meet(it) && it.may_meet(own)).collect();
        let met: Vec<_> = rivals.iter().map(|rival| (rival.player, at)).collect();
        let is_newcomer = |rival: &Entrant| is_guarded && !rival.has_met_other_than(own.player);
        let only_newcomer =
            rivals.first().filter(|_| rivals.iter().all(|it| is_newcomer(it))).map(|it| it.player);
        (!rivals.is_empty()).then(|| (own.rating_after(&rivals, is_newcomer), met, only_newcomer))
    };
    let updates: Vec<_> = entrants.iter().map(update).collect();
    let apply = |(entrant, update): (&mut Entrant, Option<_>)| {
        let (rating, met, only_newcomer): (WengLinRating, Vec<_>, _) = update?;
        let skill = entrant.skill.get_or_insert_default();
        skill.meetings.extend(met);
        Some(Rated { value: skill.move_to(rating, at), only_newcomer })
    };
    entrants.iter_mut().zip(updates).map(apply).collect()
}

impl Entrant<'_> {
    fn may_meet(&self, rival: &Self) -> bool {
        let meetings = self.skill.as_ref().map_or(&[][..], |skill| &skill.meetings);
        self.player != rival.player
            && (!self.absent || self.rank > rival.rank)
            && meetings.len() < MEETINGS_OF_A_PLAYER
            && meetings.iter().filter(|&&(met, _)| met == rival.player).count() < MEETINGS_OF_A_PAIR
    }

    fn has_met_other_than(&self, player: PlayerId) -> bool {
        self.skill.iter().flat_map(|skill| &skill.first_rivals).any(|&rival| rival != player)
    }

    fn rating(&self) -> WengLinRating {
        self.skill.as_ref().map_or(NEWCOMER, |skill| WengLinRating {
            rating: skill.mean_thousandths as f64 / THOUSANDTHS,
            uncertainty: skill.deviation_thousandths as f64 / THOUSANDTHS,
        })
    }

    /// Full pairing is the sum of the duels, which lets a pair that has met too often be left out.
    fn rating_after(&self, rivals: &[&Self], is_newcomer: impl Fn(&Entrant) -> bool) -> WengLinRating {
        let (before, weight) = (self.rating(), (MOST_RIVALS_WEIGHED / rivals.len() as f64).min(1.0));
        let (mut rating, mut from_newcomers, mut variance_kept) = (before.rating, 0.0, 1.0);
        for rival in rivals {
            let outcome = match self.rank.cmp(&rival.rank) {
                std::cmp::Ordering::Less => Outcomes::WIN,
                std::cmp::Ordering::Equal => Outcomes::DRAW,
                std::cmp::Ordering::Greater => Outcomes::LOSS,
            };
            let (after, _) = weng_lin(&before, &rival.rating(), &outcome, &CONFIG);
            *if is_newcomer(rival) { &mut from_newcomers } else { &mut rating } +=
                weight * (after.rating - before.rating);
            variance_kept -= weight * (1.0 - (after.uncertainty / before.uncertainty).powi(2));
        }
        let rating = (rating + from_newcomers).min(rating.max(NEWCOMERS_CEILING));
        let uncertainty = before.uncertainty * variance_kept.max(0.0).sqrt();
        WengLinRating { rating, uncertainty: uncertainty.max(LEAST_DEVIATION) }
    }
}

impl Skill {
    fn remember_rivals(&mut self) {
        for &(rival, _) in &self.meetings {
            if self.first_rivals.len() < 2 && !self.first_rivals.contains(&rival) {
                self.first_rivals.push(rival);
            }
        }
    }

    fn move_to(&mut self, rating: WengLinRating, at: Timestamp) -> i64 {
        self.mean_thousandths = (rating.rating * THOUSANDTHS).round() as i64;
        self.deviation_thousandths = (rating.uncertainty * THOUSANDTHS).round() as i64;
        self.matches += 1;
        if self.history.len() >= HISTORY_LENGTH {
            self.thin_history();
        }
        let value = whole(self.mean_thousandths);
        self.history.push((at, value));
        value
    }

    /// Drops, from the older half, the point whose neighbours are closest in time.
    fn thin_history(&mut self) {
        let gap = |&index: &usize| self.history[index + 1].0.since(self.history[index - 1].0);
        if let Some(crowded) = (1..HISTORY_LENGTH / 2).min_by_key(gap) {
            self.history.remove(crowded);
        }
    }

    pub(super) fn shown(&self) -> Rating {
        Rating {
            value: whole(self.mean_thousandths),
            deviation: whole(self.deviation_thousandths),
            matches: self.matches,
            history: self.history.iter().map(|&(at, value)| RatingPoint { at, value }).collect(),
        }
    }
}

fn whole(thousandths: i64) -> i64 {
    (thousandths as f64 / THOUSANDTHS).round() as i64
}

#[cfg(test)]
mod tests {
    use skillratings::MultiTeamOutcome;
    use skillratings::weng_lin::weng_lin_multi_team;

    use super::*;
    use crate::matches::testing::player;

    /// Player N has skill N and rank N of `ranks`.
    fn play(skills: &mut [Option<Skill>], ranks: &[u8], minute: u64) -> Vec<Option<i64>> {
        let entrant =
            |((skill, &rank), number)| Entrant { player: player(number), rank, absent: false, skill };
        let mut entrants: Vec<_> = skills.iter_mut().zip(ranks).zip(0..).map(entrant).collect();
        let changes = rate(&mut entrants, Timestamp::default() + Duration::from_mins(minute), false);
        changes.into_iter().map(|change| Some(change?.value)).collect()
    }

    #[test]
    fn up_to_five_players_get_what_the_library_gives_a_table() {
        let (mut skills, mut expected) = (vec![None; 5], vec![NEWCOMER; 5]);
        for ranks in [&[1, 2, 2, 4, 5][..], &[2, 1], &[3, 1, 2]] {
            let teams: Vec<_> = expected
                .chunks(1)
                .zip(ranks)
                .map(|(it, &rank)| (it, MultiTeamOutcome::new(rank.into())))
                .collect();
            let after = weng_lin_multi_team(&teams, &CONFIG).concat();
            expected[..ranks.len()].copy_from_slice(&after);
            play(&mut skills, ranks, 0);
        }
        for (skill, expected) in skills.iter().zip(expected) {
            let shown = skill.as_ref().unwrap().shown();
            assert_eq!(
                [shown.value, shown.deviation],
                [expected.rating, expected.uncertainty].map(|it| it.round() as i64)
            );
        }
    }

    #[test]
    fn a_class_weighs_as_much_as_a_table_of_five() {
        let winner = |count: u8| {
            let mut skills = vec![None; count.into()];
            play(&mut skills, &Vec::from_iter(1..=count), 0);
            skills.remove(0).unwrap().shown()
        };
        assert_eq!(winner(40), winner(5));
    }

    #[test]
    fn a_pair_is_rated_three_times_in_any_24_hours() {
        let mut skills = [None, None, None];
        let rated =
            [0, 1, 2, 3, 1439, 1440, 1440].map(|minute| play(&mut skills, &[1, 2], minute)[0].is_some());
        assert_eq!(rated, [true, true, true, false, false, true, false]);
        // With a third at the table, the two move against that one alone.
        let before = skills[1].as_ref().unwrap().shown().value;
        assert!(play(&mut skills, &[1, 2, 3], 1440)[1] > Some(before));
    }

    #[test]
    fn a_long_history_keeps_its_start_and_its_latest_matches() {
        let mut skills = [None, None];
        let values: Vec<_> =
            (0..3000).flat_map(|day| play(&mut skills, &[1 + (day % 3) as u8, 2], day * 1440)[0]).collect();
        let shown = skills[0].as_ref().unwrap().shown();
        let history: Vec<_> = shown.history.iter().map(|point| point.value).collect();
        assert_eq!((history.len(), history[0], &history[30..]), (60, values[0], &values[2970..]));
        assert_eq!((shown.matches, shown.deviation), (3000, 60));
    }
}
