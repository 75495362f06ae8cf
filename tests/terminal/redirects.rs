//! Redirects and certificates. Only on Linux does `SSL_CERT_FILE` say whom to trust.

use std::fs;

use crate::credentials::tokens;
use crate::front::{CERTIFICATE, Front};
use crate::harness::Computer;
use crate::line_mode::transcript_at;
use crate::refusals::finished_match;
use crate::support::{Server, printed};

const TOKEN: &str = "authorization: ";

fn trusting() -> Computer {
    Computer::new().with("SSL_CERT_FILE", CERTIFICATE)
}

fn without_certificates() -> Computer {
    let computer = Computer::new();
    let (file, folder) = (computer.home().join("none.pem"), computer.home().join("none"));
    fs::write(&file, "").unwrap();
    fs::create_dir(&folder).unwrap();
    computer.with("SSL_CERT_FILE", file.to_str().unwrap()).with("SSL_CERT_DIR", folder.to_str().unwrap())
}

/// What `play`, `verify` and `bench` make of the address.
fn outcomes(computer: &Computer, url: &str, id: &str) -> [Result<String, String>; 3] {
    [
        computer.command(&["--server", url]),
        computer.subcommand("verify", &[&format!("{url}/m/{id}")]),
        computer.subcommand("bench", &["--server", url, "--tables=1", "--seconds=1"]),
    ]
    .map(|mut command| printed(&mut command))
}

#[track_caller]
fn assert_all_fail(computer: &Computer, url: &str, why: &str) {
    for outcome in outcomes(computer, url, "7k3m9x2qfa") {
        assert!(outcome.as_ref().is_err_and(|said| said.contains(why)), "{outcome:?}");
    }
}

#[test]
fn a_redirect_to_https_is_followed_with_no_token_and_remembered() {
    let server = Server::start();
    let (plain, secure) = (Front::http(&server), Front::https(&server));
    let host = plain.url.trim_start_matches("http://");
    for status in [301, 302, 308] {
        let computer = trusting();
        plain.rule(|_| None);
        transcript_at(&computer, &["--server", host], "myname Ana\n");
        plain.redirect_to(&secure.url, status);
        let said = transcript_at(&computer, &["--server", host], "game tictactoe\nhost 2\n");
        assert!(
            said.contains(&format!("leads to {}, which is used from now on. Ana is kept", secure.url)),
            "{said}"
        );
        assert_eq!((plain.count("HTTP"), plain.count(TOKEN)), (1, 0));

        plain.rule(|_| None);
        assert!(transcript_at(&computer, &["--server", host], "").contains("Tic-tac-toe"));
        assert_eq!(plain.count("HTTP"), 0);
        let sent = tokens(&computer).into_iter().map(|token| secure.count(&token) > 0);
        assert_eq!(sent.collect::<Vec<_>>(), [false, true]);
    }
}

#[test]
fn a_redirect_that_begins_in_a_run_carries_nothing_and_the_settings_undo_it() {
    let (server, computer) = (Server::start(), trusting());
    let (plain, secure) = (Front::http(&server), Front::https(&server));
    let mut ana = computer.launch_as("Ana", &["--server", &plain.url]);
    ana.follow(&["New PVE game", "Tic-tac-toe", "Against bots"]);
    ana.wait_for("Start");
    let old = tokens(&computer).remove(0);
    plain.redirect_to(&secure.url, 302);
    ana.choose("Start");
    ana.wait_for_sentence("which is used from now on");
    assert_eq!(plain.count(TOKEN), 1, "only the request that met the redirect");
    assert_eq!((secure.count(&old), secure.count(" /api/v1/matches ")), (0, 0));
    ana.choose("Start");
    ana.wait_for("Your turn");
    drop(ana);

    plain.rule(|_| None);
    let mut ana = computer.launch(&[]);
    ana.follow(&["Settings", "Server"]);
    ana.answer(&plain.url);
    ana.wait_until("the old guest", |_| plain.count(&old) > 0);
}

#[test]
fn verify_and_bench_follow_it_too() {
    let server = Server::with_settings("limits.rate = off");
    let (plain, secure) = (Front::http(&server), Front::https(&server));
    plain.redirect_to(&secure.url, 301);
    let id = finished_match(&server);
    printed(&mut trusting().subcommand("verify", &[&format!("{}/m/{id}", plain.url)])).unwrap();
    printed(&mut trusting().subcommand("bench", &["--server", &plain.url, "--tables=1", "--seconds=1"]))
        .unwrap();
    assert_eq!((plain.count("HTTP"), plain.count("GET /api/v1/server "), plain.count(TOKEN)), (2, 2, 0));
}

#[test]
fn https_is_not_followed_down_to_http_nor_a_redirect_round_in_circles() {
    let server = Server::start();
    let (plain, secure) = (Front::http(&server), Front::https(&server));
    secure.redirect_to(&plain.url, 307);
    assert_all_fail(&trusting(), &secure.url, "from https to plain http");
    assert_eq!(plain.count("HTTP"), 0);
    plain.redirect_to(&plain.url, 302);
    assert_all_fail(&trusting(), &plain.url, "redirects to where the client cannot follow");
}

#[test]
fn http_needs_no_certificates_and_https_says_that_there_are_none() {
    let (server, computer) = (Server::with_settings("limits.rate = off"), without_certificates());
    for outcome in outcomes(&computer, &server.url, &finished_match(&server)) {
        outcome.unwrap();
    }
    assert!(transcript_at(&computer, &[], "").contains("Private server"));

    let (plain, secure) = (Front::http(&server), Front::https(&server));
    plain.redirect_to(&secure.url, 308);
    for url in [&secure.url, &plain.url] {
        assert_all_fail(&computer, url, "This computer has no CA certificates");
    }
    computer.write_profile("settings.json", &serde_json::json!({"name": "Ana", "server": secure.url}));
    assert!(computer.launch(&[]).wait_for_sentence("has no CA certificates").contains("Private server"));
}

#[test]
fn a_certificate_for_another_name_is_refused_as_such() {
    let server = Server::start();
    let secure = Front::https(&server);
    assert_all_fail(
        &trusting(),
        &secure.url.replace("127.0.0.1", "localhost"),
        "certificate cannot be trusted",
    );
    assert_eq!(secure.count("HTTP"), 0);
}
