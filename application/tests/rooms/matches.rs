use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use futures_util::future::join_all;
use parking_lot::Mutex;
use serde_json::json;
use tapete_application::kernel::{Caller, Room};
use tapete_application::matches::{Action, CreateMatch, FoundMatch, MatchQuery, Matches, Oversee};
use tapete_application::players::DeletePlayer;
use tapete_application::ports::{DocumentStore, Filter, MatchLog, SummaryStore};
use tapete_domain::MatchId;
use tapete_domain::TournamentId;
use tapete_domain::matches::{Command, Occasion, Status, Summary};
use tapete_domain::tournaments::Slot;
use tapete_protocol::ProblemCode;

use crate::{Ground, act, eventually, forfeited, id_of, open_table, successes, tictactoe};

fn founding(number: u64, host: &Caller, seats: serde_json::Value) -> FoundMatch {
    let occasion = Occasion::Tournament(Slot {
        tournament: TournamentId::from_random(number),
        round: 1,
        table: 0,
        leg: 0,
    });
    FoundMatch {
        id: MatchId::from_random(number),
        occasion,
        host: id_of(host),
        request: tictactoe(seats),
        seed: None,
    }
}

fn follow(matches: &Arc<Matches>, name: &'static str) -> Arc<Mutex<Vec<Summary>>> {
    let heard = Arc::<Mutex<Vec<Summary>>>::default();
    let shared = heard.clone();
    matches.follow_ledger(name, move |summary| {
        shared.lock().push(summary);
        async { Ok(()) }
    });
    heard
}

#[tokio::test]
async fn the_quota_holds_against_requests_that_overlap() {
    let ground = Ground::new(|config| config.limits.unfinished_matches.value = 3);
    let (matches, ana) = (ground.matches().await, ground.guest("Ana").await);
    let opened = join_all((0..10).map(|_| open_table(&matches, &ana))).await;
    assert_eq!(successes(&opened), 3);
    act(&matches, &ana, opened.into_iter().flatten().next().unwrap(), Action::Leave).await.unwrap();
    assert!(open_table(&matches, &ana).await.is_ok());
}

#[tokio::test]
async fn a_list_shows_what_is_not_yet_projected_and_writes_nothing() {
    let ground = Ground::new(|_| {});
    let (matches, ana) = (ground.unstarted_matches().await, ground.guest("Ana").await);
    let id = open_table(&matches, &ana).await.unwrap();
    let listed = matches.own_matches(&ana, MatchQuery::default()).await.unwrap().items;
    assert_eq!(Vec::from_iter(listed.iter().map(|it| it.id)), [id]);
    assert_eq!(ground.store.summaries(&[id]).await, Ok(vec![]));
}

#[tokio::test]
async fn a_deleted_player_forfeits() {
    let ground = Ground::new(|_| {});
    let (matches, ana, ben) = (ground.matches().await, ground.guest("Ana").await, ground.guest("Ben").await);
    let id = open_table(&matches, &ana).await.unwrap();
    act(&matches, &ben, id, Action::Join { entropy: None }).await.unwrap();
    ground.players.dispatch(&ben, DeletePlayer { password: None }).await.unwrap();
    let seen = matches.see_match(&ana, id, None).await.unwrap();
    assert_eq!((seen.status, seen.seats[1].name.as_deref()), (Status::Finished, Some("?")));
}

#[tokio::test]
async fn the_server_founds_a_match_once_with_everyone_seated_and_outside_the_quota() {
    let ground = Ground::new(|config| config.limits.unfinished_matches.value = 1);
    let (matches, ana, ben) = (ground.matches().await, ground.guest("Ana").await, ground.guest("Ben").await);
    let found = || founding(1, &ana, json!([{"kind": "invited", "player_id": id_of(&ben)}, {"kind": "me"}]));
    assert_eq!(matches.dispatch(&ana, found()).await.unwrap_err().code, ProblemCode::Forbidden);

    for summary in join_all((0..4).map(|_| matches.dispatch(&Caller::SERVER, found()))).await {
        let Summary { status, version, occasion, .. } = summary.unwrap();
        assert_eq!((status, version, occasion), (Status::Playing, 1, Some(found().occasion)));
    }
    let seen = matches.see_match(&ben, found().id, None).await.unwrap();
    assert!(seen.prompt.is_some() && seen.seats[0].name.as_deref() == Some("Ben"));
    assert_eq!(act(&matches, &ana, seen.id, Action::Pause).await.unwrap_err().code, ProblemCode::Forbidden);
    assert!(open_table(&matches, &ana).await.is_ok());
    let unfilled = founding(2, &ana, json!([{"kind": "me"}, {"kind": "open"}]));
    assert_eq!(
        matches.dispatch(&Caller::SERVER, unfilled).await.unwrap_err().code,
        ProblemCode::InvalidRequest
    );
}

#[tokio::test]
async fn each_follower_reads_the_ledger_from_its_own_checkpoint() {
    let ground = Ground::new(|_| {});
    let (matches, ana, ben) = (ground.matches().await, ground.guest("Ana").await, ground.guest("Ben").await);
    let early = follow(&matches, "early");
    let played = forfeited(&matches, &ana, &ben).await;
    let checkpoints = ground.store.collections().iter().find(|it| it.name == "ledger_checkpoints").unwrap();
    eventually(async || ground.store.find_keys(checkpoints, Filter::All).await.unwrap() == ["early"]).await;

    // As after a restart, and then with a follower that is new.
    let (again, late) = (follow(&matches, "early"), follow(&matches, "late"));
    let cancelled = open_table(&matches, &ana).await.unwrap();
    act(&matches, &ana, cancelled, Action::Leave).await.unwrap();
    let bot = json!({"kind": "bot", "level": "easy"});
    let founded = matches.dispatch(&Caller::SERVER, founding(1, &ana, json!([bot, bot]))).await.unwrap().id;
    matches.dispatch(&Caller::SERVER, Oversee { id: founded, command: Command::Annul }).await.unwrap();

    let news = |heard: &Mutex<Vec<Summary>>| Vec::from_iter(heard.lock().iter().map(|it| (it.id, it.status)));
    eventually(async || late.lock().len() == 2 && early.lock().len() + again.lock().len() > 1).await;
    assert_eq!(news(&late), [(played, Status::Finished), (founded, Status::Abandoned)]);
    assert_eq!((news(&early)[0].0, news(&again).iter().find(|(id, _)| *id != founded)), (played, None));
}

#[tokio::test]
async fn bots_alone_rest_while_nobody_looks() {
    let ground = Ground::new(|_| {});
    let (matches, ana) = (ground.matches().await, ground.guest("Ana").await);
    let bot = json!({"kind": "bot", "level": "easy"});
    let setup = json!({"game": "blackjack", "options": {"hands": 500, "chips": 1_000_000}});
    let request =
        json!({"setup": setup, "seats": [bot, bot, {"kind": "open"}], "practice": true, "bot_delay_ms": 10});
    let create = CreateMatch { request: serde_json::from_value(request).unwrap(), idempotency_key: None };
    let id = matches.dispatch(&ana, create).await.unwrap().id;
    act(&matches, &ana, id, Action::Start).await.unwrap();
    let commits = async || ground.store.commits_after(id, 0).await.unwrap().len();
    let stands_still = async || {
        let before = commits().await;
        tokio::time::sleep(Duration::from_millis(300)).await;
        commits().await == before
    };
    for _ in 0..2 {
        ground.clock.0.fetch_add(61, SeqCst);
        eventually(stands_still).await;
        let rested_at = commits().await;
        assert!(rested_at < 500);
        matches.see_match(&ana, id, None).await.unwrap();
        eventually(async || commits().await > rested_at + 4).await;
    }
}
