//! What an author types.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use serde_json::Value;

use super::{SHIPPED, edited, save, sticks};
use crate::support::{printed, tapete};
use crate::until;

fn run(folder: &Path, line: &str) -> Result<String, String> {
    printed(tapete(folder).args(line.split(' ')))
}

#[test]
fn a_new_game_passes_its_check_meets_a_bot_and_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    run(folder, "games new my_game").unwrap();
    assert!(folder.join("tapete.d.ts").exists());
    assert!(run(folder, "games check my_game.js").unwrap().contains("nothing is wrong"));
    assert!(run(folder, "arena my_game.js easy easy --rounds 4").unwrap().contains("easy"));
    std::fs::write(folder.join("my_game.js"), "mine").unwrap();
    assert!(run(folder, "games new my_game").unwrap_err().contains("my_game.js"));
    assert_eq!(std::fs::read_to_string(folder.join("my_game.js")).unwrap(), "mine");

    run(folder, "games new othello --from reversi").unwrap();
    assert_eq!(run(folder, "games count othello.js 4").unwrap(), "4\n12\n56\n244\n");
    assert!(!folder.join("tapete.sqlite").exists());
    assert!(run(folder, "games add othello.js").unwrap().contains("in a new store"));
    let list = run(folder, "games list").unwrap();
    let keys = list.lines().skip(1).map(|line| line.split(' ').next().unwrap());
    assert!(keys.eq(SHIPPED.into_iter().chain(["othello"])), "{list}");
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let (folder, script) = (tempfile::tempdir().unwrap(), edited(&sticks(), "'Sticks'", "'Palillos ñ'"));
    let windows = format!("\u{feff}{}", script.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let latin1 = Vec::from_iter(script.chars().map(|it| u8::try_from(it).unwrap()));
    for bytes in [windows.into_bytes(), utf16, latin1] {
        save(folder.path(), bytes);
        run(folder.path(), "games add game.js").unwrap();
        assert!(run(folder.path(), "games list").unwrap().ends_with("  Palillos ñ\n"));
    }
}

#[test]
fn a_faulty_file_is_refused_with_its_line_and_nothing_is_added() {
    let folder = tempfile::tempdir().unwrap();
    let play = "state.shared.left -= Number(move);";
    let line = format!("game.js:{}: ", 1 + sticks().lines().position(|it| it.contains(play)).unwrap());
    for (fault, said) in [
        ("state.shared.left -= ;", &*line),
        ("state.shared.left -= Number(move) + nowhere;", &*line),
        ("if (state.shared.left < 4) throw new Error('few'); state.shared.left -= Number(move);", "few"),
        ("state.shared.left -= Math.random();", &*line),
        ("for (;;);", "limits.script_time"),
        ("state.shared.big = 'x'.repeat(70000);", "limits.script_state_size"),
        ("const all = []; for (;;) all.push(new Array(1e6).fill(0));", "limits.script_heap"),
    ] {
        save(folder.path(), edited(&sticks(), play, fault));
        let complaint = run(folder.path(), "games add game.js").unwrap_err();
        assert!(complaint.contains(said), "{fault}: {complaint}");
    }
    save(folder.path(), sticks() + &"//".repeat(200_000));
    assert!(run(folder.path(), "games check game.js").unwrap_err().contains("limits.script_size"));
    assert!(run(folder.path(), "games check nowhere.js").unwrap_err().contains("cannot read nowhere.js"));
    assert!(!folder.path().join("tapete.sqlite").exists());
}

#[tokio::test]
async fn the_workbench_follows_each_save_and_shows_its_fault() {
    let folder = tempfile::tempdir().unwrap();
    save(folder.path(), sticks());
    let mut command = tapete(folder.path());
    let mut dev = Stopped(command.args(["games", "dev", "game.js"]).stdout(Stdio::piped()).spawn().unwrap());
    let mut greeting = String::new();
    BufReader::new(dev.0.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
    let page = greeting.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
    let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
    let get =
        async |url: String| http.get(url).send().await.unwrap().json::<Value>().await.unwrap().to_string();
    let (news, list) = (format!("{page}.json"), page.replace("/dev", "/api/v1/scripts"));

    until(async || get(list.clone()).await.contains("Sticks")).await;
    save(folder.path(), edited(&sticks(), "Number(move)", "nowhere"));
    until(async || get(news.clone()).await.contains("nowhere")).await;
    save(folder.path(), edited(&sticks(), "name: 'Sticks'", "name: 'Twigs'"));
    until(async || get(list.clone()).await.contains("Twigs") && !get(news.clone()).await.contains("nowhere"))
        .await;
    assert!(!folder.path().join("tapete.sqlite").exists());
}

/// With SIGTERM, so that it takes its temporary folder away.
struct Stopped(std::process::Child);

impl Drop for Stopped {
    fn drop(&mut self) {
        crate::operations::terminate(&self.0);
        _ = self.0.wait();
    }
}
