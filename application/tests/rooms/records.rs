use tapete_application::kernel::{Caller, Room};
use tapete_application::players::SetBanned;
use tapete_application::records::RecordBook;
use tapete_domain::games::GameKey;

use crate::{Ground, eventually, forfeited, id_of};

#[tokio::test]
async fn records_catch_up_with_the_ledger_and_hide_the_banned() {
    let ground = Ground::new(|_| {});
    let (matches, ana, ben) = (ground.matches().await, ground.guest("Ana").await, ground.guest("Ben").await);
    forfeited(&matches, &ana, &ben).await;
    let book = RecordBook::new(ground.kernel.clone(), ground.store.clone(), &matches, ground.scripts());
    book.start();
    forfeited(&matches, &ana, &ben).await;
    let wins = async || {
        let records = book.player_records(id_of(&ana)).await.unwrap();
        records.games.iter().find(|it| it.game == GameKey::TicTacToe).unwrap().pvp.won
    };
    eventually(async || wins().await == 2).await;

    ground.players.dispatch(&Caller::SERVER, SetBanned { player: id_of(&ana), banned: true }).await.unwrap();
    assert_eq!(book.player_records(id_of(&ana)).await.unwrap_err().status, 404);
}
