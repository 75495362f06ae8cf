//! What cannot be bought with tries, luck or new guests.

use std::time::Duration;

use serde_json::{Value, json};

use super::{clear_field, find_word, leave, mark, pause, play_out, table_of, tictactoe};
use crate::game::BotContext;
use crate::games::GameKey;
use crate::matches::testing::{Rig, content, player};
use crate::records::{Ranking, Records, count};
use crate::{Level, Timestamp};

/// Player 0's records, over matches that follow one another.
#[derive(Default)]
struct Career {
    records: Records,
    now: Timestamp,
}

impl Career {
    fn add(&mut self, rig: &Rig) {
        let created_at = self.now;
        self.now = self.now + Duration::from_secs(1);
        let mut summary = rig.live.summary();
        (summary.created_at, summary.changed_at) = (created_at, self.now);
        count(&summary, &mut self.records);
    }

    /// The same, with these two players in the first seats.
    fn add_between(&mut self, rig: &Rig, players: [u8; 2]) {
        let mut summary = json!(rig.live.summary());
        (0..2).for_each(|seat| {
            summary["seats"][seat]["holder"]["person"]["player"] = json!(player(players[seat]))
        });
        count(&serde_json::from_value(summary).unwrap(), &mut self.records);
    }

    fn score(&self, game: GameKey, id: &str) -> Option<i64> {
        let table = Ranking::all_of(game).find(|table| table.id == id).unwrap();
        Some(self.records.get(&(player(0), game.into()))?.score(table)?.value)
    }
}

fn word_in(seconds: u64) -> Rig {
    let mut rig = table_of("wordle", "me", json!({}));
    rig.wait(Duration::from_secs(seconds));
    find_word(&mut rig, 0);
    rig
}

#[test]
fn wordle_ranks_the_best_mean_of_five_words_in_a_row() {
    let mut career = Career::default();
    let after = |seconds| {
        career.add(&word_in(seconds));
        career.score(GameKey::Wordle, "best_time")
    };
    let ranked = [50, 10, 20, 30, 40, 5, 170].map(after);
    assert_eq!(ranked, [None, None, None, None, Some(30_000), Some(21_000), Some(21_000)]);
}

#[test]
fn a_miss_a_leave_or_a_pause_ends_a_run() {
    let spoilers: [fn(&mut Rig); 3] = [
        Rig::run_clock,
        |rig| leave(rig, 0),
        |rig| {
            pause(rig);
            find_word(rig, 0);
        },
    ];
    for spoil in spoilers {
        let (mut career, mut spoilt) = (Career::default(), table_of("wordle", "me", json!({})));
        spoil(&mut spoilt);
        let found = word_in(1);
        [&found; 4].into_iter().chain([&spoilt]).chain([&found; 4]).for_each(|rig| career.add(rig));
        assert_eq!(career.score(GameKey::Wordle, "best_time"), None);
        career.add(&found);
        assert_eq!(career.score(GameKey::Wordle, "best_time"), Some(1000));
    }
}

#[test]
fn matches_that_overlap_or_have_another_person_make_no_run() {
    let (mut career, mut race) = (Career::default(), Rig::seated(json!({"setup": {"game": "wordle"}}), 2, 0));
    [0, 1].into_iter().for_each(|seat| find_word(&mut race, seat));
    (0..5).for_each(|_| career.add(&race));
    (0..5).for_each(|_| count(&word_in(1).live.summary(), &mut career.records));
    assert_eq!(["best_time", "words_found"].map(|id| career.score(GameKey::Wordle, id)), [None, Some(10)]);
}

/// The first match of these terms that player 0 wins, playing as the hard bot.
fn won(game: &str, options: Value, bot: Option<&str>) -> Rig {
    let seats = [json!({"kind": "me"})].into_iter().chain(bot.map(|it| json!({"kind": "bot", "level": it})));
    let request = json!({"setup": {"game": game, "options": options}, "seats": Vec::from_iter(seats)});
    let attempt = |seed| {
        let mut rig = Rig::create(request.clone(), seed).unwrap();
        match game {
            "trivia" => play_out(&mut rig),
            "minesweeper" => {
                rig.act(0, json!({"type": "dig", "cell": "a1"})).unwrap();
                clear_field(&mut rig, 0);
            }
            _ => {}
        }
        while !rig.live.status().is_over() {
            if rig.view(0).prompt.is_some() {
                let mut context =
                    BotContext { rng: &mut rand::SeedableRng::seed_from_u64(seed), content: content() };
                let chosen = rig.view(0).table.unwrap().bot_move(Level::Hard, &mut context);
                rig.act(0, json!(chosen)["action"].take()).unwrap();
            } else if !rig.run_bot() {
                rig.run_clock();
            }
        }
        (rig.view(0).result.unwrap().winners == [crate::Seat(0)]).then_some(rig)
    };
    (0..20).find_map(attempt).unwrap()
}

fn matches_until_ranked(rig: &Rig, id: &str) -> Option<usize> {
    let mut career = Career::default();
    (1..=6).find(|_| {
        career.add(rig);
        career.score(rig.live.setup().game(), id).is_some()
    })
}

#[test]
fn every_table_of_bests_takes_five_rounds() {
    let mut tables = Vec::new();
    for (game, bot, id) in [
        ("crazy_eights", Some("easy"), "fewest_turns"),
        ("pucherin", Some("easy"), "most_points"),
        ("connect_four", Some("medium"), "fewest_moves"),
        ("battleship", Some("easy"), "fewest_turns"),
        ("minesweeper", None, "best_time_beginner"),
        ("wordle", None, "best_time"),
        ("blackjack", None, "most_chips"),
        ("trivia", None, "best_score"),
    ] {
        assert_eq!(matches_until_ranked(&won(game, json!({}), bot), id), Some(5), "{game}");
        tables.push(game);
    }
    let has_bests = |game: &&GameKey| Ranking::all_of(**game).any(|table| table.run_length().is_some());
    assert_eq!(tables, Vec::from_iter(GameKey::ALL.iter().filter(has_bests).map(|game| game.as_str())));
}

#[test]
fn easier_terms_are_not_ranked() {
    assert_eq!(matches_until_ranked(&won("connect_four", json!({}), Some("easy")), "fewest_moves"), None);
    for options in [json!({"questions": 11}), json!({"difficulty": "hard"}), json!({"categories": ["art"]})] {
        assert_eq!(matches_until_ranked(&won("trivia", options, None), "best_score"), None);
    }
}

#[test]
fn new_guests_lift_a_rating_to_1700_at_most() {
    let (mut career, mut forfeit) = (Career::default(), tictactoe(json!({})));
    mark(&mut forfeit, "a1 b2");
    leave(&mut forfeit, 1);
    (1..=100).flat_map(|guest| [guest; 3]).for_each(|guest| career.add_between(&forfeit, [0, guest]));
    let scores =
        |career: &Career| ["rating", "rated_wins"].map(|id| career.score(GameKey::TicTacToe, id).unwrap());
    assert_eq!(scores(&career), [1700, 15]);

    career.add_between(&forfeit, [200, 201]);
    career.add_between(&forfeit, [0, 200]);
    let [rating, wins] = scores(&career);
    assert!(rating > 1700 && wins == 16, "{rating} {wins}");
    career.add_between(&forfeit, [0, 202]);
    assert_eq!(scores(&career), [rating, wins]);
    career.add_between(&forfeit, [203, 0]);
    assert!(scores(&career)[0] < rating);
}
