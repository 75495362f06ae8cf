use std::cell::Cell;
use std::time::Duration;

use serde_json::json;

use super::statistics::{Mean, Timings};
use super::{Contest, Estimate, Venue, trial};
use crate::Level::{Easy, Hard, Medium};
use crate::games::GameKey;
use crate::matches::testing::content;

/// Of random games of tic-tac-toe the starter wins 737 in 1,260 and 160 are drawn, after 7.626 marks on average.
#[test]
fn random_play_gives_the_known_odds() {
    let report = trial(json!({"game": "tictactoe"}), &[Easy, Easy], 6_000);
    let is_near =
        |estimate: Estimate, truth: f64| (estimate.value - truth).abs() < estimate.high - estimate.low;
    assert!(is_near(report.first_seat.unwrap(), 737.0 / 1100.0), "{report}");
    assert!(is_near(report.figures[0].mean, 7.626), "{report}");
    for bot in &report.bots {
        assert!(is_near(Estimate::share(bot.won, 6_000), 550.0 / 1260.0), "{report}");
        assert_eq!(bot.won + bot.drawn + bot.lost, 6_000);
    }
}

#[test]
fn results_follow_a_bot_from_seat_to_seat() {
    let report = trial(json!({"game": "tictactoe"}), &[Easy, Hard], 100);
    assert_eq!((report.bots[0].won, report.bots[1].lost), (0, 0));
    assert!(report.bots[1].won > 70, "{report}");
}

#[test]
fn every_game_plays_and_its_seed_decides_the_report() {
    let venue = Venue { content: content(), clock: &|| Duration::ZERO, progress: &|| () };
    for game in GameKey::compiled() {
        for seats in [*game.seats().start(), 3.min(*game.seats().end())] {
            let (setup, bots) = (game.sample_setups().remove(0), [Medium, Easy, Easy][..seats].to_vec());
            let contest = Contest { setup, bots, rounds: 4, seed: "same".into() };
            assert_eq!(contest.run(&venue).unwrap().to_string(), contest.run(&venue).unwrap().to_string());
        }
    }
}

#[test]
fn the_venue_gives_the_times_and_hears_of_each_round() {
    let (ticks, rounds) = (Cell::new(0), Cell::new(0));
    let clock = || Duration::from_millis(ticks.replace(ticks.get() + 1));
    let venue = Venue { content: content(), clock: &clock, progress: &|| rounds.update(|count| count + 1) };
    let setup = GameKey::TicTacToe.standard_setup();
    let mut contest = Contest { setup, bots: vec![Easy, Easy], rounds: 5, seed: String::new() };
    let report = contest.run(&venue).unwrap();
    assert_eq!(rounds.get(), 5);
    assert_eq!([report.bots[1].thinking.p99, report.rulings.slowest], [Duration::from_millis(1); 2]);

    contest.bots.pop();
    assert_eq!(contest.run(&venue).unwrap_err().to_string(), "the number of bots must be from 2 to 2, not 1");
}

#[test]
fn intervals_are_those_of_the_textbooks() {
    let rounded =
        |estimate: Estimate| format!("{:.3} {:.3} {:.3}", estimate.low, estimate.value, estimate.high);
    assert_eq!(rounded(Estimate::share(50, 100)), "0.404 0.500 0.596");
    assert_eq!(rounded(Estimate::share(0, 10)), "0.000 0.000 0.278");
    let mut mean = Mean::default();
    [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].into_iter().for_each(|value| mean.add(value));
    assert_eq!(rounded(mean.estimate()), "3.518 5.000 6.482");
}

#[test]
fn the_percentile_is_rounded_up_a_little() {
    let mut timings = Timings::default();
    (1..=1_000).for_each(|ms| timings.add(Duration::from_millis(ms)));
    let times = timings.times();
    (0..9_000).for_each(|_| timings.add(Duration::ZERO));
    assert!((900..=909).contains(&timings.times().p99.as_millis()), "{:?}", timings.times());
    assert_eq!((times.mean.as_millis(), times.slowest.as_millis()), (500, 1_000));
}
