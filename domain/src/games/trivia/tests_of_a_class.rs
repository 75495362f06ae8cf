//! A quiz that a host runs.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::tests::{answer, points_of, view};
use crate::game::BotRng;
use crate::matches::testing::{Rig, content, player};
use crate::matches::{Command, HostAction, Pause, Refusal, SeatChange, Status};
use crate::{Content, Outcome, Seat};

/// Player 0 hosts, and player N + 1 has seat N.
fn class(options: Value, mut terms: Value, pupils: u8) -> Rig {
    terms["setup"] = json!({"game": "trivia", "options": options});
    terms["seats"] = vec![json!({"kind": "open"}); usize::from(pupils) + 1].into();
    let mut rig = Rig::create(terms, 1).unwrap();
    (1..=pupils).for_each(|number| _ = join(&mut rig, number).unwrap());
    rig.send(&Command::Start { player: player(0) }).unwrap();
    rig
}

fn easy(questions: u8) -> Value {
    json!({"difficulty": "easy", "questions": questions})
}

fn join(rig: &mut Rig, number: u8) -> Result<bool, Refusal> {
    rig.send(&Command::Join { player: player(number), entropy: Some(format!("luck {number}")) })
}

fn host(rig: &mut Rig, action: HostAction) -> bool {
    rig.send(&Command::Host { player: player(0), action, seen: None }).unwrap()
}

fn remove(rig: &mut Rig, seat: u8) -> Result<bool, Refusal> {
    rig.send(&Command::ChangeSeat { player: player(0), seat: Seat(seat), change: SeatChange::Open {} })
}

fn ranks(rig: &Rig) -> Vec<u8> {
    rig.seen_by(None).result.unwrap().seats.iter().map(|seat| seat.rank).collect()
}

fn rated(rig: &Rig) -> Vec<bool> {
    rig.live.summary().earnings().map(|it| it.credit.rated).collect()
}

#[test]
fn a_latecomer_plays_from_the_next_question_and_is_not_rated() {
    let mut rig = class(easy(2), json!({"late_joins": true}), 2);
    assert_eq!((join(&mut rig, 3), join(&mut rig, 3)), (Ok(true), Ok(false)));
    assert_eq!((rig.view(2).prompt, view(&rig, 2).newcomers), (None, vec![Seat(2)]));
    assert_eq!(join(&mut rig, 0), Err(Refusal::Started), "the host stays the host");
    (0..2).for_each(|seat| answer(&mut rig, seat, seat == 0));
    rig.run_clock();
    assert_eq!(join(&mut rig, 4), Err(Refusal::Started), "no question is left for them");
    (0..3).for_each(|seat| answer(&mut rig, seat, seat != 1));
    assert_eq!((points_of(&rig), ranks(&rig)), (vec![30, 0, 15], vec![1, 3, 2]));
    assert_eq!((rated(&rig), rig.view(0).fairness.entropy.len()), (vec![true, true, false], 2));
}

#[test]
fn a_refused_latecomer_is_told_whether_it_has_started_or_is_full() {
    assert_eq!(join(&mut class(easy(2), json!({}), 2), 3), Err(Refusal::Started));
    let mut rig = class(easy(2), json!({"late_joins": true}), 199);
    assert_eq!((join(&mut rig, 200), join(&mut rig, 201)), (Ok(true), Err(Refusal::MatchFull)));
}

#[test]
fn terms_that_cannot_be_met_are_refused() {
    let cases = [
        ("late_joins", json!({"game": "trivia", "options": {"mode": "turns"}}), "open", "not in turns"),
        ("late_joins", json!({"game": "wordle"}), "open", "only for trivia"),
        ("late_joins", json!({"game": "trivia"}), "me", "needs an open seat"),
        ("host_paced", json!({"game": "trivia"}), "me", "has no seat"),
        ("host_paced", json!({"game": "wordle"}), "open", "only for trivia"),
    ];
    for (term, setup, kind, cause) in cases {
        let refusal = Rig::create(json!({term: true, "setup": setup, "seats": [{"kind": kind}]}), 1).err();
        assert!(refusal.unwrap().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn at_the_hosts_pace_nothing_goes_on_by_itself_and_a_second_tap_does_nothing() {
    let mut rig = class(easy(3), json!({"turn_seconds": 0, "host_paced": true}), 2);
    answer(&mut rig, 0, true);
    let seen = Some(rig.live.version());
    assert_eq!(
        [HostAction::Next, HostAction::Close, HostAction::Close].map(|it| host(&mut rig, it)),
        [false, true, false]
    );
    assert_eq!((points_of(&rig), rig.view(0).resumes_in_ms), (vec![15, 0], None));
    rig.wait(Duration::from_hours(1));
    assert_eq!(rig.send(&Command::Tick { watched: true }), Ok(false));
    assert_eq!([host(&mut rig, HostAction::Next), host(&mut rig, HostAction::Next)], [true, false]);
    assert_eq!(rig.send(&Command::Host { player: player(0), action: HostAction::Close, seen }), Ok(false));
    assert_eq!((view(&rig, 0).number, view(&rig, 0).reveal), (2, None));

    // A host who never comes back leaves the class its results.
    rig.run_clock();
    assert_eq!(ranks(&rig), [1, 2]);
}

#[test]
fn only_a_host_with_no_seat_runs_a_quiz() {
    let end = |by| Command::Host { player: player(by), action: HostAction::End, seen: None };
    assert!(matches!(class(easy(2), json!({}), 2).send(&end(1)), Err(Refusal::Forbidden(_))));
    let mut rivals = Rig::seated(json!({"setup": {"game": "trivia"}}), 2, 1);
    assert!(matches!(rivals.send(&end(0)), Err(Refusal::Forbidden(_))));
    assert!(remove(&mut rivals, 1).is_err() && rivals.view(0).can_host.is_empty());
}

#[test]
fn ending_scores_the_open_question_only_if_someone_has_answered_and_rates_nobody() {
    for has_answered in [false, true] {
        let mut rig = class(easy(5), json!({}), 3);
        (0..3).for_each(|seat| answer(&mut rig, seat, seat == 1));
        rig.run_clock();
        if has_answered {
            answer(&mut rig, 1, true);
        }
        assert_eq!([host(&mut rig, HostAction::End), host(&mut rig, HostAction::End)], [true, false]);
        assert_eq!(
            (view(&rig, 0).reveal.is_some(), points_of(&rig)[1]),
            (has_answered, 15 << u8::from(has_answered))
        );
        assert_eq!((ranks(&rig), rated(&rig)), (vec![2, 1, 2], vec![false; 3]));
    }
}

#[test]
fn a_round_that_is_ended_unplayed_is_nobodys_win() {
    let mut rig = class(easy(1), json!({"best_of": 3}), 3);
    (0..3).for_each(|seat| answer(&mut rig, seat, seat == 0));
    remove(&mut rig, 2).unwrap();
    rig.run_clock();
    host(&mut rig, HostAction::End);
    assert_eq!(Vec::from_iter(rig.view(0).seats.iter().map(|seat| seat.wins)), [1, 0, 0]);
}

#[test]
fn closing_a_question_makes_nobody_forfeit() {
    let mut rig = class(easy(3), json!({"forfeit_on_timeout": true}), 3);
    host(&mut rig, HostAction::Close);
    rig.run_clock();
    answer(&mut rig, 0, true);
    assert!(rig.view(0).seats.iter().all(|seat| !seat.left));
}

#[test]
fn a_removed_pupil_holds_nobody_up_loses_nothing_and_cannot_come_back() {
    let mut rig = class(easy(2), json!({"turn_seconds": 0, "late_joins": true}), 2);
    answer(&mut rig, 0, false);
    assert_eq!((remove(&mut rig, 1), remove(&mut rig, 1)), (Ok(true), Ok(false)));
    assert_eq!(join(&mut rig, 2), Err(Refusal::Removed));
    let before = rig.now;
    rig.run_clock();
    assert_eq!((rig.now, rig.live.status(), view(&rig, 0).reveal.is_some()), (before, Status::Playing, true));
    host(&mut rig, HostAction::End);
    let seat = rig.view(0).seats.remove(1);
    assert_eq!((ranks(&rig), seat.dismissed, seat.left, seat.uncounted), (vec![1, 2], true, true, true));
}

#[test]
fn an_away_pupil_holds_nobody_up_and_can_answer_with_no_further_step() {
    let mut rig = class(easy(6), json!({}), 2);
    for _ in 0..3 {
        answer(&mut rig, 0, true);
        (0..2).for_each(|_| rig.run_clock());
    }
    assert!(rig.view(0).seats[1].away);
    answer(&mut rig, 0, true);
    let before = rig.now;
    rig.run_clock();
    assert_eq!((rig.now, view(&rig, 0).reveal.is_some()), (before, true));

    rig.run_clock();
    rig.wait(Duration::from_secs(4));
    assert_eq!(
        (rig.send(&Command::Tick { watched: true }), rig.view(1).remaining_ms),
        (Ok(false), Some(11_000))
    );
    answer(&mut rig, 1, true);
    answer(&mut rig, 0, true);
    assert_eq!((points_of(&rig)[1], rig.view(0).seats[1].away), (15, false));
}

#[test]
fn after_questions_that_the_host_skipped_the_first_to_answer_shuts_nobody_out() {
    let mut rig = class(easy(4), json!({"host_paced": true}), 3);
    for action in [HostAction::Close, HostAction::Next].repeat(3) {
        assert!(host(&mut rig, action));
    }
    answer(&mut rig, 0, true);
    assert_eq!(rig.send(&Command::Tick { watched: true }), Ok(false));
    assert_eq!([host(&mut rig, HostAction::Close), host(&mut rig, HostAction::Close)], [true, false]);
}

#[test]
fn a_class_that_has_all_gone_waits_until_one_is_back_or_the_host_goes_on() {
    let mut rig = class(easy(6), json!({}), 2);
    (0..5).for_each(|_| rig.run_clock());
    assert_eq!(rig.live.paused(), Some(Pause::EveryoneAway));
    for command in [Command::StepBack { player: player(1) }, Command::Resume { player: player(0) }] {
        let mut rig = rig.clone();
        rig.send(&command).unwrap();
        rig.run_clock();
        assert_eq!([0, 1].map(|seat| rig.view(seat).remaining_ms), [Some(15_000); 2]);
    }
}

#[test]
fn over_several_rounds_the_final_table_ranks_the_match() {
    let mut rig = class(easy(1), json!({"best_of": 3}), 3);
    for scorers in [[true, false, false], [true, true, false], [false, false, true]] {
        (0..3).for_each(|seat| answer(&mut rig, seat, scorers[usize::from(seat)]));
        if !rig.live.status().is_over() {
            rig.run_clock();
        }
    }
    let rows = view(&rig, 0).match_standings(&rig.view(0));
    let rows = Vec::from_iter(rows.iter().map(|row| (row.seat.0, row.rank, row.total.points)));
    assert_eq!(rows, [(0, 1, 30), (1, 2, 15), (2, 2, 15)]);
    assert_eq!(view(&rig, 0).round_standings(&rig.view(0))[0].seat, Seat(2));
}

#[test]
fn a_question_has_its_own_time_several_right_options_its_order_and_a_picture_once_it_is_asked() {
    let options = json!({"language": "en", "in_order": true, "questions": 3});
    assert_eq!(class(options.clone(), json!({"turn_seconds": 0}), 1).view(0).remaining_ms, None);
    let mut rig = class(options, json!({}), 4);
    assert_eq!((rig.view(0).remaining_ms, rig.view(0).own_seconds), (Some(40_000), Some(40)));
    let shown = view(&rig, 0).question.options;
    for seat in 0..4 {
        let option = shown.iter().position(|text| *text == seat.to_string());
        rig.act(seat, json!({"type": "answer", "option": option})).unwrap();
    }
    assert_eq!(points_of(&rig), [0, 15, 0, 15]);
    rig.run_clock();
    assert_eq!(
        (rig.view(0).remaining_ms, view(&rig, 0).question.options.concat()),
        (Some(15_000), "1234".into())
    );

    let mut ended = rig.clone();
    host(&mut ended, HostAction::End);
    assert!(!json!([ended.view(0), ended.replay()]).to_string().contains("picture-"));
    (0..2).for_each(|_| rig.run_clock());
    assert_eq!(view(&rig, 0).question.picture.unwrap().id, "picture-2");
}

#[test]
fn whatever_the_host_and_the_class_do_the_quiz_ends_reloads_and_verifies() {
    let mut seen = [0; 3];
    for seed in 0..150 {
        let rng = &mut BotRng::seed_from_u64(seed);
        let (mode, best_of, clock) =
            (["timed", "buzzer"].choose(rng), [1, 3].choose(rng), [0, 10].choose(rng));
        let terms = json!({"late_joins": true, "host_paced": rng.random_bool(0.5), "best_of": best_of, "turn_seconds": clock, "practice": rng.random_bool(0.2)});
        let mut rig =
            class(json!({"language": "en", "questions": 5, "mode": mode}), terms, rng.random_range(1..4));
        for step in 0.. {
            assert!(step < 2000, "seed {seed} does not end");
            let seats = rig.seen_by(None);
            if seats.status.is_over() {
                break;
            }
            rig.wait(Duration::from_millis(rng.random_range(0..900)));
            let (seat, teacher) = (rng.random_range(0..seats.seats.len() as u8), player(0));
            let steer = |action| Command::Host { player: teacher, action, seen: None };
            let command = match rng.random_range(0..100) {
                0 => steer(HostAction::End),
                1 => Command::ChangeSeat { player: teacher, seat: Seat(seat), change: SeatChange::Open {} },
                2 => Command::Leave { player: player(seat + 1) },
                3..6 => Command::Pause { player: teacher },
                6..12 => Command::Resume { player: teacher },
                12..16 => Command::Undo { player: player(seat + 1) },
                16..24 => Command::Join {
                    player: player(rng.random_range(1..=seats.seats.len() as u8 + 1)),
                    entropy: None,
                },
                24..34 => steer(HostAction::Close),
                34..50 => steer(HostAction::Next),
                50..90 if rig.view(seat).prompt.is_some() => {
                    rig.command(seat, json!({"type": "answer", "option": rng.random_range(0..4)}))
                }
                _ => Command::Tick { watched: true },
            };
            _ = rig.send(&command);
        }
        assert_eq!(rig.reloaded(), rig.live, "seed {seed}");
        let end = rig.seen_by(None);
        let Some(result) = &end.result else { continue };
        for content in [content(), &Content::default()] {
            assert_eq!(rig.replay().audit(content).err(), None, "seed {seed}");
        }
        let first = view(&rig, 0).match_standings(&end)[0];
        assert!(
            end.seats.len() == 1 || result.seats[first.seat.index()].outcome != Outcome::Lost,
            "seed {seed}"
        );
        seen[0] += 1;
        seen[1] += usize::from(end.seats.iter().any(|seat| seat.came_late));
        seen[2] += usize::from(end.seats.iter().any(|seat| seat.dismissed));
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}
