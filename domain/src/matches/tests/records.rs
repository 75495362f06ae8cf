//! What must not reach a record or a leaderboard. `tests/api/records` checks each game's own figures.

use std::time::Duration;

use serde_json::{Value, json};

use super::{
    clear_field, crazy_eights, figure, find_word, leave, mark, pause, play_out, record, table_of, tables,
    tictactoe,
};
use crate::BankId;
use crate::matches::testing::Rig;
use crate::records::Record;

#[test]
fn practice_and_shared_devices_count_for_nothing() {
    for mut rig in [tictactoe(json!({"practice": true})), table_of("tictactoe", "me local", json!({}))] {
        play_out(&mut rig);
        assert_eq!(record(&rig, 0), Record::default());
    }
}

#[test]
fn a_forfeit_is_rated_only_if_the_leaver_had_moved() {
    for (cells, expected) in [("a1", &[][..]), ("a1 b2", &["rating", "rated_wins"])] {
        let mut rig = tictactoe(json!({}));
        mark(&mut rig, cells);
        leave(&mut rig, 1);
        assert_eq!((record(&rig, 0).pvp.won, record(&rig, 1).pvp.lost), (1, 1));
        assert_eq!(tables(&rig, 0), expected);
    }
}

#[test]
fn a_win_by_forfeit_is_no_quick_win() {
    let mut rig = crazy_eights(json!({}), 2);
    leave(&mut rig, 1);
    assert_eq!(figure(&rig, 0, "fewest_turns"), None);
}

#[test]
fn a_stand_in_earns_its_leaver_nothing() {
    let mut rig = Rig::seated(json!({"setup": {"game": "pucherin"}}), 3, 1);
    leave(&mut rig, 2);
    play_out(&mut rig);
    assert!(rig.table(0)["points"][2].as_u64() > Some(0));
    assert_eq!(["most_points", "pots_won"].map(|id| figure(&rig, 2, id)), [None, Some(0.0)]);
    assert_eq!((record(&rig, 2).pvp.lost, tables(&rig, 2)), (1, vec![]));
}

#[test]
fn a_round_that_had_a_pause_sets_no_time() {
    for (pauses, time) in [(false, Some(7000.0)), (true, None)] {
        let [mut wordle, mut mines] = ["wordle", "minesweeper"].map(|game| table_of(game, "me", json!({})));
        let mut marks = tictactoe(json!({}));
        mines.act(0, json!({"type": "dig", "cell": "a1"})).unwrap();
        for rig in [&mut wordle, &mut mines, &mut marks] {
            rig.wait(Duration::from_secs(7));
            if pauses {
                pause(rig);
            }
        }
        find_word(&mut wordle, 0);
        assert_eq!(["best_time", "mean_word_time"].map(|id| figure(&wordle, 0, id)), [time; 2]);
        assert_eq!(figure(&wordle, 0, "words_found"), Some(1.0));

        clear_field(&mut mines, 0);
        let best = record(&mines, 0).report(mines.live.setup().game()).breakdowns[0].parts[0].value;
        assert_eq!((figure(&mines, 0, "clear_rate"), best), (Some(100.0), time));

        mark(&mut marks, "a1");
        leave(&mut marks, 1);
        assert_eq!(figure(&marks, 0, "mean_move_time"), time);
    }
}

fn quiz(options: Value) -> Rig {
    let mut rig = Rig::seated(json!({"setup": {"game": "trivia", "options": options}}), 2, 0);
    play_out(&mut rig);
    rig
}

#[test]
fn a_quiz_in_order_is_not_ranked() {
    assert_eq!(tables(&quiz(json!({})), 1), ["rating", "total_right"]);
    assert_eq!(tables(&quiz(json!({"in_order": true})), 1), [""; 0]);
}

#[test]
fn a_bank_ranks_nobody_and_gives_its_owner_no_figures() {
    let rig = quiz(json!({"bank": BankId::from_random(7)}));
    assert_eq!([0, 1].map(|number| figure(&rig, number, "total_right")), [Some(0.0), Some(10.0)]);
    assert_eq!([0, 1].map(|number| tables(&rig, number).len()), [0, 0]);
}

#[test]
fn leaving_a_blackjack_hand_loses_its_stake() {
    let dealt = |seed| {
        let mut rig = Rig::seated(json!({"setup": {"game": "blackjack"}}), 1, seed);
        rig.act(0, json!({"type": "bet", "amount": 40})).unwrap();
        (rig.table(0)["betting"] == false).then_some(rig)
    };
    let mut rig = (0..).find_map(dealt).unwrap();
    leave(&mut rig, 0);
    assert_eq!(
        ["net_result", "win_rate", "most_chips"].map(|id| figure(&rig, 0, id)),
        [Some(-40.0), Some(0.0), None]
    );
}

/// Stores hold these keys. A default that changes would give them another meaning, and needs a migration.
#[test]
fn bests_are_kept_under_the_options_that_differ_from_the_defaults() {
    let key = |setup| serde_json::from_value::<crate::games::Setup>(setup).unwrap().bests_key().unwrap();
    assert_eq!(key(json!({"game": "wordle", "options": {"length": 5, "language": "es"}})), "wordle {}");
    assert_eq!(
        key(json!({"game": "trivia", "options": {"questions": 3, "language": "en"}})),
        r#"trivia {"language":"en","questions":3}"#
    );
    assert_eq!(key(json!({"game": "trivia", "options": {"questions": 10}})), "trivia {}");
}
