use serde_json::json;

use super::*;
use crate::games::Table;
use crate::matches::testing::{Rig, content, player};
use crate::matches::{Command, Occasion, Refusal, Status};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn opened(key: DailyKey, hard_mode: bool) -> Rig {
    let daily = Daily { key, date: day("1970-01-01"), ends_at: Zone::UTC.end_of(day("1970-01-01")) };
    Rig::founded(&key.request(hard_mode), Occasion::Daily(daily), player(0))
}

#[test]
fn the_day_turns_at_the_zones_midnight_across_a_change_of_clocks() {
    let madrid = Zone::named("Europe/Madrid").unwrap();
    let (short, hour) = (day("2027-03-28"), std::time::Duration::from_hours(1));
    let (start, end) = (madrid.end_of(short.before()), madrid.end_of(short));
    assert_eq!((start + hour, end.since(start)), (Zone::UTC.end_of(short.before()), 23 * hour));
    assert_eq!(
        [start, end - hour / 3_600_000, end].map(|it| madrid.day_at(it)),
        [short, short, short.after()]
    );
    assert_eq!(["Europe/Atlantis", "Etc/Unknown"].map(Zone::named), [None, None]);
}

#[test]
fn each_day_and_puzzle_has_a_seed_of_its_own() {
    let seeds = [day("2027-01-01"), day("2027-01-02")].into_iter().flat_map(|date| {
        DailyKey::ALL
            .into_iter()
            .flat_map(move |key| ["a", "b"].map(|it| key.seed(date, &Seed::from_phrase(it)).reveal()))
    });
    assert_eq!(std::collections::BTreeSet::from_iter(seeds).len(), 24);
}

#[test]
fn only_its_player_looks_at_it_until_the_day_is_over_and_no_view_has_the_seed() {
    let mut rig = opened(DailyKey::Minesweeper, false);
    rig.send(&Command::Leave { player: player(0) }).unwrap();
    let end = rig.view(0).daily.unwrap().ends_at;
    for onlooker in [None, Some(player(1))] {
        assert_eq!(rig.live.check_may_look(onlooker, rig.now), Err(Refusal::Sealed));
        assert_eq!(rig.live.summary().check_may_look(onlooker, rig.now), Err(Refusal::Sealed));
        assert_eq!(rig.live.check_may_look(onlooker, end), Ok(()));
    }
    assert_eq!((rig.view(0).fairness.seed, rig.view(0).contest), (None, None));
    assert!(!rig.live.summary().attempt.unwrap().solved);
}

/// Plays the hard bot's moves, but for the first where `strays`.
fn play_puzzle(rig: &mut Rig, mut strays: bool) {
    while rig.live.status() == Status::Playing {
        let advice = rig.live.advisor(player(0), None).unwrap().think(content(), 0).unwrap();
        let other = rig.view(0).prompt.unwrap().choices.into_iter().rfind(|it| *it != advice.chosen);
        let chosen = other.filter(|_| std::mem::take(&mut strays)).unwrap_or(advice.chosen);
        rig.send(&Command::Move { player: player(0), prompt: advice.prompt, chosen }).unwrap();
        rig.run_bot();
    }
}

#[test]
fn a_connect_four_puzzle_is_won_with_its_last_disc_and_by_one_first_move_only() {
    for (seed, win_in) in (0..24).zip([2, 3, 4, 4, 4, 5].into_iter().cycle()) {
        let seats = json!([{"kind": "me"}, {"kind": "bot", "level": "easy"}]);
        let request = json!({"setup": {"game": "connect_four", "options": {"win_in": win_in}}, "seats": seats, "practice": true});
        let [mut right, mut wrong] = [(); 2].map(|()| Rig::create(request.clone(), seed).unwrap());
        play_puzzle(&mut right, false);
        play_puzzle(&mut wrong, true);
        let Some(Table::ConnectFour(end)) = right.view(0).table else { panic!() };
        assert_eq!(end.moves.len() - end.puzzle.unwrap().given, 2 * win_in - 1);
        assert_eq!([&right, &wrong].map(|it| it.view(0).result.unwrap().winners[0].0), [0, 1], "seed {seed}");
        assert_eq!(wrong.replay().audit(content()).map(|it| it.gap), Ok(None));
    }
}

#[test]
fn a_puzzles_options_are_in_no_form_and_count_for_no_record() {
    for key in [DailyKey::ConnectFour, DailyKey::Minesweeper] {
        let refusal = Rig::found(&key.request(false), Default::default(), 0).err().unwrap();
        assert!(refusal.to_string().contains("practice"));
        assert!(!json!(key.setup().game().info().options).to_string().contains("A puzzle"));
    }
}

#[test]
fn hard_mode_has_the_same_word_and_a_late_finish_keeps_no_streak() {
    let [mut plain, mut hard] = [false, true].map(|it| opened(DailyKey::WordleEs, it));
    let answer = |rig: &Rig| {
        json!(rig.log[0])
            .to_string()
            .split_once(r#""answer":""#)
            .unwrap()
            .1
            .split('"')
            .next()
            .unwrap()
            .to_owned()
    };
    hard.wait(std::time::Duration::from_hours(24));
    for rig in [&mut plain, &mut hard] {
        rig.act(0, json!({"type": "guess", "word": answer(&opened(DailyKey::WordleEs, false))})).unwrap();
    }
    let [in_time, late] = [plain, hard].map(|it| it.live.summary().attempt.unwrap());
    assert_eq!(
        (in_time.count, in_time.keeps_streak(), late.solved, late.keeps_streak()),
        (Some(1), true, true, false)
    );
    assert!(Attempt::default().place() < late.place() && in_time.place() < Attempt::default().place());
}
