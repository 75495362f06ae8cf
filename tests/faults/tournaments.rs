//! Large tournaments of programs: what pairing costs the others, and what a crash costs the tournament.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::Server;
use crate::support::client::{Client, answer};
use crate::support::mongod::Mongod;
use crate::{server, sized, until};

const RETRY: Duration = Duration::from_millis(200);

/// A Swiss that is ready to start, with its host and its programs.
async fn gather(server: &Server, entrants: usize, rounds: u16) -> (Client, String, Vec<Client>) {
    let host = Client::guest(server, "Host").await.keeping_connections();
    let request = json!({
        "name": "Contest", "format": "swiss", "rounds": rounds, "setups": [{"game": "tictactoe"}],
        // So that a program which is not told of its turn hangs the run.
        "turn_seconds": 3_600, "break_seconds": 0,
    });
    let path = format!("/tournaments/{}", host.post("/tournaments", request).await["id"].as_str().unwrap());
    let enter = async |number| {
        let made = host.post("/players", json!({"name": format!("Program {number}"), "program": true})).await;
        let program = host.clone().with_token(made["token"].as_str().unwrap());
        program.post(&format!("{path}/join"), json!({})).await;
        program
    };
    let programs = stream::iter(0..entrants).map(enter).buffered(4).collect().await;
    (host, path, programs)
}

/// It knows nothing of tournaments: it answers what `/me/stream` brings, and goes to the next node when one fails.
async fn play_for_ever(mut program: Client, urls: &[String], mut dice: usize, moves: &Cell<usize>) {
    for url in urls.iter().cycle().skip(dice % urls.len()) {
        program.url.clone_from(url);
        if let Some(mut events) = program.try_events("/me/stream").await {
            while let Some(seen) = events.try_next().await {
                let Some(choices) = seen["prompt"]["choices"].as_array() else { continue };
                dice = dice.wrapping_mul(0x9e37_79b9).wrapping_add(7);
                let body =
                    json!({"prompt": seen["prompt"]["id"], "move": choices[(dice >> 16) % choices.len()]});
                let path = format!("/matches/{}/moves", seen["id"].as_str().unwrap());
                match program.request(Method::POST, &path).json(&body).send().await {
                    Ok(reply) if !reply.status().is_server_error() => moves.set(moves.get() + 1),
                    _ => break,
                }
            }
        }
        tokio::time::sleep(RETRY).await;
    }
}

async fn all_pairings(host: &Client, path: &str) -> Vec<Value> {
    let (mut all, mut query) = (Vec::new(), String::new());
    loop {
        let page = host.get(&format!("{path}/pairings{query}")).await;
        all.extend_from_slice(page["items"].as_array().unwrap());
        let Some(next) = page["next"].as_str() else { return all };
        query = format!("?after={next}");
    }
}

/// Each pair met once, in a match that they played out themselves, and nobody has any other match.
async fn audit(host: &Client, path: &str, programs: &[Client], rounds: usize) -> usize {
    let pairings = all_pairings(host, path).await;
    let pair = |it: &Value| BTreeSet::from_iter(it["entrants"].as_array().unwrap().iter().map(Value::as_u64));
    assert_eq!(pairings.len(), programs.len() / 2 * rounds);
    assert_eq!(BTreeSet::from_iter(pairings.iter().map(pair)).len(), pairings.len());
    let mut played = BTreeSet::new();
    for program in programs {
        let is_whole = |own: &Value| {
            let statuses = own["items"].as_array().unwrap().iter().map(|it| it["status"].as_str().unwrap());
            statuses.eq(vec!["finished"; rounds])
        };
        let own = program.await_reply("/me/matches", is_whole).await;
        played.extend(own["items"].as_array().unwrap().iter().map(|it| it["id"].to_string()));
    }
    assert_eq!(played, pairings.iter().map(|it| it["match"].to_string()).collect());
    let standings = host.get(path).await["standings"].take();
    assert!(standings.as_array().unwrap().iter().all(|row| row["withdrawn"] == false));
    let points: f64 = standings.as_array().unwrap().iter().map(|row| row["points"].as_f64().unwrap()).sum();
    assert_eq!(points, pairings.len() as f64);
    pairings.len()
}

/// `strike` comes in the midst of round 2, and again as each later round is paired.
async fn swiss_through(what: &str, nodes: &mut [Server], mut strike: impl FnMut(&mut [Server])) {
    let (entrants, rounds) = sized((16, 4), (200, 7));
    let (host, path, programs) = gather(nodes.last().unwrap(), entrants, rounds).await;
    let (urls, moves) = (Vec::from_iter(nodes.iter().map(|it| it.url.clone())), Cell::new(0));
    let play = join_all(
        programs.iter().zip(0..).map(|(it, number)| play_for_ever(it.clone(), &urls, number, &moves)),
    );
    let (observer, started) = (Client::spectator(nodes.last().unwrap()), Instant::now());
    let direct = async {
        host.post(&format!("{path}/start"), json!({})).await;
        until("round 2", async || moves.get() > 6 * entrants).await;
        strike(nodes);
        for round in 3..=rounds {
            until("a round", async || observer.get(&path).await["round"].as_u64() >= Some(round.into()))
                .await;
            strike(nodes);
        }
        until("the end", async || observer.get(&path).await["status"] == "finished").await;
    };
    tokio::select! {
        () = direct => {}
        _ = play => unreachable!("programs play for ever"),
    }
    let (took, matches) = (started.elapsed(), audit(&observer, &path, &programs, rounds.into()).await);
    println!(
        "A Swiss of {entrants} programs over {rounds} rounds, {what}: {matches} matches, each once, in {took:.1?}"
    );
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn a_swiss_finishes_across_sigkills() {
    swiss_through("killed in each after the first", &mut [server(&[])], |nodes| nodes[0].restart()).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn a_swiss_finishes_without_the_node_that_it_lost() {
    let mongod = Mongod::replica_set().await;
    let url = mongod.fresh_url();
    let mut nodes = [(); 2].map(|()| server(&["--store", &url]));
    swiss_through("with one of two nodes lost in round 2", &mut nodes, |nodes| nodes[0].kill()).await;
}

/// The longest that a move takes at another table, until `is_done`.
async fn slowest_move(player: &Client, is_done: &Cell<bool>) -> Duration {
    let mut slowest = Duration::ZERO;
    while !is_done.get() {
        let seats = json!([{"kind": "me"}, {"kind": "local", "name": "Ben"}]);
        let path = player.create(json!({"setup": {"game": "tictactoe"}, "seats": seats})).await;
        let body = player.move_for(&path, json!({"type": "mark", "cell": "b2"})).await;
        let started = Instant::now();
        player.post(&format!("{path}/moves"), body).await;
        slowest = slowest.max(started.elapsed());
        player.post(&format!("{path}/leave"), json!({})).await;
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    slowest
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "scripts/faults runs it"]
async fn pairing_the_largest_swiss_stalls_no_other_match() {
    let (server, (entrants, rounds)) = (server(&[]), sized((40, 2), (500, 9)));
    let (host, path, programs) = gather(&server, entrants, rounds).await;
    let bystander = Client::guest(&server, "Ana").await.keeping_connections();
    let (mut longest, mut slowest) = (Duration::ZERO, Duration::ZERO);
    // One table of each round is left to the last, and its end has the next round paired.
    let mut trigger = host.request(Method::POST, &format!("{path}/start")).json(&json!({}));
    for round in 1..=rounds {
        let (started, is_done) = (Instant::now(), Cell::new(false));
        let seating = async {
            answer(trigger).await.unwrap();
            let page = format!("{path}/pairings?round={round}");
            until("the round", async || {
                host.get(&page).await["items"].as_array().unwrap().len() == entrants / 2
            })
            .await;
            is_done.set(true);
            (started.elapsed(), host.get(&page).await["items"].take())
        };
        let ((took, tables), move_took) = tokio::join!(seating, slowest_move(&bystander, &is_done));
        (longest, slowest) = (longest.max(took), slowest.max(move_took));

        let standings = host.get(&path).await["standings"].take();
        let program = |entrant: &Value| {
            let row = standings.as_array().unwrap().iter().find(|row| row["entrant"] == *entrant).unwrap();
            &programs[row["name"].as_str().unwrap().trim_start_matches("Program ").parse::<usize>().unwrap()]
        };
        let resign = |(index, table): (usize, &Value)| {
            let loser = program(&table["entrants"][(index * 7 + usize::from(round)) % 3 % 2]);
            loser
                .request(Method::POST, &format!("/matches/{}/leave", table["match"].as_str().unwrap()))
                .json(&json!({}))
        };
        let tables = tables.as_array().unwrap();
        // Whoever has moved is not taken for absent.
        for table in tables {
            let game = format!("/matches/{}", table["match"].as_str().unwrap());
            for (seat, cell) in ["a1", "b2"].into_iter().enumerate() {
                program(&table["entrants"][seat]).act(&game, json!({"type": "mark", "cell": cell})).await;
            }
        }
        let mut resignations = Vec::from_iter(tables.iter().enumerate().map(resign));
        trigger = resignations.pop().unwrap();
        for request in resignations {
            answer(request).await.unwrap();
        }
        let is_one_left = |seen: &Value| {
            seen["tables"].as_array().unwrap().iter().filter(|it| it["over"] == false).count() == 1
        };
        host.await_reply(&path, is_one_left).await;
    }
    println!(
        "{entrants} entrants, {rounds} rounds: from a round's last move until the next was paired and seated, {longest:.0?} \
         at most; meanwhile a move at another table took {slowest:.0?} at most"
    );
    assert!(sized(true, longest < Duration::from_secs(2)));
}
