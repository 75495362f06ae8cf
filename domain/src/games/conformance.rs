//! What every registered game must do, checked by seeded random play through the match.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{GameKey, Move, Setup};
use crate::game::{BotContext, BotRng, Game};
use crate::matches::testing::{Rig, content, player};
use crate::matches::{Abandonment, Agreement, Command, Refusal, SeatKind, Status};
use crate::{Level, Seat, Seed};

const MATCHES_PER_GAME: u64 = 24;
const MAX_STEPS: usize = 20_000;
/// Checks that copy the whole match run on each early step, and then on a sample.
const EARLY_STEPS: usize = 25;

/// What the suite needs from a game.
pub(crate) trait Specimen: Game {
    const HAS_SECRETS: bool;
    const HAS_CHANCE: bool = true;

    /// Between them these use every mode, and keep a match short.
    fn sample_options() -> Vec<Self::Options>;

    /// Draws anew everything that this seat, or a spectator, must not know.
    fn disguise(state: &mut Self::State, viewer: Option<Seat>, rng: &mut BotRng);

    /// A well-formed action, legal or not.
    fn any_action(state: &Self::State, rng: &mut BotRng) -> Self::Action;
}

/// People and bots around a table, of every size that the game allows up to five.
fn random_match(game: GameKey, seed: u64, rng: &mut BotRng) -> Rig {
    let setups = game.sample_setups();
    let setup: &Setup = &setups[seed as usize % setups.len()];
    let (fewest, most) = setup.seats(content()).into_inner();
    let count = rng.random_range(fewest..=most.min(5));
    let seat = |index| match rng.random_range(0..4) {
        _ if index == 0 => json!({"kind": "me"}),
        0 => json!({"kind": "bot", "level": Level::ALL.choose(rng)}),
        _ if seed % 5 >= 3 && rng.random_ratio(2, 3) => json!({"kind": "local", "name": "Leo"}),
        _ => json!({"kind": "open"}),
    };
    let seats: Value = (0..count).map(seat).collect();
    let mut request =
        json!({"setup": setup, "seats": seats, "turn_seconds": 20, "practice": seed.is_multiple_of(3)});
    request["forfeit_on_timeout"] = json!(seed % 7 == 6);
    let mut rig = Rig::create(request.clone(), seed).unwrap();
    if seed.is_multiple_of(4) {
        request["best_of"] = json!(3);
        rig = Rig::create(request, seed).unwrap_or(rig);
    }
    for number in 1.. {
        if rig.live.status() != Status::Waiting {
            break;
        }
        rig.send(&Command::Join { player: player(number), entropy: Some(format!("luck {number}")) }).unwrap();
    }
    rig
}

fn people(rig: &Rig) -> Vec<Seat> {
    let seats = rig.seen_by(None).seats;
    Seat::all(seats.len()).filter(|seat| seats[seat.index()].kind == SeatKind::Human).collect()
}

fn awaited_people(rig: &Rig) -> Vec<Seat> {
    people(rig).into_iter().filter(|seat| rig.view(seat.0).prompt.is_some()).collect()
}

fn command(rig: &Rig, seat: Seat, chosen: &Move) -> Command {
    rig.command(seat.0, serde_json::to_value(chosen).unwrap()["action"].take())
}

/// Mostly a random legal move; now and then someone is late, undoes a move, returns, leaves, pauses, proposes an end
/// or passes the device, or the server is down.
fn random_step(rig: &mut Rig, rng: &mut BotRng) {
    rig.wait(Duration::from_millis(rng.random_range(1..900)));
    let view = rig.seen_by(None);
    let seat = *people(rig).choose(rng).unwrap();
    let someone = view.seats[seat.index()].player_id.unwrap();
    let awaited = awaited_people(rig).choose(rng).copied();
    let roll = rng.random_range(0..400);
    let is_stopped = awaited.is_some_and(|seat| rig.view(seat.0).remaining_ms.is_none());
    match awaited {
        _ if view.paused.is_some() && roll >= 8 => _ = rig.send(&Command::Resume { player: someone }),
        _ if roll == 399 => rig.go_down(Duration::from_secs(90)),
        _ if roll == 398 => _ = rig.send(&Command::Pause { player: someone }),
        _ if roll == 397 => _ = rig.send(&Command::Propose { player: someone, to: Agreement::Draw }),
        _ if roll > 390 => _ = rig.send(&Command::PassDevice { player: someone, to: Some(seat) }).unwrap(),
        Some(seat) if is_stopped && roll < 200 => {
            _ = rig.send(&Command::PassDevice { player: player(0), to: Some(seat) }).unwrap();
        }
        _ if view.paused.is_some() || roll < 8 => _ = rig.send(&Command::Return { player: someone }).unwrap(),
        _ if roll == 8 => _ = rig.send(&Command::Leave { player: someone }).unwrap(),
        _ if roll < 14 => _ = rig.send(&Command::Undo { player: someone }),
        _ if (awaited.is_none() || roll % 2 == 0) && rig.run_bot() => {}
        Some(seat) if roll >= 28 => {
            let view = rig.view(seat.0);
            let bot_move = |rng: &mut BotRng| {
                let level = *[Level::Easy, Level::Medium].choose(rng).unwrap();
                view.table.as_ref().unwrap().bot_move(level, &mut BotContext { rng, content: content() })
            };
            let chosen =
                view.prompt.as_ref().unwrap().choices.choose(rng).cloned().unwrap_or_else(|| bot_move(rng));
            assert_eq!(rig.send(&command(rig, seat, &chosen)), Ok(true), "{chosen:?}");
        }
        _ => rig.run_clock(),
    }
}

/// Plays each of a game's matches to its end, and shows `inspect` a sample of its positions and the last.
fn play(game: GameKey, mut inspect: impl FnMut(&Rig, &mut BotRng)) {
    for seed in 0..MATCHES_PER_GAME {
        // Shown only if the test fails.
        println!("{game}, seed {seed}");
        let (mut rng, mut inspector) = (BotRng::seed_from_u64(seed), BotRng::seed_from_u64(!seed));
        let mut rig = random_match(game, seed, &mut rng);
        for step in 0.. {
            assert!(step < MAX_STEPS, "the match does not end");
            let is_over = rig.live.status().is_over();
            if is_over || step < EARLY_STEPS || inspector.random_ratio(EARLY_STEPS as u32, step as u32) {
                inspect(&rig, &mut inspector);
            }
            if is_over {
                break;
            }
            random_step(&mut rig, &mut rng);
        }
    }
}

/// One of each seed, less any that was abandoned.
pub(crate) fn finished_matches(game: GameKey) -> Vec<Rig> {
    let mut finished = Vec::new();
    play(game, |rig, _| finished.extend((rig.live.status() == Status::Finished).then(|| rig.clone())));
    finished
}

fn play_every_game(mut inspect: impl FnMut(&Rig, &mut BotRng)) {
    GameKey::ALL.iter().for_each(|&game| play(game, &mut inspect));
}

/// A copy that can be played on, without the weight of the log.
fn fork(rig: &Rig) -> Rig {
    Rig { live: rig.live.clone(), log: Vec::new(), now: rig.now, limits: rig.limits, downtime: rig.downtime }
}

#[test]
fn every_match_ends_with_a_result_and_a_replay() {
    play_every_game(|rig, _| {
        let view = rig.seen_by(None);
        if view.status == Status::Abandoned {
            let reason = view.abandoned;
            assert!(matches!(reason, Some(Abandonment::Deserted | Abandonment::LeftInPause)), "{reason:?}");
            assert!(view.seats.iter().any(|seat| seat.left));
        } else if view.status.is_over() {
            assert_eq!(view.result.expect("no result").seats.len(), view.seats.len());
            let replay = rig.replay();
            assert_eq!(replay.steps.last().map(|step| step.version), Some(view.version));
        }
    });
}

#[test]
fn each_offered_choice_is_accepted() {
    play_every_game(|rig, rng| {
        for seat in awaited_people(rig) {
            for chosen in rig.view(seat.0).prompt.unwrap().choices.sample(rng, 12) {
                assert_eq!(fork(rig).send(&command(rig, seat, chosen)), Ok(true), "{chosen:?}");
            }
        }
    });
}

#[test]
fn a_refused_move_changes_nothing_and_only_choices_are_accepted() {
    for &game in GameKey::ALL {
        let mut refusals = 0;
        play(game, |rig, rng| {
            for seat in awaited_people(rig) {
                let mut copy = fork(rig);
                let chosen = copy.game_mut().any_move(rng);
                let choices = rig.view(seat.0).prompt.unwrap().choices;
                match copy.send(&command(rig, seat, &chosen)) {
                    Ok(_) => {
                        assert!(choices.is_empty() || choices.contains(&chosen), "{chosen:?} was not offered")
                    }
                    Err(refusal) => {
                        assert!(matches!(refusal, Refusal::Illegal(_)), "{refusal}");
                        assert!(!choices.contains(&chosen), "{chosen:?} was offered");
                        assert_eq!(copy.live, rig.live);
                        refusals += 1;
                    }
                }
            }
        });
        assert!(refusals > 0, "{game} refused nothing, so nothing was checked");
    }
}

#[test]
fn a_reloaded_match_equals_the_live_one() {
    play_every_game(|rig, rng| {
        if rig.live.status().is_over() || rng.random_ratio(1, 8) {
            assert_eq!(rig.reloaded(), rig.live);
        }
    });
}

#[test]
fn a_view_reads_back_from_its_json() {
    play_every_game(|rig, _| {
        let view = rig.view(0);
        assert_eq!(view, serde_json::from_str(&serde_json::to_string(&view).unwrap()).unwrap());
    });
}

/// What a viewer is sent. The commitment is left out: it is a hash of the seed, and is meant to be public.
fn sent_json(rig: &mut Rig, viewer: Option<Seat>) -> Value {
    let mut json = serde_json::to_value(rig.seen_by(viewer)).unwrap();
    json["fairness"]["commitment"].take();
    json
}

#[derive(Debug, Default)]
struct Findings {
    disguises: usize,
    leaks: usize,
}

/// Counts the positions in which a viewer's JSON, or the answer to a wrong move, depends on a secret.
fn look_for_leaks(game: GameKey, send: impl Fn(&mut Rig, Option<Seat>) -> Value) -> Findings {
    let mut findings = Findings::default();
    play(game, |rig, rng| {
        if rig.live.status().is_over() {
            return;
        }
        for viewer in people(rig).into_iter().map(Some).chain([None]) {
            let (mut real, mut disguised) = (fork(rig), fork(rig));
            disguised.game_mut().disguise(viewer, rng);
            findings.disguises += usize::from(disguised.live != real.live);
            *disguised.seed_mut() = Seed::from_random(rng.random());
            findings.leaks += usize::from(send(&mut real, viewer) != send(&mut disguised, viewer));

            if let Some(seat) = viewer.filter(|seat| rig.view(seat.0).prompt.is_some()) {
                let attempt = command(rig, seat, &real.game_mut().any_move(rng));
                findings.leaks += usize::from(real.send(&attempt) != disguised.send(&attempt));
            }
        }
    });
    findings
}

#[test]
fn no_view_depends_on_what_its_viewer_must_not_know() {
    for &game in GameKey::ALL {
        let findings = look_for_leaks(game, sent_json);
        assert_eq!(findings.leaks, 0, "{game}");
        assert_eq!(
            findings.disguises > 0,
            game.has_secrets(),
            "{game}: its disguise must change its secrets"
        );
    }
}

#[test]
fn a_planted_leak_is_found() {
    fn secrets(rig: &mut Rig) -> Value {
        serde_json::to_value(rig.game_mut().view(crate::game::Viewer::Replay)).unwrap()["view"]["secrets"]
            .take()
    }
    let plants: [fn(&mut Rig) -> Value; 3] = [
        |rig| secrets(rig)["stock"][0].clone(),
        |rig| secrets(rig)["hands"][1][0].clone(),
        |rig| json!(rig.seed_mut().reveal()[..2]),
    ];
    for plant in plants {
        let leaky = |rig: &mut Rig, viewer| json!([sent_json(rig, viewer), plant(rig)]);
        assert!(look_for_leaks(GameKey::CrazyEights, leaky).leaks > 0);
    }
}
