use futures_util::future::join_all;
use serde_json::json;
use tapete_application::ports::{
    Checkpoint, Fold, Position, RecordRow, Scope, ScoreRow, Standing, StandingChange, Store, SummaryFilter,
};
use tapete_domain::games::GameKey;
use tapete_domain::matches::Status;
use tapete_domain::records::Record;
use tapete_domain::{MatchId, Timestamp};

use crate::samples::{Sample, id, player};

crate::contract!(
    the_newest_summary_of_a_match_is_kept,
    lists_are_filtered_and_paged_newest_first,
    the_ledger_numbers_each_match_once_with_no_gaps,
    records_move_with_their_checkpoint_or_not_at_all,
    standings_go_by_merit_and_then_by_who_came_first,
    clearing_the_records_voids_a_fold_that_was_under_way,
    a_rebuild_reaches_every_row_of_a_store_that_takes_several_batches,
);

fn all_of(scope: Scope) -> SummaryFilter {
    SummaryFilter { scope, status: None, game: None, before: None }
}

async fn listed(store: &dyn Store, filter: SummaryFilter, limit: usize) -> Vec<MatchId> {
    store.list_summaries(filter, limit).await.unwrap().iter().map(|summary| summary.id).collect()
}

async fn the_newest_summary_of_a_match_is_kept(store: &dyn Store) {
    let joined = Sample::waiting(1, 0, json!({})).joined_by(2);
    let vacated = joined.clone().left_by(2);
    store.save_summaries(&[joined.game.summary()]).await.unwrap();
    assert_eq!(listed(store, all_of(Scope::Player(player(2))), 9).await, [id(1)]);

    for sample in [&vacated, &joined] {
        store.save_summaries(&[sample.game.summary()]).await.unwrap();
    }
    assert_eq!(store.summaries(&[id(1), id(2)]).await.unwrap(), [vacated.game.summary()]);
    assert_eq!(listed(store, all_of(Scope::Player(player(2))), 9).await, []);
}

async fn lists_are_filtered_and_paged_newest_first(store: &dyn Store) {
    let public = || json!({"visibility": "public"});
    let duel = json!({"visibility": "public", "setup": {"game": "tictactoe"}, "seats": [{"kind": "me"}, {"kind": "open"}]});
    let samples = [
        Sample::waiting(1, 30, public()),
        Sample::waiting(2, 20, public()).left_by(1),
        Sample::waiting(3, 20, duel).joined_by(2),
        Sample::waiting(4, 10, public()),
        Sample::waiting(5, 40, json!({})).joined_by(2),
    ];
    store.save_summaries(&samples.map(|sample| sample.game.summary())).await.unwrap();

    let (lobby, own) = (all_of(Scope::Public), all_of(Scope::Player(player(1))));
    let before = Some(Position { created_at: Timestamp::from_unix_ms(20), id: id(3) });
    for (filter, limit, expected) in [
        (lobby, 9, vec![1, 3, 2, 4]),
        (lobby, 2, vec![1, 3]),
        (SummaryFilter { before, ..lobby }, 9, vec![2, 4]),
        (SummaryFilter { status: Some(Status::Waiting), ..lobby }, 9, vec![1, 4]),
        (SummaryFilter { game: Some(GameKey::TicTacToe.into()), ..lobby }, 9, vec![3]),
        (own, 9, vec![5, 1, 3, 2, 4]),
        (SummaryFilter { status: Some(Status::Abandoned), ..own }, 9, vec![2]),
        (SummaryFilter { status: Some(Status::Waiting), before, ..own }, 9, vec![4]),
        (all_of(Scope::Player(player(2))), 9, vec![5, 3]),
    ] {
        assert_eq!(
            listed(store, filter, limit).await,
            expected.into_iter().map(id).collect::<Vec<_>>(),
            "{filter:?}"
        );
    }
}

async fn the_ledger_numbers_each_match_once_with_no_gaps(store: &dyn Store) {
    store.enter_in_ledger(&[]).await.unwrap();
    store.enter_in_ledger(&[id(7), id(3), id(7)]).await.unwrap();
    let overlapping: Vec<Vec<_>> = (0..6).map(|first| (first..first + 5).map(id).collect()).collect();
    join_all(overlapping.iter().map(|ids| store.enter_in_ledger(ids)))
        .await
        .into_iter()
        .for_each(Result::unwrap);

    let entries = store.ledger_after(0, 99).await.unwrap();
    assert_eq!(entries.iter().map(|entry| entry.number).collect::<Vec<_>>(), Vec::from_iter(1..=10));
    let mut ids: Vec<_> = entries.iter().map(|entry| entry.id).collect();
    assert_eq!(ids[..2], [id(7), id(3)]);
    ids.sort();
    assert_eq!(ids, (0..10).map(id).collect::<Vec<_>>());
    assert_eq!(store.ledger_after(8, 1).await.unwrap(), [entries[8]]);
}

fn row(number: u64, game: GameKey, wins: u32) -> RecordRow {
    let mut record = Record::default();
    record.pvp.won = wins;
    RecordRow { player: player(number), game: game.into(), record }
}

fn standing(number: u64, merit: i64, at: i64) -> Standing {
    Standing { player: player(number), merit, at: Timestamp::from_unix_ms(at) }
}

fn fold(revision: u64, records: &[RecordRow], standings: &[(&str, Option<Standing>, Standing)]) -> Fold {
    let tables = standings.iter().map(|&(table, ..)| (table.to_owned(), revision)).collect();
    Fold {
        checkpoint: Checkpoint { revision, number: 10 * revision, tables },
        records: records.to_vec(),
        standings: standings
            .iter()
            .map(|&(table, old, new)| StandingChange { table: table.into(), old, new })
            .collect(),
    }
}

async fn records_move_with_their_checkpoint_or_not_at_all(store: &dyn Store) {
    let game = GameKey::TicTacToe;
    assert_eq!(store.records_checkpoint().await, Ok(Checkpoint::default()));
    let last = fold(3, &[row(1, game, 2)], &[("wins", None, standing(1, 2, 0))]);
    for (fold, is_saved) in [
        (fold(1, &[row(1, game, 1), row(1, GameKey::Trivia, 7), row(3, game, 7)], &[]), true),
        (fold(2, &[], &[]), true),
        (last.clone(), true),
        (fold(3, &[row(1, game, 9)], &[("wins", None, standing(2, 9, 0))]), false),
    ] {
        assert_eq!(store.save_records(&fold).await, Ok(is_saved));
    }
    assert_eq!(store.records_checkpoint().await, Ok(last.checkpoint));
    assert_eq!(store.records(&[(player(1), game.into()), (player(2), game.into())]).await, Ok(last.records));
    assert_eq!(store.standings("wins", 0, 9).await, Ok(vec![standing(1, 2, 0)]));
}

async fn standings_go_by_merit_and_then_by_who_came_first(store: &dyn Store) {
    let rows =
        [standing(5, 20, 9), standing(4, 3, 1), standing(2, 3, 2), standing(3, 3, 2), standing(1, -7, 0)];
    let mut changes: Vec<_> = rows.iter().rev().map(|&row| ("time", None, row)).collect();
    changes.push(("other", None, standing(1, 99, 0)));
    store.save_records(&fold(1, &[], &changes)).await.unwrap();
    assert_eq!(store.standings("time", 0, 9).await.unwrap(), rows);
    assert_eq!(store.standings("time", 1, 2).await.unwrap(), rows[1..3]);

    let fallen = standing(5, -8, 10);
    store.save_records(&fold(2, &[], &[("time", Some(rows[0]), fallen)])).await.unwrap();
    assert_eq!(store.standings("time", 0, 9).await.unwrap(), [&rows[1..], &[fallen]].concat());
}

async fn clearing_the_records_voids_a_fold_that_was_under_way(store: &dyn Store) {
    let (records, standings) = ([row(1, GameKey::Wordle, 1)], [("wins", None, standing(1, 1, 0))]);
    store.save_records(&fold(1, &records, &standings)).await.unwrap();
    store.clear_records().await.unwrap();
    assert_eq!(store.save_records(&fold(2, &records, &standings)).await, Ok(false));
    let cleared = store.records_checkpoint().await.unwrap();
    assert!(cleared.revision > 1);
    assert_eq!(Checkpoint { revision: 0, ..cleared }, Checkpoint::default());
    assert_eq!(store.records(&[(player(1), GameKey::Wordle.into())]).await, Ok(vec![]));
    assert_eq!(store.standings("wins", 0, 9).await, Ok(vec![]));
}

async fn a_rebuild_reaches_every_row_of_a_store_that_takes_several_batches(store: &dyn Store) {
    let (numbers, game) = (Vec::from_iter(1..=2_100), GameKey::Wordle);
    for (revision, numbers) in (1..).zip(numbers.chunks(300)) {
        let records = Vec::from_iter(numbers.iter().map(|&it| row(it, game, 1)));
        let standings = Vec::from_iter(numbers.iter().map(|&it| ("wins", None, standing(it, 1, 0))));
        assert_eq!(store.save_records(&fold(revision, &records, &standings)).await, Ok(true));
    }
    let keys = Vec::from_iter(numbers.iter().map(|&it| (player(it), game.into())));
    assert_eq!(store.records(&keys).await.unwrap().len(), numbers.len());
    store.clear_records().await.unwrap();
    assert_eq!(store.records(&keys).await, Ok(vec![]));
    assert_eq!(store.standings("wins", 0, 9).await, Ok(vec![]));

    let bests = |key: &str| {
        Vec::from_iter(numbers.iter().map(|&it| ScoreRow {
            key: key.into(),
            player: player(it),
            score: it as i64,
        }))
    };
    store.replace_bests(&bests("old")).await.unwrap();
    store.replace_bests(&bests("new")).await.unwrap();
    assert_eq!(store.bests("old", player(1)).await.unwrap().server, None);
    for number in [1, 1_000, 1_001, 2_100] {
        let kept = store.bests("new", player(number)).await.unwrap();
        assert_eq!((kept.own, kept.server), (Some(number as i64), Some(2_100)));
    }

    for numbers in numbers[..1_100].chunks(100) {
        let append =
            async |&it| store.append(id(it), &Sample::waiting(it, 0, json!({})).log[0]).await.unwrap();
        join_all(numbers.iter().map(append)).await;
    }
    let mut all = store.all_matches().await.unwrap();
    all.sort_unstable();
    assert!(all.into_iter().eq(numbers[..1_100].iter().map(|&it| id(it))));
}
