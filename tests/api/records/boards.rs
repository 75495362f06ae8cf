use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::script::{ANA, BEN, BOTH, Script, first_choice, list, mean, number, percent};
use crate::mark;

fn in_turn(actions: impl IntoIterator<Item = Value>) -> impl FnMut(usize, &Value) -> Value {
    let mut actions = actions.into_iter();
    move |_, _| actions.next().unwrap_or_default()
}

fn expect_against(script: &mut Script, level: &str, end: &Value) {
    let outcome = end["result"]["seats"][ANA]["outcome"].as_str().unwrap();
    script.set(ANA, &format!("against_levels/{level}/{outcome}"), Some(1.0));
    script.set(ANA, &format!("against_levels/{level}"), percent((outcome == "won").into(), 1));
}

pub(super) async fn tictactoe(script: &mut Script) {
    let mut games = Vec::new();
    // The fourth is one too many to move the ratings.
    for (size, cells) in [
        (3, "b2 a1 b1 a2 b3"),
        (4, "a1 b1 a2 b2 a3 b3 d4 b4"),
        (3, "b2 a1 a3 c1 b1 b3 a2 c2 c3"),
        (3, "b2 a2 a1 a3 c3"),
    ] {
        games.push(script.duel(json!({"size": size}), true, in_turn(cells.split(' ').map(mark))).await);
    }
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| game.winner())),
        [Some(ANA), Some(BEN), None, Some(ANA)]
    );
    script.set(ANA, "wins_by_size/3", Some(2.0));
    script.set(BEN, "wins_by_size/4", Some(1.0));
    for (level, cells) in [("hard", vec![]), ("medium", vec![mark("b2")])] {
        games.push(script.against(level, in_turn(cells)).await);
        expect_against(script, level, &games.last().unwrap().end);
    }

    let (mut times, mut marks) = ([vec![], vec![]], [BTreeMap::new(), BTreeMap::new()]);
    for game in &games {
        let replay =
            script.players[ANA].get(&format!("/matches/{}/replay", game.end["id"].as_str().unwrap())).await;
        for steps in list(&replay["steps"]).windows(2) {
            let seat = steps[1]["seat"].as_u64().map(|seat| seat as usize);
            if let Some(seat) = seat.filter(|&seat| game.end["seats"][seat]["kind"] == "human") {
                // Unlike `at`, this leaves out a stall of the store.
                times[seat].push(number(&steps[1]["elapsed_ms"]) - number(&steps[0]["elapsed_ms"]));
            }
        }
        for (seat, action, _) in &game.moves {
            *marks[*seat].entry(action["cell"].as_str().unwrap()).or_insert(0) += 1;
        }
    }
    for seat in BOTH {
        script.set(seat, "mean_move_time", mean(&times[seat]));
        let (cell, count) = marks[seat].iter().min_by_key(|&(_, &count)| -count).unwrap();
        script.set(seat, &format!("favourite_cell/{cell}"), Some((*count).into()));
    }
}

pub(super) async fn connect_four(script: &mut Script) {
    for (columns, winner, moves) in
        [("121275121", ANA, 5.0), ("12123272", BEN, 4.0), ("12125374171", ANA, 6.0)]
    {
        let drops = columns.bytes().map(|digit| json!({"type": "drop", "column": digit - b'0'}));
        let game = script.duel(json!({}), true, in_turn(drops)).await;
        assert_eq!((game.winner(), game.actions(winner).count() as f64), (Some(winner), moves));
        script.note(winner, "fewest_moves", moves, f64::min);
    }
    let end = script.against("easy", in_turn([])).await.end;
    expect_against(script, "easy", &end);
}

/// Both put one ship on each row, against the left edge. Each misses so many times before it hits them all.
pub(super) async fn battleship(script: &mut Script) {
    let rows = || ('a'..).zip([5, 4, 4, 3, 3, 3, 2, 2, 2, 2]);
    let ships = rows()
        .map(|(row, length)| json!({"bow": format!("{row}1"), "length": length, "direction": "across"}));
    let place = json!({"type": "place", "ships": Vec::from_iter(ships)});
    for (size, misses, winner) in [(10, [6, 2], BEN), (11, [1, 3], ANA)] {
        let mut plans = misses.map(|misses| {
            let hits =
                rows().flat_map(|(row, length)| (1..=length).map(move |column| format!("{row}{column}")));
            let cells = rows().take(misses).map(|(row, _)| format!("{row}9")).chain(hits);
            [place.clone()].into_iter().chain(cells.map(|cell| json!({"type": "fire", "cell": cell})))
        });
        let choose = |seat: usize, seen: &Value| plans[seat].next().unwrap_or_else(|| first_choice(seen));
        let game = script.duel(json!({"size": size}), size == 10, choose).await;
        assert_eq!(game.winner(), Some(winner));
        script.note(winner, "fewest_turns", (30 + misses[winner]) as f64, f64::min);
        for seat in BOTH {
            let shots = game.actions(seat).count() - 1;
            script.note(seat, "best_accuracy", percent(shots - misses[seat], shots).unwrap(), f64::max);
        }
    }
}
