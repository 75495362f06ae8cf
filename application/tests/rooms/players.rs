use tapete_application::kernel::{Caller, Room};
use tapete_application::players::{CreateAccount, DeletePlayer, LogIn, Rename, ResetPassword, SetBanned};
use tapete_protocol::{Password, ProblemCode};

use crate::{Ground, id_of};

#[tokio::test]
async fn only_the_operator_bans_and_a_cached_token_ends_with_it() {
    let ground = Ground::new(|_| {});
    let (players, token) = (&ground.players, ground.token_of_guest("Ana").await);
    let identify = async || players.identify(Some(&token), None).await;
    let ana = identify().await.unwrap();
    let ban = |banned| SetBanned { player: id_of(&ana), banned };
    assert_eq!(players.dispatch(&ana, ban(true)).await.unwrap_err().code, ProblemCode::Forbidden);

    players.dispatch(&Caller::SERVER, ban(true)).await.unwrap();
    assert_eq!(identify().await.unwrap_err().reason.as_deref(), Some("banned"));
    players.dispatch(&Caller::SERVER, ban(false)).await.unwrap();
    players.dispatch(&ana, Rename { name: "Anita".parse().unwrap() }).await.unwrap();
    assert_eq!(identify().await.unwrap().player().unwrap().name.as_str(), "Anita");
}

#[tokio::test]
async fn a_reset_replaces_the_password_that_a_deletion_needs() {
    let ground = Ground::new(|_| {});
    let (players, ana) = (&ground.players, ground.guest("Ana").await);
    let (login, old) = (|| "ana".parse().unwrap(), Password::new("correct horse battery".into()));
    players.dispatch(&ana, CreateAccount { login: login(), password: old.clone() }).await.unwrap();
    let profile = players.profile_known_as("ana").await.unwrap().unwrap();
    let new = players.dispatch(&Caller::SERVER, ResetPassword { profile, login: login() }).await.unwrap();

    let log_in = LogIn { login: login(), password: new.clone(), device: None, device_key: None };
    let token = players.dispatch(&ana, log_in).await.unwrap().token;
    let ana = players.identify(Some(&token), None).await.unwrap();
    assert!(players.dispatch(&ana, DeletePlayer { password: Some(old) }).await.is_err());
    players.dispatch(&ana, DeletePlayer { password: Some(new) }).await.unwrap();
    assert_eq!(players.identify(Some(&token), None).await.unwrap_err().code, ProblemCode::Unauthorized);
}
