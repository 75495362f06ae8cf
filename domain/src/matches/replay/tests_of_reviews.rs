use serde_json::{Value, json};

use super::{Retry, Review};
use crate::game::Viewer;
use crate::games::conformance::finished_matches;
use crate::games::{GameKey, Move};
use crate::matches::testing::{Rig, content, player};
use crate::matches::{Command, CommitId, Refusal, Surroundings};
use crate::{Grade, MatchId, Seat};
use Grade::*;

fn review(rig: &Rig, seat: u8) -> Review {
    Review::of(&rig.live.summary(), &rig.log, Seat(seat), content())
}

fn grades(rig: &Rig, seat: u8) -> Vec<(Grade, String)> {
    review(rig, seat).moves.into_iter().map(|it| (it.verdict, it.reason)).collect()
}

fn duel(game: &str, actions: impl IntoIterator<Item = Value>) -> Rig {
    let mut rig = Rig::seated(json!({"setup": {"game": game}}), 2, 0);
    actions
        .into_iter()
        .zip([0, 1].into_iter().cycle())
        .for_each(|(action, seat)| rig.act(seat, action).unwrap());
    rig
}

fn alone(setup: Value, seed: u64) -> Rig {
    Rig::seated(json!({"setup": setup, "practice": true}), 1, seed)
}

#[test]
fn a_blunder_at_tictactoe_gives_away_a_draw_or_a_win() {
    // An edge loses to the centre. The first seat then misses its line.
    let rig = duel(
        "tictactoe",
        ["b2", "a2", "a1", "c3", "b1", "b3", "c2", "a3"].map(|cell| json!({"type": "mark", "cell": cell})),
    );
    let said = |expected: &[(Grade, &str)]| {
        Vec::from_iter(expected.iter().map(|&(grade, reason)| (grade, reason.to_owned())))
    };
    assert_eq!(
        grades(&rig, 0),
        said(&[(Best, "keeps_draw"), (Best, "keeps_win"), (Best, "keeps_win"), (Blunder, "win_to_loss")])
    );
    assert_eq!(
        grades(&rig, 1),
        said(&[
            (Blunder, "draw_to_loss"),
            (Good, "already_lost"),
            (Good, "already_lost"),
            (Best, "keeps_win")
        ])
    );
    assert_eq!(json!(review(&rig, 0).moves[3].best)["action"]["cell"], "c1");
    assert!(review(&rig, 0).exact);
}

#[test]
fn only_the_middle_column_wins_at_connect_four() {
    let first = |column: u8| {
        let judged =
            review(&duel("connect_four", [json!({"type": "drop", "column": column})]), 0).moves.remove(0);
        (judged.reason, json!(judged.best)["action"]["column"].clone())
    };
    let reasons = [
        "win_to_loss",
        "win_to_loss",
        "win_to_draw",
        "keeps_win",
        "win_to_draw",
        "win_to_loss",
        "win_to_loss",
    ];
    assert_eq!(Vec::from_iter((1..=7).map(first)), reasons.map(|reason| (reason.to_owned(), json!(4))));
}

#[test]
fn the_hard_bot_makes_no_mistake_however_its_luck_goes() {
    let setups = [
        json!({"game": "blackjack", "options": {"hands": 20}}),
        json!({"game": "minesweeper", "options": {"no_guess": false}}),
        json!({"game": "wordle"}),
    ];
    let mut losses = 0;
    for (setup, seed) in setups.iter().flat_map(|setup| (0..12).map(move |seed| (setup, seed))) {
        let mut rig = alone(setup.clone(), seed);
        while let Ok(turn) = rig.live.advisor(player(0), None) {
            let hint = turn.think(content(), seed).unwrap();
            rig.send(&Command::Move { player: player(0), prompt: hint.prompt, chosen: hint.chosen }).unwrap();
        }
        losses += usize::from(rig.view(0).result.unwrap().winners.is_empty());
        let grades = grades(&rig, 0);
        assert!(!grades.is_empty() && grades.iter().all(|it| it.0 <= Good), "{setup} {seed}: {grades:?}");
    }
    assert!(losses > 3);
}

#[test]
fn a_lucky_dig_is_a_mistake_where_a_safe_one_could_be_proved() {
    let mut lucky = 0;
    for seed in 0..20 {
        let mut rig = alone(json!({"game": "minesweeper", "options": {"opened": true}}), seed);
        // A corner that no number touches is seldom known, though it is mostly safe.
        let board: Vec<String> = serde_json::from_value(rig.table(0)["board"].take()).unwrap();
        if board[..2].iter().all(|row| row.starts_with("##")) {
            rig.act(0, json!({"type": "dig", "cell": "a1"})).unwrap();
            let judged = review(&rig, 0).moves.remove(0);
            let is_risky = judged.figures.get("risk").is_some_and(|&risk| risk > 0.0);
            assert!(judged.exact && (judged.verdict >= Mistake) == is_risky, "{judged:?}");
            lucky += usize::from(is_risky && rig.view(0).result.is_none());
        }
    }
    assert!(lucky > 3);
}

#[test]
fn a_guess_is_told_how_many_answers_it_left() {
    let mut rig = alone(json!({"game": "wordle"}), 0);
    (0..2).for_each(|_| rig.act(0, json!({"type": "guess", "word": "casas"})).unwrap());
    let [first, again] = &review(&rig, 0).moves[..] else { panic!() };
    assert_eq!(first.figures["answers"], 7.0);
    assert_eq!([again.figures["answers"], again.figures["expected"]], [first.figures["answers_left"]; 2]);
    assert!(again.verdict >= Mistake && again.best != again.chosen);
}

#[test]
fn any_match_can_be_reviewed_and_played_again_from_its_moves() {
    for &game in GameKey::ALL.iter().filter(|it| it.has_reviews()) {
        let (mut judged, mut retried) = (0, 0);
        for rig in finished_matches(game).iter().step_by(3).take(4) {
            let (steps, moves) = (rig.replay().steps, review(rig, 0).moves);
            let step = |version| steps.iter().position(|it| it.version == version).unwrap();
            for it in &moves {
                let played: &Option<Move> = &steps[step(it.version)].chosen;
                assert!(
                    played.as_ref() == Some(&it.chosen) && (it.verdict < Mistake || it.best != it.chosen),
                    "{it:?}"
                );
            }
            judged += moves.len();
            let Some(version) = moves.get(moves.len() / 2).map(|it| it.version) else { continue };
            let world = || Surroundings::plain(rig.now, CommitId::from_random(1), content());
            let (live, log) =
                match (Retry { version, player: player(9) }).play(MatchId::from_random(9), &rig.log, world) {
                    Err(Refusal::Because("cannot_retry", _)) => continue,
                    made => made.unwrap(),
                };
            let mut again = Rig { live, log, ..rig.clone() };
            let table = again.game_mut().view(Viewer::Replay);
            assert_eq!(timeless(json!(table)), timeless(json!(steps[step(version) - 1].table)), "{game}");
            assert!(again.view(0).prompt.is_some() && again.view(0).practice);
            again.send(&Command::Leave { player: player(9) }).unwrap();
            assert_eq!(again.replay().audit(content()).err(), None);
            retried += 1;
        }
        assert!(judged > 0 && retried > 0, "{game}: {judged} judged, {retried} tried again");
    }
}

/// A retry has clocks of its own, and may show a count that only practice does.
fn timeless(value: Value) -> Value {
    let is_kept = |(name, _): &(String, Value)| !name.ends_with("_ms") && name != "running_count";
    match value {
        Value::Object(fields) => {
            fields.into_iter().filter(is_kept).map(|(name, it)| (name, timeless(it))).collect()
        }
        Value::Array(items) => items.into_iter().map(timeless).collect(),
        other => other,
    }
}
