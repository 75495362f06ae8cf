use std::sync::atomic::Ordering::SeqCst;

use tapete_application::daily::{Dailies, OpenDaily};
use tapete_application::kernel::{PageRequest, Room};
use tapete_application::matches::{MatchKind, MatchLog, Prune, RetryMove};
use tapete_domain::daily::{DailyKey, Zone};
use tapete_domain::games::Table;
use tapete_domain::matches::Hint;

use super::*;

const KEY: DailyKey = DailyKey::Minesweeper;

/// Clears the field, by reading its mines from the store.
async fn solve(ground: &Ground, matches: &Arc<Matches>, who: &Caller, mut view: MatchView) {
    let log = ground.store.commits_after(view.id, 0).await.unwrap();
    let mines = log[0].describe_secrets().next().unwrap();
    while let (Some(prompt), Some(Table::Minesweeper(table))) = (&view.prompt, &view.table) {
        let rows = ('a'..).zip(table.board.iter().flatten().map(ToString::to_string));
        let hidden = rows.flat_map(|(row, text)| {
            Vec::from_iter(text.match_indices('#').map(|(at, _)| format!("{row}{}", at + 1)))
        });
        let cell = hidden.into_iter().find(|cell| !mines.split(' ').any(|mine| mine == cell));
        let made = json!({"prompt": prompt.id, "move": {"game": "minesweeper", "action": {"type": "dig", "cell": cell}}});
        let Hint { prompt, chosen } = serde_json::from_value(made).unwrap();
        view = matches
            .dispatch(who, Act { id: view.id, action: Action::Move { prompt, chosen } })
            .await
            .unwrap();
    }
}

#[tokio::test]
async fn midnight_opens_the_replay_carries_streaks_and_lets_a_latecomer_finish() {
    let ground =
        Ground::new(|config| (config.zone, config.rate_limits) = (Zone::named("Asia/Tokyo").unwrap(), false));
    let matches = ground.matches().await;
    let room = Dailies::new(ground.kernel.clone(), ground.players.clone(), matches.clone()).await.unwrap();
    let (ana, ben) = (ground.guest("Ana").await, ground.guest("Ben").await);
    let open = async |who| room.dispatch(who, OpenDaily { key: KEY, hard_mode: false }).await.unwrap();
    let own = async |who| room.list(who).await.unwrap().items.into_iter().find(|it| it.key == KEY).unwrap();
    let pass_midnight = async || {
        let end = room.list(&ana).await.unwrap().ends_at;
        ground.clock.0.fetch_add(end.since(ground.clock.now()).as_secs() + 1, SeqCst);
    };
    let replay = async |who, id| matches.replay(who, id, PageRequest { limit: None, after: None }).await;
    pass_midnight().await;

    let (promised, first, begun) = (own(&ana).await, open(&ana).await, open(&ben).await);
    let (id, date) = (first.id, first.daily.unwrap().date);
    assert_eq!((&first.table, &first.fairness.commitment), (&begun.table, &promised.commitment));
    solve(&ground, &matches, &ana, first).await;
    let retry = || matches.dispatch(&ana, RetryMove { of: id, version: 2, idempotency_key: None });
    assert_eq!(replay(&ana, id).await.unwrap().fairness.seed, None);
    assert_eq!(
        [replay(&ben, id).await.unwrap_err().reason, retry().await.unwrap_err().reason],
        [(); 2].map(|()| Some("sealed".into()))
    );
    assert_eq!(own(&ana).await.streak, 1);

    pass_midnight().await;
    assert_eq!(replay(&ben, id).await.unwrap().audit(&Content::default()).unwrap().draws["mines"], 10);
    let practice = retry().await.unwrap();
    assert!(practice.practice);
    act(&matches, &ana, practice.id, Action::Leave).await.unwrap();
    solve(&ground, &matches, &ben, begun).await;
    let standings = room.standings(&ben, KEY, Some(date)).await.unwrap().items;
    let places =
        Vec::from_iter(standings.iter().map(|it| (it.rank, it.player.id, it.result.solved, it.result.late)));
    assert_eq!(
        (places, standings[0].r#match),
        (vec![(1, id_of(&ana), true, false), (2, id_of(&ben), true, true)], Some(id))
    );
    assert_eq!([own(&ana).await.streak, own(&ben).await.streak], [1, 0]);

    let second = open(&ana).await;
    assert_eq!((second.id == id, &second.fairness.commitment), (false, &promised.next_commitment));
    solve(&ground, &matches, &ana, second).await;
    assert_eq!(own(&ana).await.streak, 2);
    for streak in [2, 0] {
        pass_midnight().await;
        assert_eq!(own(&ana).await.streak, streak);
    }

    pass_midnight().await;
    pass_midnight().await;
    let prune =
        Prune { older_than: Duration::from_hours(48), kinds: vec![MatchKind::Practice], dry_run: false };
    eventually(async || ground.store.unsettled().await.unwrap().is_empty()).await;
    assert_eq!(matches.dispatch(&Caller::SERVER, prune).await.unwrap()[0].matches, 4);
    let fresh = Dailies::new(ground.kernel.clone(), ground.players.clone(), ground.unstarted_matches().await);
    let kept = fresh.await.unwrap().standings(&ben, KEY, Some(date)).await.unwrap();
    assert_eq!(Vec::from_iter(kept.items.iter().map(|it| it.r#match)), [None, None]);
}
