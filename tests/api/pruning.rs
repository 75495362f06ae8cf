//! `tapete prune`.

use serde_json::{Value, json};

use crate::backups::rows;
use crate::site::{Site, on_both_stores};
use crate::support::client::Client;
use crate::{await_tally, code, duel, id_in, pair, play_out};

on_both_stores!(old_matches_go_by_kind_and_their_records_stay);

async fn records(client: &Client) -> [Value; 2] {
    [client.get(&format!("/players/{}/records", client.id)).await, client.get("/records").await]
}

async fn old_matches_go_by_kind_and_their_records_stay(site: &mut Site) {
    let (ana, ben, counted) = pair(site.near(), json!({})).await;
    ana.post(&format!("{counted}/chat"), json!({"text": "Hola"})).await;
    play_out(&ana, &ben, &counted).await;
    let (practice, recent) =
        (ana.create(duel(json!({"practice": true}))).await, ana.create(duel(json!({}))).await);
    for path in [&practice, &recent] {
        ben.post(&format!("{path}/join"), json!({})).await;
        play_out(&ana, &ben, path).await;
    }
    let (abandoned, waiting) = (ana.create(duel(json!({}))).await, ana.create(duel(json!({}))).await);
    ana.post(&format!("{abandoned}/leave"), json!({})).await;
    let bot = json!({"kind": "bot", "level": "easy"});
    let bots = ana
        .create(
            json!({"setup": {"game": "tictactoe"}, "seats": [bot, bot], "practice": true, "bot_delay_ms": 0}),
        )
        .await;
    ana.await_reply(&bots, |seen| seen["status"] == "finished").await;
    await_tally(&ana, json!({"won": 2, "lost": 0, "drawn": 0})).await;
    site.await_settled(1).await;
    let old = [&abandoned, &bots, &practice, &counted];
    for path in old {
        site.age(path, 40).await;
    }
    let mut before = records(&ana).await;
    let game = before[0]["games"].as_array_mut().unwrap().iter_mut().find(|it| it["game"] == "tictactoe");
    let ended_at = &mut game.unwrap()["rating"]["history"][0]["at"];
    *ended_at = json!(ended_at.as_i64().unwrap() - 40 * 86_400_000);

    let (has_succeeded, said) = site.run("prune --older-than 1d --kind bots");
    assert!(!has_succeeded && said.contains("at least 2d"), "{said}");
    let all = "--kind abandoned,bots,practice,counted";
    assert_eq!(
        site.run(&format!("prune --older-than 30d --dry-run {all}")).1.matches("matches: 1.").count(),
        4
    );
    assert_eq!(site.run(&format!("prune --older-than 50d {all}")).1.matches("matches: 0.").count(), 4);
    for (kind, path) in ["abandoned", "bots", "practice", "counted"].into_iter().zip(old) {
        assert!(ana.get("/me/matches").await.to_string().contains(id_in(path)));
        let said = site.run(&format!("prune --older-than 30d --kind {kind}")).1;
        assert!(said.starts_with(&format!("Pruned {kind} matches: 1.")), "{said}");
        assert!(!ana.get("/me/matches").await.to_string().contains(id_in(path)));
    }
    let left = rows(&site.export());
    let tables_with = |path: &str| {
        let holding = left.iter().filter(|row| row.contains(id_in(path)));
        Vec::from_iter(holding.filter_map(|row| row.split('"').nth(3)))
    };
    assert_eq!(
        old.map(|path| tables_with(path)),
        [vec![], vec!["ledger"], vec!["ledger"], vec!["ledger", "pruned_results"]]
    );
    assert_eq!(code(ana.try_get(&format!("{counted}/replay")).await), "not_found");
    assert_eq!(ana.get(&waiting).await["status"], "waiting");
    ana.get(&format!("{recent}/replay")).await;

    site.nodes.iter_mut().for_each(|node| node.restart());
    assert_eq!(code(ana.try_get(&counted).await), "not_found");
    assert!(site.run("rebuild").0);
    assert!(site.run("check").0);
    assert_eq!(records(&ana).await, before);
    assert_eq!(records(&ana.at(&site.exported_and_imported())).await, before);
}
