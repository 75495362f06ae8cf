use super::*;

#[test]
fn the_top_half_meets_the_bottom_half_and_the_last_of_17_has_the_bye() {
    let mut evening = Evening::started(json!({"rounds": 5}), 17);
    assert_eq!(evening.tables()[..3], [[0, 8], [9, 1], [2, 10]]);
    assert_eq!((evening.tables().pop(), evening.row(16).points), (Some(vec![16]), 1.0));
    evening.play(by_number);
    evening.end_break();
    assert_eq!(evening.tables().pop(), Some(vec![15]));
}

#[test]
fn the_bye_passes_to_the_next_lowest_only_if_it_would_force_a_rematch() {
    let contender = |number, met: &[u16]| swiss::Contender {
        number: Number(number),
        points: 0,
        met: met.iter().copied().map(Number).collect(),
        has_had_bye: false,
        sides: Default::default(),
    };
    let tables = swiss::pair(&[contender(0, &[1]), contender(1, &[0]), contender(2, &[])]);
    assert_eq!(json!(tables), json!([[0, 2], [1]]));
}

#[test]
fn leaving_and_joining_again_earns_no_points_and_no_second_bye() {
    let mut evening = Evening::started(json!({"rounds": 4}), 7);
    evening.play(by_number);
    evening.leave(6);
    evening.end_break();
    evening.play(by_number);
    evening.join(6).unwrap();
    evening.play_out(by_number);
    let Standing { results, opponents, late, withdrawn, .. } = evening.row(6);
    assert_eq!((&results[..2], late, withdrawn), (&[Some(1.0), None][..], false, false));
    assert!(opponents[2..].iter().all(Option::is_some));
}

#[test]
fn whoever_joins_a_swiss_in_round_3_is_late_with_no_points_and_paired_next() {
    let mut evening = Evening::started(json!({"rounds": 5}), 9);
    for _ in 0..2 {
        evening.play(by_number);
        evening.end_break();
    }
    assert_eq!([evening.join(9), evening.join(9)], [Ok(true), Ok(false)]);
    let Standing { points, late, absent, withdrawn, .. } = evening.row(9);
    assert_eq!(
        (points, late, absent, withdrawn, evening.tables().concat().contains(&9)),
        (0.0, true, false, false, false)
    );
    evening.play(by_number);
    evening.end_break();
    assert!(evening.tables().concat().contains(&9));

    for format in ["round_robin", "knockout"] {
        let refusal = Evening::started(json!({"format": format}), 4).join(4);
        assert!(matches!(refusal, Err(Refusal::Because("tournament_started", _))));
    }
}

#[test]
fn whoever_makes_no_move_is_not_paired_until_they_are_back() {
    let mut evening = Evening::started(json!({"rounds": 4}), 6);
    evening.play(|pair| if pair == [0, 3] { ([0, 0], [true, true]) } else { by_number(pair) });
    assert_eq!([0, 3].map(|it| (evening.row(it).absent, evening.row(it).points)), [(true, 0.0); 2]);
    evening.end_break();
    assert_eq!(evening.tables().concat().len(), 4);
    evening.play(by_number);
    evening.join(3).unwrap();
    evening.end_break();
    assert!(evening.tables().concat().contains(&3) && !evening.tables().concat().contains(&0));
}

#[test]
fn a_result_that_is_heard_twice_pairs_one_next_round() {
    let mut evening = Evening::started(json!({"rounds": 3, "break_seconds": 0}), 4);
    let results = Vec::from_iter(evening.live.fixtures().iter().map(|it| MatchResult::void(it.id)));
    for is_first in [true, false] {
        assert_eq!(evening.send(Command::Report { results: results.clone() }), Ok(is_first));
        assert_eq!((evening.send(Command::Tick), evening.view().round), (Ok(is_first), 2));
    }
}

#[test]
fn a_banned_entrant_is_withdrawn_and_the_opponents_keep_their_points() {
    let mut evening = Evening::started(json!({"format": "round_robin"}), 4);
    evening.play(by_number);
    assert_eq!(evening.send(Command::Depart { player: player(3) }), Ok(true));
    evening.play_out(by_number);
    let rows = Vec::from_iter(evening.view().standings.iter().map(|row| (row.points, row.withdrawn)));
    assert_eq!(rows, [(3.0, false), (2.0, false), (1.0, false), (0.0, true)]);
    assert_eq!(
        evening.live.pairings().filter(|(_, it)| it.id.is_none() && it.entrants.len() == 2).count(),
        2
    );
}

#[test]
fn the_tiebreaks_of_a_swiss_take_ones_own_points_for_a_bye() {
    let mut evening = Evening::started(json!({"rounds": 2}), 3);
    // 0 draws with 1 while 2 rests; then 2 beats 0 while 1 rests.
    evening.play_out(|pair| if pair.contains(&2) { won_by(usize::from(pair[1] == 2)) } else { DRAW });
    let rows = Vec::from_iter(
        evening.view().standings.iter().map(|row| json!([row.entrant, row.points, row.tiebreaks])),
    );
    let expected = json!([
        [2, 2.0, {"buchholz": 2.5, "sonneborn_berger": 2.5, "wins": 1}],
        [1, 1.5, {"buchholz": 2.0, "sonneborn_berger": 1.75, "wins": 0}],
        [0, 0.5, {"buchholz": 3.5, "sonneborn_berger": 0.75, "wins": 0}],
    ]);
    assert_eq!(json!(rows), expected);
}

#[test]
fn a_round_robin_is_split_by_the_matches_between_the_tied_who_may_share_a_rank() {
    let ranks = |beats: &[[u16; 2]], entrants| {
        let mut evening = Evening::started(json!({"format": "round_robin"}), entrants);
        evening.play_out(|pair| won_by(usize::from(!beats.contains(&pair))));
        Vec::from_iter(evening.view().standings.iter().map(|row| (row.entrant.0, row.rank, row.points)))
    };
    let table = [[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]];
    assert_eq!(ranks(&table, 4), [(1, 1, 2.0), (0, 2, 2.0), (2, 3, 1.0), (3, 4, 1.0)]);
    assert_eq!(ranks(&[[0, 1], [1, 2], [2, 0]], 3), [(0, 1, 1.0), (1, 1, 1.0), (2, 1, 1.0)]);
}

#[test]
fn a_knockout_gives_its_byes_to_the_top_seeds_who_meet_last() {
    let mut evening = Evening::started(json!({"format": "knockout"}), 6);
    assert_eq!(json!(evening.tables()), json!([[0], [4, 3], [1], [5, 2]]));
    evening.play_out(by_number);
    let rows = Vec::from_iter(
        evening
            .view()
            .standings
            .iter()
            .map(|it| (it.entrant.0, it.rank, it.tiebreaks.round_reached.unwrap())),
    );
    assert_eq!(rows, [(0, 1, 4), (1, 2, 3), (2, 3, 2), (3, 3, 2), (4, 5, 1), (5, 5, 1)]);
}

#[test]
fn a_knockouts_draw_is_replayed_twice_with_sides_swapped_and_then_settled_by_the_commitment() {
    let (mut evening, mut played) = (Evening::started(json!({"format": "knockout"}), 2), Vec::new());
    assert_eq!(evening.view().fairness.seed, None);
    evening.play_out(|pair| (DRAW, played.push(pair)).0);
    assert_eq!(played, [[0, 1], [1, 0], [0, 1]]);
    let view = evening.view();
    let seed = Seed::from_hex(view.fairness.seed.as_deref().unwrap()).unwrap();
    let lot = crate::chance::Chance::new(&seed, [], 1).at("lot", 0).below(2);
    assert_eq!(
        (view.standings[0].entrant.index(), view.tables[0].by_lot, seed.commitment()),
        (lot, true, view.fairness.commitment)
    );
}

#[test]
fn a_contest_plays_each_pairing_many_times_and_one_missed_start_is_no_absence() {
    let (mut evening, mut played) =
        (Evening::started(json!({"format": "round_robin", "legs": 4}), 2), Vec::new());
    evening.play_out(|pair| {
        played.push(pair);
        if played.len() == 2 { ([0, 2], [true, false]) } else { won_by(0) }
    });
    assert_eq!(
        (played, evening.row(0).points, evening.row(1).absent),
        (vec![[0, 1], [1, 0], [0, 1], [1, 0]], 3.0, false)
    );
}

#[test]
fn a_break_shows_who_is_next_and_stands_still_in_a_pause() {
    let setups = json!([{"game": "wordle"}, {"game": "blackjack"}]);
    let mut evening = Evening::started(json!({"rounds": 3, "setups": setups, "best_of": 3}), 6);
    evening.play(by_number);
    evening.run_clock();
    assert_eq!((evening.view().next_tables.len(), evening.view().next_round_in_ms), (3, Some(20_000)));
    evening.leave(5);
    assert_eq!(
        evening.send(Command::Pause { player: player(0) }),
        Err(Refusal::Forbidden("only the tournament's host may do that"))
    );
    evening.send(Command::Pause { player: HOST }).unwrap();
    evening.now = evening.now + Duration::from_hours(1);
    evening.run_clock();
    evening.send(Command::Resume { player: HOST }).unwrap();
    let view = evening.view();
    assert_eq!((view.round, view.next_round_in_ms, view.next_tables.concat().len()), (1, Some(20_000), 5));
    evening.end_break();
    assert_eq!(json!(evening.tables()), json!(view.next_tables));
    let request = evening.live.fixtures().remove(0).request;
    assert_eq!(
        (request.setup.game().as_str(), request.best_of, request.turn_seconds),
        ("blackjack", Some(1), Some(30))
    );
}

#[test]
fn it_starts_at_its_time_with_no_host_or_ends_for_want_of_entrants_or_pairings() {
    let at_its_time = |entrants| {
        let mut evening = Evening::gathered(json!({"rounds": 9, "starts_at": 2_000_000}), entrants);
        evening.run_clock();
        evening
    };
    assert_eq!(
        (at_its_time(1).view().status, at_its_time(1).view().ending),
        (Status::Abandoned, Some(Ending::TooFew))
    );
    let mut evening = at_its_time(4);
    assert_eq!((evening.view().rounds, evening.now.unix_ms()), (3, 2_000_000));
    evening.play(by_number);
    (1..4).for_each(|number| evening.leave(number));
    evening.end_break();
    assert_eq!(
        (evening.view().status, evening.view().ending),
        (Status::Finished, Some(Ending::NoPairingLeft))
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (terms, cause) in [
        (json!({"turn_seconds": 0}), "needs a clock"),
        (json!({"rounds": 51}), "rounds must be from 1 to 50"),
        (json!({"setups": []}), "the number of setups"),
        (json!({"name": " "}), "name must show"),
        (json!({"name": "a\nb"}), "control character"),
        (json!({"legs": 0}), "legs must be"),
        (json!({"starts_at": 1_000}), "starts_at must be"),
        (json!({"setups": [{"game": "blackjack", "options": {"hands": 0}}]}), "has no end"),
        (json!({"setups": [{"game": "tictactoe", "options": {"size": 9}}]}), "size must be"),
    ] {
        assert!(Evening::create(terms).is_err_and(|invalid| invalid.to_string().contains(cause)), "{cause}");
    }
    let start = |entrants, rounds| {
        Evening::gathered(json!({"rounds": 5}), entrants).send(Command::Start { player: HOST, rounds })
    };
    assert!(matches!(start(1, None), Err(Refusal::Because("too_few_entrants", _))));
    assert!(
        start(4, None).unwrap_err().to_string().starts_with("4 entrants can play at most 3 rounds, not 5")
    );
    assert_eq!((start(4, Some(3)), start(5, None)), (Ok(true), Ok(true)));
    assert_eq!(Evening::gathered(json!({"format": "round_robin"}), 32).join(32), Err(Refusal::MatchFull));
}

#[test]
fn whoever_is_removed_cannot_come_back_and_a_log_that_names_a_stranger_is_broken() {
    let mut evening = Evening::started(json!({}), 4);
    evening.send(Command::Remove { player: HOST, entrant: Number(2) }).unwrap();
    assert_eq!((evening.join(2), evening.live.fixtures()[0].is_forfeited), (Err(Refusal::Removed), true));
    let mut forged = json!(evening.log.last());
    (forged["version"], forged["events"][0]["became"]["entrant"]) = (json!(evening.log.len() + 1), json!(4));
    assert!(evening.live.apply(&serde_json::from_value(forged).unwrap()).is_err());
}

#[test]
fn whoever_is_removed_loses_their_running_match_however_it_ends() {
    let mut evening = Evening::started(json!({}), 2);
    evening.send(Command::Remove { player: HOST, entrant: Number(0) }).unwrap();
    evening.play(|_| DRAW);
    assert_eq!([evening.row(0).points, evening.row(1).points], [0.0, 1.0]);
}

#[test]
fn a_match_that_could_not_be_founded_is_a_draw_with_no_match_to_show() {
    let mut evening = Evening::started(json!({}), 2);
    let id = evening.live.fixtures()[0].id;
    evening.send(Command::Report { results: vec![MatchResult::void(id)] }).unwrap();
    let (_, pairing) = evening.reloaded().pairings().next().unwrap();
    assert_eq!((pairing.id, pairing.points), (None, Some(vec![0.5, 0.5])));
}

#[test]
fn a_name_must_show_and_no_format_takes_more_rounds_than_it_can_have() {
    for terms in [
        json!({"name": "\u{3164}"}),
        json!({"format": "round_robin", "rounds": 32}),
        json!({"format": "knockout", "rounds": 9}),
    ] {
        assert!(Evening::create(terms.clone()).is_err(), "{terms}");
    }
}
