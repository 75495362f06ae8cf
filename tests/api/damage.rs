//! One bad row costs its own match at most.

use serde_json::{Value, json};

use crate::backups::{export, rows};
use crate::operations::await_metric;
use crate::site::{Site, on_both_stores};
use crate::support::client::Client;
use crate::tampering::Row;
use crate::{await_tally, duel, id_in, mark, pair, path_of, play_out, until};

on_both_stores!(
    a_damaged_commit_costs_its_own_match_alone,
    a_damaged_record_or_summary_is_made_good,
    a_result_outlives_damage_to_its_log,
);

/// What follows `{"crc":"12345678`.
fn checked_part(body: &str) -> &str {
    &body[16..]
}

/// Each spoils the commit of a first move at b2.
const DAMAGE: [fn(&str) -> String; 5] = [
    |body| format!("x{body}"),
    |body| body.replace("b2", "c3"),
    |body| body[..body.len() / 2].into(),
    // As release 1 wrote it, with no checksum, and a seat out of range.
    |body| {
        format!("{{{}", &checked_part(body)[2..])
            .replace(r#""format":2"#, r#""format":1"#)
            .replace(r#""seat":1"#, r#""seat":9"#)
    },
    // Whole, but of a game that this release lacks.
    |body| {
        let (rest, mut crc) = (checked_part(body).replace("tictactoe", "go"), flate2::Crc::new());
        crc.update(rest.as_bytes());
        format!(r#"{{"crc":"{:08x}{rest}"#, crc.sum())
    },
];

fn won(count: u32) -> Value {
    json!({"won": count, "lost": 0, "drawn": 0})
}

async fn a_damaged_commit_costs_its_own_match_alone(site: &mut Site) {
    let (ana, ben, sound) = pair(site.near(), json!({"turn_seconds": 0})).await;
    let mut spoilt = Vec::new();
    for damage in DAMAGE {
        let path = ana.create(duel(json!({"visibility": "public", "turn_seconds": 0}))).await;
        ben.post(&format!("{path}/join"), json!({})).await;
        ana.act(&path, mark("b2")).await;
        site.edit(Row::Commit(&path, 3), damage).await;
        spoilt.push(path);
    }
    let quick = json!({"setup": {"game": "connect_four"}});
    let waiting = path_of(&ben.post("/quick-matches", quick.clone()).await);
    site.edit(Row::Commit(&waiting, 1), DAMAGE[0]).await;
    spoilt.push(waiting);
    let seats = json!([{"kind": "me"}, {"kind": "bot", "level": "easy"}]);
    let timed = ana.create(json!({"setup": {"game": "tictactoe"}, "seats": seats, "turn_seconds": 3})).await;
    site.nodes.iter_mut().for_each(|node| node.restart());

    let stranger = Client::guest(site.far(), "Cai").await;
    assert!(!spoilt.contains(&path_of(&stranger.post("/quick-matches", quick).await)));
    for path in &spoilt {
        assert_eq!(ana.try_get(path).await.unwrap_err()["reason"], "damaged", "{path}");
    }
    await_metric(&ana, &format!("tapete_damaged_matches {}", spoilt.len())).await;
    for (reader, list) in [(&ana, "/me/matches"), (&ben, "/me/matches"), (&ana, "/matches"), (&ana, "/lobby")]
    {
        let listed = reader.get(list).await.to_string();
        assert!(spoilt.iter().all(|path| !listed.contains(id_in(path))), "{list}: {listed}");
    }
    // The kill may have come before its summary was stored.
    ana.await_reply("/me/matches", |list| list.to_string().contains(id_in(&sound))).await;
    play_out(&ana, &ben, &sound).await;
    await_tally(&ana, won(1)).await;
    let mut events = ana.events(&format!("{timed}/stream")).await;
    while events.next().await.unwrap()["version"].as_u64() < Some(2) {}
    assert_eq!(ana.page("/readyz").send().await.unwrap().status(), 200);

    for (command, succeeds) in [("check", false), ("rebuild", true)] {
        let (has_succeeded, said) = site.run(command);
        assert_eq!(has_succeeded, succeeds, "{said}");
        assert!(
            spoilt.iter().all(|path| said.contains(id_in(path))) && !said.contains(id_in(&sound)),
            "{said}"
        );
    }
    let copy = site.exported_and_imported();
    await_tally(&ana.at(&copy), won(1)).await;
    let commits = |export: Vec<u8>| {
        let is_spoilt =
            |row: &String| row.contains(r#""commits""#) && spoilt.iter().any(|it| row.contains(id_in(it)));
        Vec::from_iter(rows(&export).into_iter().filter(is_spoilt))
    };
    let kept = commits(export(copy.folder.path(), "sqlite"));
    assert_eq!((kept.len(), &kept), (DAMAGE.len() * 3 + 1, &commits(site.export())));
    assert_eq!(ana.at(&copy).try_get(&spoilt[1]).await.unwrap_err()["reason"], "damaged");

    site.edit(Row::Commit(&spoilt[0], 3), |body| body[1..].into()).await;
    site.nodes.iter_mut().for_each(|node| node.restart());
    assert_eq!(ben.act(&spoilt[0], mark("a1")).await["version"], 4);
}

async fn finish_another(ana: &Client, ben: &Client) -> String {
    let path = ana.create(duel(json!({"turn_seconds": 0}))).await;
    ben.post(&format!("{path}/join"), json!({})).await;
    play_out(ana, ben, &path).await;
    path
}

async fn a_damaged_record_or_summary_is_made_good(site: &mut Site) {
    let (ana, ben) = (Client::guest(site.near(), "Ana").await, Client::guest(site.far(), "Ben").await);
    let first = finish_another(&ana, &ben).await;
    await_tally(&ana, won(1)).await;
    site.await_settled(0).await;
    site.nodes.iter_mut().for_each(|node| node.kill());
    assert!(site.run("check").0);
    site.edit(Row::Record(&ben.id), DAMAGE[0]).await;
    site.edit(Row::Summary(&first), DAMAGE[0]).await;
    let (is_sound, said) = site.run("check");
    assert!(!is_sound && said.contains(&format!("the record of {}", ben.id)), "{said}");

    site.nodes.iter_mut().for_each(|node| node.restart());
    let second = finish_another(&ana, &ben).await;
    await_tally(&ana, won(2)).await;
    await_tally(&ben, json!({"won": 0, "lost": 2, "drawn": 0})).await;
    assert!(ana.get("/me/matches").await.to_string().contains(id_in(&second)));
    site.await_settled(0).await;
    site.edit(Row::Summary(&second), |body| body.replace("tictactoe", "go")).await;
    assert_eq!(ana.get("/me/matches").await["items"], json!([]));
    assert!(site.run("rebuild").0 && site.run("check").0);
    assert!(ana.get("/me/matches").await.to_string().contains(id_in(&first)));
}

async fn a_result_outlives_damage_to_its_log(site: &mut Site) {
    let (ana, ben) = (Client::guest(site.near(), "Ana").await, Client::guest(site.far(), "Ben").await);
    let path = finish_another(&ana, &ben).await;
    await_tally(&ana, won(1)).await;
    site.edit(Row::Commit(&path, 4), DAMAGE[0]).await;
    assert_eq!(ana.try_get(&format!("{path}/replay")).await.unwrap_err()["reason"], "damaged");
    assert!(site.run("rebuild").0);
    finish_another(&ana, &ben).await;
    await_tally(&ana, won(2)).await;
    await_tally(&ana.at(&site.exported_and_imported()), won(2)).await;
}

#[tokio::test]
async fn damage_to_what_ties_matches_together_stops_nothing() {
    let mut site = Site::sqlite();
    let (ana, ben, spoilt) = pair(site.near(), json!({})).await;
    for _ in 0..3 {
        finish_another(&ana, &ben).await;
    }
    await_tally(&ana, won(3)).await;
    let quick = json!({"setup": {"game": "connect_four"}});
    ben.post("/quick-matches", quick.clone()).await;
    let seats = json!([{"kind": "me"}, {"kind": "bot", "level": "easy"}]);
    let timed = ana.create(json!({"setup": {"game": "tictactoe"}, "seats": seats, "turn_seconds": 3})).await;
    site.nodes[0].kill();
    let damage = format!(
        "UPDATE ledger SET match_id = 'x' || match_id WHERE number = 2;
         UPDATE matches SET id = 'x' || id WHERE id = '{}';
         UPDATE identity SET json = '{{}}';
         UPDATE rendezvous SET json = replace(json, 'match_id', 'spoilt')",
        id_in(&spoilt)
    );
    site.sqlite_file().execute_batch(&damage).unwrap();
    let (is_sound, said) = site.run("check");
    assert!(
        !is_sound && ["ledger: ", "identity: ", id_in(&spoilt)].iter().all(|it| said.contains(it)),
        "{said}"
    );

    site.nodes[0].restart();
    Client::guest(site.near(), "Cai").await.post("/quick-matches", quick).await;
    // Read from the store, since asking for the match would wake it.
    let moves = format!(
        "SELECT count(*) FROM commits JOIN matches ON key = match_key WHERE id = '{}'",
        id_in(&timed)
    );
    until(async || site.sqlite_file().query_one(&moves, (), |row| row.get::<_, u32>(0)).unwrap() > 1).await;
    await_tally(&ana.at(&site.exported_and_imported()), won(3)).await;
    assert!(site.run("rebuild").0);
    await_tally(&ana, won(3)).await;
}

#[tokio::test]
async fn any_other_damaged_row_is_left_out_of_lists_and_carried_by_exports() {
    let site = Site::sqlite();
    let (ana, ben, _) = pair(site.near(), json!({})).await;
    for rival in [&ben, &Client::guest(site.near(), "Cai").await] {
        ana.request(reqwest::Method::PUT, &format!("/me/mutes/{}", rival.id)).send().await.unwrap();
    }
    site.sqlite_file()
        .execute(
            "UPDATE mutes SET json = replace(json, 'muted_id', 'spoilt') WHERE key LIKE '%' || ?",
            [&ben.id],
        )
        .unwrap();

    let mutes = ana.get("/me/mutes").await.to_string();
    assert!(mutes.contains("Cai") && !mutes.contains("Ben"), "{mutes}");
    let (is_sound, said) = site.run("check");
    assert!(!is_sound && said.contains("mutes: ") && said.contains(&ben.id), "{said}");
    let again = export(site.exported_and_imported().folder.path(), "sqlite");
    assert!(rows(&again).iter().any(|row| row.contains("damaged_rows") && row.contains("spoilt")));
}
