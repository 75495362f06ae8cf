use tapete_application::ports::{Store, TokenHash};
use tapete_domain::Timestamp;
use tapete_protocol::Player;

use crate::samples::player;

crate::contract!(players_are_found_by_token_and_by_id);

/// Names that would do harm if a store took them for anything but text.
const AWKWARD_NAMES: [&str; 3] = ["'); DROP TABLE players;--", "$name", "{\"$gt\": \"\"} ñ"];

async fn players_are_found_by_token_and_by_id(store: &dyn Store) {
    let mut ana = Player { id: player(1), name: "Ana".parse().unwrap(), program: false };
    let ben = Player { id: player(2), name: "Ben".parse().unwrap(), program: true };
    store.add_player(&ana, &TokenHash::of("a"), Timestamp::default()).await.unwrap();
    store.add_player(&ben, &TokenHash::of("b"), Timestamp::default()).await.unwrap();
    for name in AWKWARD_NAMES {
        ana.name = name.parse().unwrap();
        store.rename_player(&ana).await.unwrap();
        assert_eq!(store.bearers(&[TokenHash::of("a")]).await.unwrap()[0].player, ana);
    }
    assert_eq!(store.bearers(&[TokenHash::of("c")]).await.unwrap(), []);
    assert_eq!(store.players(&[player(2), player(2), player(9)]).await.unwrap(), [ben]);
    assert_eq!(store.players(&[]).await.unwrap(), []);
    assert_eq!(store.programs_among(&[player(1), player(2), player(9)]).await.unwrap(), [player(2)]);
}
