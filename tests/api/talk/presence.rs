use serde_json::{Value, json};

use super::{Site, assert_quiet, await_frame, on_both_stores, watching};
use crate::id_in;
use crate::support::client::{Client, Socket};

on_both_stores!(whoever_asks_is_told_who_comes_and_goes, following_all_my_matches_counts_as_being_there);

fn presence(path: &str, connected: &[&Client], spectators: u32) -> Value {
    let mut connected: Vec<_> = connected.iter().map(|client| &client.id).collect();
    connected.sort();
    json!({"type": "presence", "match": id_in(path), "connected": connected, "spectators": spectators})
}

async fn await_presence(socket: &mut Socket, expected: Value) {
    await_frame(socket, |frame| *frame == expected).await;
}

async fn whoever_asks_is_told_who_comes_and_goes(site: &Site) {
    let (ana, ben, path) = site.pair().await;
    let mut bens = watching(&ben, &path, false).await;
    let mut anas = watching(&ana, &path, true).await;
    await_presence(&mut anas, presence(&path, &[&ana, &ben], 0)).await;

    let eva = Client::guest(site.far(), "Eva").await;
    let evas = [watching(&eva, &path, false).await, watching(&eva, &path, false).await];
    assert_eq!(anas.next().await, presence(&path, &[&ana, &ben], 1));
    let mut stream = Client::spectator(site.far()).events(&format!("{path}/stream?presence=true")).await;
    assert_eq!(anas.next().await, presence(&path, &[&ana, &ben], 2));
    assert_eq!(stream.next_named().await.unwrap().0, "match");
    let (event, first) = stream.next_named().await.unwrap();
    assert_eq!((&*event, &first["connected"]), ("presence", &presence(&path, &[&ana, &ben], 2)["connected"]));

    assert_quiet(&mut bens).await;
    drop(bens);
    assert_eq!(anas.next().await, presence(&path, &[&ana], 2));
    drop((stream, evas));
    await_presence(&mut anas, presence(&path, &[&ana], 0)).await;
}

async fn following_all_my_matches_counts_as_being_there(site: &Site) {
    let (ana, ben, path) = site.pair().await;
    let mut anas = watching(&ana, &path, true).await;
    assert_eq!(anas.next().await, presence(&path, &[&ana], 0));
    let _bens = ben.events("/me/stream").await;
    assert_eq!(anas.next().await, presence(&path, &[&ana, &ben], 0));

    let mut onlooker = watching(&Client::spectator(site.near()), &path, true).await;
    await_presence(&mut onlooker, presence(&path, &[&ana, &ben], 1)).await;
    anas.send(json!({"type": "unwatch", "match": id_in(&path), "ref": 9})).await;
    await_frame(&mut anas, |frame| frame["type"] == "done").await;
    assert_eq!(onlooker.next().await, presence(&path, &[&ben], 1));
    assert_quiet(&mut anas).await;
}

#[tokio::test]
#[ignore = "needs mongod; scripts/test runs it"]
async fn mongodb_forgets_a_dead_nodes_people_and_meets_a_new_nodes() {
    let mut site = Site::mongodb().await;
    let (ana, ben, path) = site.pair().await;
    let _bens = watching(&ben, &path, false).await;
    let mut anas = watching(&ana, &path, true).await;
    await_presence(&mut anas, presence(&path, &[&ana, &ben], 0)).await;
    ana.await_reply("/lobby", |lobby| lobby["online"] == 2).await;

    site.nodes[1].kill();
    assert_eq!(anas.next().await, presence(&path, &[&ana], 0));
    assert_eq!(ana.get("/lobby").await["online"], 1);

    site.nodes[1].restart();
    let mut bens = watching(&ben, &path, true).await;
    for socket in [&mut anas, &mut bens] {
        await_presence(socket, presence(&path, &[&ana, &ben], 0)).await;
    }
}
