mod clock;
mod credit;
mod device;
mod leaving;
mod offers;
mod pausing;
mod proposals;
mod records;
mod rounds;
mod runs;
mod seating;

use serde_json::{Value, json};

use super::Command;
use super::testing::{Rig, player};
use crate::game::Viewer;
use crate::records::{Ranking, Record, Records, count};
use crate::{Outcome, Seat};

fn tictactoe(mut terms: Value) -> Rig {
    terms["setup"] = json!({"game": "tictactoe"});
    Rig::seated(terms, 2, 0)
}

fn crazy_eights(mut terms: Value, people: u8) -> Rig {
    terms["setup"] = json!({"game": "crazy_eights"});
    Rig::seated(terms, people, 0)
}

/// A match of these kinds of seat, where `bot` is an easy one.
fn table_of(game: &str, kinds: &str, mut terms: Value) -> Rig {
    let seat = |kind| match kind {
        "bot" => json!({"kind": "bot", "level": "easy"}),
        "local" => json!({"kind": "local", "name": "Abuela"}),
        _ => json!({"kind": kind}),
    };
    terms["setup"] = json!({"game": game});
    terms["seats"] = kinds.split(' ').map(seat).collect();
    Rig::create(terms, 0).unwrap()
}

/// Each cell is marked by whoever is awaited.
fn mark(rig: &mut Rig, cells: &str) {
    for cell in cells.split(' ') {
        rig.act(awaited(rig)[0], json!({"type": "mark", "cell": cell})).unwrap();
    }
}

fn awaited(rig: &Rig) -> Vec<u8> {
    rig.seen_by(None).waiting_for.iter().map(|&Seat(seat)| seat).collect()
}

fn placings(rig: &Rig) -> Vec<(Outcome, u8)> {
    rig.seen_by(None).result.unwrap().seats.iter().map(|seat| (seat.outcome, seat.rank)).collect()
}

/// Player N's record after this match alone, as a summary that has been stored gives it.
fn record(rig: &Rig, number: u8) -> Record {
    let summary = serde_json::from_value(json!(rig.reloaded().summary())).unwrap();
    assert_eq!(summary, rig.live.summary());
    let mut records = Records::new();
    count(&summary, &mut records);
    records.remove(&(player(number), rig.live.setup().id())).unwrap_or_default()
}

fn figure(rig: &Rig, number: u8, id: &str) -> Option<f64> {
    record(rig, number).report(rig.live.setup().game()).figures.iter().find(|it| it.id == id).unwrap().value
}

fn tables(rig: &Rig, number: u8) -> Vec<&'static str> {
    let record = record(rig, number);
    Ranking::all_of(rig.live.setup().game())
        .filter(|&it| record.score(it).is_some())
        .map(|it| it.id)
        .collect()
}

fn secrets(rig: &mut Rig) -> Value {
    json!(rig.game_mut().view(Viewer::Replay))["view"]["secrets"].take()
}

fn pause(rig: &mut Rig) {
    rig.send(&Command::Pause { player: player(0) }).unwrap();
    rig.send(&Command::Resume { player: player(0) }).unwrap();
}

fn leave(rig: &mut Rig, number: u8) {
    rig.send(&Command::Leave { player: player(number) }).unwrap();
}

/// People answer rightly, or else take their first choice.
fn play_out(rig: &mut Rig) {
    while !rig.live.status().is_over() {
        match awaited(rig).first() {
            _ if rig.run_bot() => {}
            Some(&seat) => {
                let choice = secrets(rig)["right"].as_u64().unwrap_or(0) as usize;
                rig.act(seat, json!(rig.view(seat).prompt.unwrap().choices[choice])["action"].take())
                    .unwrap();
            }
            None => rig.run_clock(),
        }
    }
}

fn find_word(rig: &mut Rig, seat: u8) {
    let word = secrets(rig)["answer"].take();
    rig.act(seat, json!({"type": "guess", "word": word})).unwrap();
}

/// Digs every cell of a beginner's field that has no mine.
fn clear_field(rig: &mut Rig, seat: u8) {
    let laid = secrets(rig)["mines"].take();
    for cell in ('a'..='i').flat_map(|row| (1..=9).map(move |column| json!(format!("{row}{column}")))) {
        if awaited(rig).contains(&seat) && !laid.as_array().unwrap().contains(&cell) {
            _ = rig.act(seat, json!({"type": "dig", "cell": cell}));
        }
    }
}

/// Won, lost and drawn against people, and the rating.
fn standing(rig: &Rig, number: u8) -> ([u32; 3], Option<i64>) {
    let record = record(rig, number);
    ([record.pvp.won, record.pvp.lost, record.pvp.drawn], record.rating().map(|it| it.value))
}
