use futures_util::FutureExt;
use futures_util::future::join_all;
use serde_json::json;
use tapete_application::ports::{Heartbeat, NodeId, Store};
use tapete_domain::Timestamp;

use crate::samples::{Sample, id};

crate::contract!(a_node_has_its_last_heartbeat_until_it_is_forgotten, a_heartbeat_waits_behind_appends);

fn heartbeat(node: u32, troubles: u32) -> Heartbeat {
    Heartbeat { node: NodeId(node), at: Timestamp::from_unix_ms(i64::from(troubles) << 20), troubles }
}

async fn a_node_has_its_last_heartbeat_until_it_is_forgotten(store: &dyn Store) {
    let (high, low, later) = (heartbeat(u32::MAX, u32::MAX), heartbeat(7, 0), heartbeat(7, 1));
    assert_eq!(store.last_beat().await.unwrap(), None);
    assert_eq!(store.beat(high).await.unwrap(), [high]);
    assert_eq!(store.beat(low).await.unwrap(), [low, high]);
    assert_eq!(store.beat(later).await.unwrap(), [later, high]);
    assert_eq!(store.last_beat().await.unwrap(), Some(high.at));
    for _ in 0..2 {
        store.forget_node(high.node).await.unwrap();
    }
    assert_eq!(store.beat(later).await.unwrap(), [later]);
}

async fn a_heartbeat_waits_behind_appends(store: &dyn Store) {
    let first = &Sample::waiting(0, 0, json!({})).log[0];
    let mut appends: Vec<_> = (0..3_000).map(|number| store.append(id(number), first)).collect();
    appends.retain_mut(|append| append.now_or_never().is_none());
    store.beat(heartbeat(1, 0)).await.unwrap();
    assert_eq!(store.commits_after(id(2_999), 0).await.unwrap().len(), 1);
    assert!(join_all(appends).await.iter().all(Result::is_ok));
}
