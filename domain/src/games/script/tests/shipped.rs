//! The rules of the six that are shipped.

use rand::SeedableRng;
use serde_json::json;

use super::*;

#[test]
fn each_passes_its_check_in_both_languages_and_has_bots_that_search() {
    for program in &*SHIPPED {
        let (key, Words { en, es }) = (program.manifest.key.as_str(), &program.manifest.words);
        let findings = check(program, 0).unwrap_or_else(|flop| panic!("{key}: {} {flop}", flop.fault));
        // The server takes a shipped game's word for it.
        assert_eq!((&findings.manifest, findings.notes), (&*program.manifest, vec![]), "{key}");
        assert!(key == "template" || en.keys().eq(es.keys()) && program.manifest.icon.is_some(), "{key}");
    }
}

/// The figures are OpenSpiel's.
#[test]
fn the_sequences_of_moves_are_as_many_as_published() {
    let count = |key, depth| shipped(key).count(&options(shipped(key), json!({})), depth);
    assert_eq!(count("reversi", 7), Ok(vec![4, 12, 56, 244, 1396, 8200, 55092]));
    assert_eq!(count("draughts", 6), Ok(vec![7, 49, 302, 1469, 7361, 36768]));
    assert_eq!(count("morris", 4), Ok(vec![24, 552, 12144, 255024]));
    assert!(count("brisca", 1).unwrap_err().message.contains("with chance cannot be counted"));
}

fn played_out(key: &str, settings: Value, seats: usize, seed: u64) -> Data {
    let (mut bout, mut rng) = (Bout::deal(shipped(key), settings, seats, seed), BotRng::seed_from_u64(seed));
    assert!((0..5_000).any(|_| !bout.play_at_random(&mut rng)), "{key} does not end");
    bout.view(0).data
}

#[test]
fn briscas_points_add_up_to_120_and_partners_share_theirs() {
    for seed in 0..30 {
        let Data { seats, shared, scores, .. } = played_out("brisca", json!({}), 2 + seed as usize % 3, seed);
        assert_eq!(shared["points"].as_array().unwrap().iter().flat_map(Value::as_u64).sum::<u64>(), 120);
        assert!(seats < 4 || (&scores[0], &scores[1]) == (&scores[2], &scores[3]));
    }
}

#[test]
fn a_low_trump_beats_an_ace_and_the_seven_is_swapped_only_after_a_trick() {
    let mut bout = Bout::deal(shipped("brisca"), json!({}), 2, 0);
    bout.edit(|state| {
        state["shared"]["trump"] = json!("3-cups");
        state["own"] = json!([["1-coins", "4-swords", "5-swords"], ["2-cups", "7-cups", "6-swords"]]);
    });
    bout.play(0, "1-coins").unwrap();
    assert_eq!(bout.play(1, "swap"), Err("not_offered"));
    bout.play(1, "2-cups").and_then(|()| bout.play(1, "swap")).unwrap();
    let Data { shared, own, .. } = bout.view(1).data;
    assert_eq!(
        (&shared["points"], &shared["trump"], &own[0]),
        (&json!([0, 11]), &json!("7-cups"), &json!("3-cups"))
    );
}

#[test]
fn a_line_of_dominoes_always_fits_together() {
    for seed in 0..30 {
        let shared =
            played_out("dominoes", json!({"draw": seed % 2 == 0}), 2 + seed as usize % 3, seed).shared;
        assert!(
            shared["line"].as_array().unwrap().windows(2).all(|pair| pair[0][1] == pair[1][0]),
            "{}",
            *shared
        );
    }
}

#[test]
fn a_chain_of_jumps_goes_on_until_a_crowning() {
    let mut bout = Bout::deal(shipped("draughts"), json!({}), 2, 0);
    bout.edit(|state| {
        state["shared"]["board"] = json!(vec![[(); 8]; 8]);
        for (id, [row, column, seat]) in
            [[4, 1, 0], [7, 0, 0], [3, 2, 1], [1, 4, 1], [1, 6, 1]].into_iter().enumerate()
        {
            state["shared"]["board"][row][column] = json!({"seat": seat, "id": id});
        }
    });
    for only in ["e2xc4", "c4xa6"] {
        assert_eq!(bout.view(0).moves, [only]);
        bout.play(0, only).unwrap();
    }
    let Data { shared, turn, .. } = bout.view(0).data;
    assert_eq!((&shared["board"][0][5]["king"], turn), (&json!(true), json!([1])));
}

#[test]
fn a_mill_takes_a_man_that_is_in_none() {
    let mut bout = Bout::deal(shipped("morris"), json!({}), 2, 0);
    let moves = [
        (0, "a1"),
        (1, "g1"),
        (0, "b2"),
        (1, "g4"),
        (0, "a4"),
        (1, "g7"),
        (1, "xb2"),
        (0, "d2"),
        (1, "e3"),
        (0, "a7"),
    ];
    moves.into_iter().for_each(|(seat, chosen)| bout.play(seat, chosen).unwrap());
    assert_eq!(bout.view(0).moves, ["xe3"]);
}

#[test]
fn parchis_always_ends_with_one_seat_in_the_goal() {
    for seed in 0..9 {
        let shared =
            played_out("parchis", json!({"pieces": 2 + seed / 3}), 2 + seed as usize % 3, seed).shared;
        let is_in = |steps: &&Value| steps.as_array().unwrap().iter().all(|step| step == 71);
        assert_eq!(shared["pieces"].as_array().unwrap().iter().filter(is_in).count(), 1);
    }
}

#[test]
fn a_barrier_blocks_a_six_opens_one_and_a_capture_counts_twenty() {
    let position = |pieces: Value, die: u8| {
        let mut bout = Bout::deal(shipped("parchis"), json!({"pieces": 3}), 2, 0);
        bout.edit(|state| {
            let shared = &mut state["shared"];
            (shared["pieces"], shared["die"], shared["steps"]) = (pieces, die.into(), die.into());
        });
        bout
    };
    // The second seat's step 0 is the first one's 34.
    assert_eq!(position(json!([[33, 1, 5], [2, 2, -1]]), 4).view(0).moves, ["2", "3"]);
    assert_eq!(position(json!([[9, 1, 9], [0, -1, -1]]), 6).view(0).moves, ["1", "3"]);
    assert_eq!(position(json!([[9, 1, -1], [0, -1, -1]]), 5).view(0).moves, ["3"]);
    for (victim, after, steps) in [(2, -1, json!(20)), (0, 0, json!(null))] {
        let mut bout = position(json!([[30 + victim, 1, 5], [victim, -1, -1]]), 4);
        bout.play(0, "1").unwrap();
        let shared = bout.view(0).data.shared;
        assert_eq!((&shared["pieces"][1][0], &shared["steps"]), (&json!(after), &steps));
    }
}
