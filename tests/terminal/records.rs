use serde_json::json;

use crate::harness::{Computer, ESC, play_out, two_with_clock};
use crate::minesweeper::logged_mines;
use crate::support::Server;
use crate::support::client::Client;

#[test]
fn a_win_reaches_the_menu_the_records_the_leaderboard_and_the_history() {
    let server = Server::start();
    let (mut ana, mut beto, _) = two_with_clock(&server.url, "2 min");
    play_out(&mut ana, &mut beto);
    ana.enter("home");
    ana.wait_for_record("Tic-tac-toe", "1611");
    ana.wait_for("Won 1 of 1 · Best streak 1 · Rated 1611 at Tic-tac-toe");

    ana.follow(&["Records", "A game in detail", "Tic-tac-toe"]);
    for text in ["1611 ± 339", "a1 (1)", "3×3 ████████████ 1"] {
        ana.wait_for(text);
    }
    ana.choose("Back");
    ana.wait_for("Battleship");
    ana.press(ESC);
    ana.follow(&["Match history"]);
    assert!(ana.wait_for("Tic-tac-toe  Won · ").contains(" · Beto"));
    ana.choose("Tic-tac-toe");
    ana.wait_for("You win!");

    let mut eva = Computer::new().with("LANG", "es_ES.UTF-8").launch_as("Eva", &["--server", &server.url]);
    eva.follow(&["Récords"]);
    eva.wait_for("Aún no hay partidas terminadas.");
    eva.follow(&["Mejores jugadores", "Tres en raya", "Nivel"]);
    eva.wait_for("1. Ana   1611");
    eva.wait_for("2. Beto  1389");
}

#[tokio::test]
async fn a_table_of_means_says_so_and_tells_equal_names_apart() {
    let (server, log) = Server::logging("warn,tapete_secrets=debug");
    let players = [Client::guest(&server, "Ana").await, Client::guest(&server, "Ana").await];
    let dig = |cell: &str| json!({"type": "dig", "cell": cell});
    for player in players.iter().cycle().take(10) {
        let path = player.create(json!({"setup": {"game": "minesweeper"}, "seats": [{"kind": "me"}]})).await;
        player.act(&path, dig("e5")).await;
        let mines = logged_mines(&log);
        let cells = ('a'..='i').flat_map(|row| (1..=9).map(move |column| format!("{row}{column}")));
        for cell in cells.filter(|cell| !mines.contains(cell)) {
            // A cell that a flood has opened is refused.
            _ = player.try_post(&format!("{path}/moves"), player.move_for(&path, dig(&cell)).await).await;
        }
    }
    players[0].await_reply("/records", |records| records.to_string().contains(r#""rank":2"#)).await;

    let mut ana = Computer::of(&players[0], "Ana", &server.url).launch(&[]);
    ana.follow(&["Records", "Best players", "Minesweeper", "Best time"]);
    ana.wait_for("The mean of 5 rounds in a row");
    for (player, mark) in players.iter().zip([" (you)", "  "]) {
        ana.wait_for(&format!("Ana #{}{mark}", &player.id[player.id.len() - 4..]));
    }
}
