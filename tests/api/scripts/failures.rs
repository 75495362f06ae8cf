//! A script that fails costs its own match, and nothing else.

use serde_json::json;

use super::{add, edited, seat, sticks, take};
use crate::site::{Site, on_both_stores};
use crate::support::client::Client;
use crate::{pair, play_out};

on_both_stores!(whatever_a_script_does_wrong_abandons_only_its_match);

/// Each passes `games check`, whose random play never finds the way in.
const FAULTS: [(&str, &str); 6] = [
    ("throw new Error('<b>oops')", "<b>oops"),
    ("for (;;);", "limits.script_time"),
    // The engine cannot interrupt this, so its worker is killed.
    ("new Array(2 ** 32 - 1).reverse().lastIndexOf(1)", "limits.script_time"),
    ("const all = []; for (;;) all.push(new Array(1e6).fill(0))", "limits.script_heap"),
    ("(function down() { down(); })()", "stack"),
    ("state.turn = [7]; return", "turn"),
];

/// Five moves of `a` and then the digit of a fault.
fn trapped() -> String {
    let traps = FAULTS
        .iter()
        .enumerate()
        .map(|(it, (code, _))| format!("if (state.shared.word === 'aaaaa{it}') {{ {code}; }}"));
    let script =
        edited(&sticks(), "['1', '2', '3'].slice(0, shared.left)", "[...'abcdefghijklmnopqrstuvwxyz012345']");
    let play = format!(
        "state.shared.word = (state.shared.word ?? '') + move; state.shared.left -= 1; {}",
        String::from_iter(traps)
    );
    edited(&script, "state.shared.left -= Number(move);", &play)
}

async fn whatever_a_script_does_wrong_abandons_only_its_match(site: &Site) {
    add(site, &trapped());
    let (ana, ben, compiled) = pair(site.near(), json!({"turn_seconds": 0})).await;
    ana.await_reply("/scripts", |list| list.to_string().contains("sticks")).await;
    let (ben, letter) = (ben.at(site.far()), json!({"move": "a"}));
    let bystander = seat(&ana, &ben, "sticks").await;
    for (number, (fault, cause)) in FAULTS.into_iter().enumerate() {
        let path = seat(&ana, &ben, "sticks").await;
        for player in [&ana, &ben, &ana, &ben, &ana] {
            player.act(&path, letter.clone()).await;
        }
        let seen = ben.act(&path, take(number as u8)).await;
        assert_eq!((&seen["status"], &seen["result"]), (&json!("abandoned"), &json!(null)), "{fault}");
        assert!(seen["table"]["view"]["fault"].to_string().contains(cause), "{fault}: {seen}");
        assert_eq!(ana.get(&path).await["table"]["view"]["fault"], seen["table"]["view"]["fault"]);
        assert_eq!([&ana, &ben][number % 2].act(&bystander, json!({"move": "z"})).await["status"], "playing");
    }
    play_out(&ana, &ben, &compiled).await;
    crate::await_tally(&ana, json!({"won": 1, "lost": 0, "drawn": 0})).await;
    let records = ana.get(&format!("/players/{}/records", ana.id)).await;
    assert!(
        records["games"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["script"] != "sticks" || it["pvp"]["lost"] == 0)
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_match_plays_on_when_its_workers_are_killed_and_they_hold_nothing_of_the_servers() {
    let site = Site::sqlite();
    let (ana, ben) = (Client::guest(site.near(), "Ana").await, Client::guest(site.near(), "Ben").await);
    let path = seat(&ana, &ben, "reversi").await;
    let workers = site.near().workers();
    assert!(!workers.is_empty());
    for worker in workers {
        assert_eq!(std::fs::read(format!("/proc/{worker}/environ")).unwrap(), b"");
        for file in std::fs::read_dir(format!("/proc/{worker}/fd")).unwrap() {
            let target = std::fs::read_link(file.unwrap().path()).unwrap().display().to_string();
            assert!(!target.contains("sqlite") && !target.contains("socket"), "{target}");
        }
        let kill = format!("kill -KILL {worker}");
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
    let choice = ana.get(&path).await["prompt"]["choices"][0]["action"].take();
    assert_eq!(ana.act(&path, choice).await["status"], "playing");
    assert_eq!(ben.get(&path).await["prompt"]["choices"].as_array().unwrap().len(), 3);
}
