//! People who come late, leave or vanish, and servers that die.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Evening, entrants, list, match_path, row};
use crate::site::{Site, on_both_stores};
use crate::support::Server;
use crate::support::client::Client;
use crate::{mark, path_of};

on_both_stores!(
    a_swiss_takes_everyone_to_each_match_and_pairs_each_round_once,
    whoever_comes_late_or_rests_has_no_points_for_it,
    whoever_makes_no_move_forfeits_unrated_and_is_not_paired_until_they_are_back,
    an_opponent_who_leaves_first_gives_a_win_and_no_mark,
    a_kill_at_any_moment_leaves_each_pairing_one_match,
    whoever_is_banned_or_deleted_is_withdrawn_and_the_opponents_keep_their_points,
    a_knockouts_draw_is_replayed_twice_and_then_goes_to_a_lot,
);

/// The next of the player's matches that is being played.
async fn next_match(stream: &mut crate::support::client::Events, known: &mut BTreeSet<String>) -> Value {
    loop {
        let seen = stream.next().await.unwrap();
        if seen["status"] == "playing" && known.insert(path_of(&seen)) {
            return seen;
        }
    }
}

async fn a_swiss_takes_everyone_to_each_match_and_pairs_each_round_once(site: &Site) {
    let evening = Evening::gathered(site, json!({"rounds": 3, "visibility": "public"}), 5).await;
    let (ben, id) = (&evening.players[1], evening.path.rsplit('/').next().unwrap());
    let (mut own, mut known) = (ben.events("/me/stream").await, BTreeSet::new());
    let spectator = Client::spectator(site.far());
    let (mut stream, mut socket) =
        (spectator.events(&format!("{}/stream", evening.path)).await, ben.socket().await);
    socket.send(json!({"type": "watch_tournament", "tournament": id})).await;
    let version = evening.send(1, "join").await["version"].take();
    assert_eq!(evening.send(1, "join").await["version"], version);
    evening.order("start").await;

    for round in 1..=3 {
        let tables = evening.tables(round).await;
        if let Some(table) = tables.iter().find(|table| entrants(table).contains(&1)) {
            let seen = next_match(&mut own, &mut known).await;
            assert_eq!((&seen["id"], &seen["tournament"]), (&table["match"], &json!(id)));
            assert_eq!(ben.get(&evening.path).await["match"], table["match"]);
        }
        evening.play_round(round).await;
    }
    let (last, pairings) = (evening.ended().await, evening.pairings().await);
    assert_eq!(BTreeSet::from_iter(pairings.iter().map(|it| BTreeSet::from_iter(entrants(it)))).len(), 9);
    assert_eq!((pairings.len(), &entrants(&pairings[2])), (9, &vec![4]));
    for entrant in 0..5 {
        let starts = pairings.iter().filter(|it| entrants(it)[0] == entrant).count();
        assert_eq!(row(&last, entrant)["points"], starts as f64);
    }
    while stream.next().await.unwrap()["version"] != last["version"] {}
    while socket.next().await["tournament"]["status"] != "finished" {}
    for (asker, path) in
        [(&spectator, "/tournaments"), (ben, "/me/tournaments"), (&evening.host, "/me/tournaments")]
    {
        asker
            .await_reply(path, |all| all["items"][0]["id"] == id && all["items"][0]["status"] == "finished")
            .await;
    }
    crate::replays::assert_verifies_but_not_with(
        site.near().folder.path(),
        spectator.get(&format!("{}/replay", match_path(&pairings[0]))).await,
        "/steps/2/table/view",
    );
}

async fn whoever_comes_late_or_rests_has_no_points_for_it(site: &Site) {
    let mut evening = Evening::started(site, json!({"rounds": 3}), 4).await;
    let resting = entrants(&evening.tables(1).await[0])[0];
    evening.send(resting, "leave").await;
    evening.play_round(1).await;
    assert_eq!(evening.tables(2).await.len(), 1);
    let late = row(&evening.enter(site, "Eva").await, 4).clone();
    assert_eq!([&late["late"], &late["absent"], &late["points"]], [&json!(true), &json!(null), &json!(0.0)]);
    evening.send(resting, "join").await;
    evening.play_round(2).await;
    evening.play_round(3).await;
    let last = evening.ended().await;
    assert_eq!(list(&row(&last, resting)["results"])[..2], [json!(1.0), json!(null)]);
    assert_eq!(list(&row(&last, 4)["results"])[..2], [json!(null), json!(null)]);
    assert!([resting, 4].iter().all(|&it| row(&last, it)["results"][2].is_number()), "{last}");
}

async fn whoever_makes_no_move_forfeits_unrated_and_is_not_paired_until_they_are_back(site: &Site) {
    // Both are awaited at once at Wordle, and nobody comes.
    let terms = json!({"rounds": 3, "turn_seconds": 1, "break_seconds": 600, "setups": [{"game": "wordle"}]});
    let evening = Evening::gathered(site, terms, 3).await;
    evening.host.post(&format!("{}/bots", evening.path), json!({"level": "hard"})).await;
    evening.order("start").await;
    let seen = evening.when(|seen| seen["in_break"] == true).await;
    for entrant in 0..3 {
        let row = row(&seen, entrant);
        assert_eq!(
            [&row["absent"], &row["withdrawn"], &row["points"]],
            [&json!(true), &json!(true), &json!(0.0)]
        );
    }
    assert_eq!(row(&seen, 3)["points"], 1.0);
    let back = (0..3).find(|&it| row(&seen, it)["opponents"][0] != 3).unwrap();
    assert_eq!(row(&evening.send(back, "join").await, back)["withdrawn"], false);
    evening.when(|seen| [json!([[back, 3]]), json!([[3, back]])].contains(&seen["next_tables"])).await;

    for player in &evening.players {
        let records = player.get(&format!("/players/{}/records", player.id)).await;
        assert!(
            list(&records["games"]).iter().all(|game| game.get("rating") == Some(&Value::Null)),
            "{records}"
        );
    }
}

async fn an_opponent_who_leaves_first_gives_a_win_and_no_mark(site: &Site) {
    let evening = Evening::started(site, json!({}), 2).await;
    let table = evening.tables(1).await.remove(0);
    let [leaver, stayer] = entrants(&table)[..] else { panic!("{table}") };
    evening.players[leaver].post(&format!("{}/leave", match_path(&table)), json!({})).await;
    let last = evening.ended().await;
    assert_eq!([&row(&last, stayer)["points"], &row(&last, stayer)["absent"]], [&json!(1.0), &json!(null)]);
    assert_eq!(row(&last, leaver)["points"], 0.0);
}

async fn a_kill_at_any_moment_leaves_each_pairing_one_match(site: &mut Site) {
    let evening = Evening::gathered(site, json!({"format": "round_robin"}), 6).await;
    evening.order("start").await;
    // The next round is paired and seated within some milliseconds of the last move.
    for (round, wait) in [(1, 0), (2, 4), (3, 15), (4, 60), (5, 0)] {
        evening.play_round(round).await;
        tokio::time::sleep(std::time::Duration::from_millis(wait)).await;
        site.nodes.iter_mut().for_each(Server::kill);
        site.nodes.iter_mut().for_each(Server::restart);
    }
    evening.ended().await;
    let pairings = evening.pairings().await;
    assert_eq!(BTreeSet::from_iter(pairings.iter().map(|it| BTreeSet::from_iter(entrants(it)))).len(), 15);
    assert!(pairings.len() == 15 && pairings.iter().all(|it| it["points"] == json!([1.0, 0.0])));
    for player in &evening.players {
        let is_five_finished = |all: &Value| {
            list(&all["items"]).iter().map(|it| it["status"].as_str().unwrap()).eq(["finished"; 5])
        };
        player.await_reply("/me/matches", is_five_finished).await;
    }
}

async fn whoever_is_banned_or_deleted_is_withdrawn_and_the_opponents_keep_their_points(site: &Site) {
    let evening = Evening::started(site, json!({"rounds": 3, "break_seconds": 600}), 4).await;
    let tables = evening.play_round(1).await;
    evening.when(|seen| seen["in_break"] == true).await;
    let [banned, deleted] = [0, 1].map(|table| entrants(&tables[table])[1]);
    assert!(site.run(&format!("players ban {}", evening.players[banned].id)).0);
    evening.players[deleted].post("/me/delete", json!({})).await;
    let is_gone = |seen: &Value, it| row(seen, it)["withdrawn"] == true && row(seen, it)["name"] == "?";
    let seen = evening.when(|seen| is_gone(seen, banned) && is_gone(seen, deleted)).await;
    assert!(tables.iter().all(|table| row(&seen, entrants(table)[0])["points"] == 1.0));
    evening
        .when(|seen| list(&seen["next_tables"]).len() == 1 && list(&seen["next_tables"][0]).len() == 2)
        .await;
}

async fn a_knockouts_draw_is_replayed_twice_and_then_goes_to_a_lot(site: &Site) {
    let evening = Evening::started(site, json!({"format": "knockout"}), 2).await;
    let mut starters = Vec::new();
    for leg in 0..3 {
        let path = format!("{}/pairings", evening.path);
        let pairing =
            evening.host.await_reply(&path, |all| list(&all["items"]).len() > leg).await["items"][leg].take();
        let seats = entrants(&pairing);
        for (turn, cell) in ["a1", "b2", "a2", "a3", "c1", "b1", "b3", "c2", "c3"].into_iter().enumerate() {
            evening.players[seats[turn % 2]].act(&match_path(&pairing), mark(cell)).await;
        }
        starters.push(seats[0]);
    }
    let last = evening.ended().await;
    assert!(starters[0] != starters[1] && starters[0] == starters[2]);
    assert_eq!(
        [&last["tables"][0]["by_lot"], &last["tables"][0]["winner"]],
        [&json!(true), &last["standings"][0]["entrant"]]
    );
    assert!(last["fairness"]["seed"].is_string() && last["standings"][1]["rank"] == 2);
}
