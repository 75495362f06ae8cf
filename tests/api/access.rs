//! Other sites' pages, proxies, and the headers that guard a browser.

use futures_util::StreamExt;
use reqwest::Method;
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::code;
use crate::limits::assert_names;
use crate::support::Server;
use crate::support::client::{Client, answer};

const ALLOWED: &str = "access-control-allow-origin";

#[tokio::test]
async fn only_the_listed_origins_may_call_the_api() {
    for (list, is_allowed) in [
        ("", false),
        ("https://b.example", false),
        ("https://b.example, HTTPS://a.example/", true),
        ("*", true),
    ] {
        let server = Server::with_settings(&format!("server.cors_origins = {list}"));
        let from_a_page = |method, path| {
            Client::spectator(&server).request(method, path).header("origin", "https://a.example")
        };
        let preflight =
            from_a_page(Method::OPTIONS, "/matches").header("access-control-request-method", "POST");
        let preflight = preflight.send().await.unwrap();
        assert_eq!(preflight.status(), if is_allowed { 204 } else { 403 }, "{list}");
        let (fine, refused) = (from_a_page(Method::GET, "/games"), from_a_page(Method::GET, "/me"));
        for reply in [preflight, fine.send().await.unwrap(), refused.send().await.unwrap()] {
            let allowed = reply.headers().get(ALLOWED).map(|origin| origin.to_str().unwrap());
            assert_eq!(allowed, is_allowed.then_some("https://a.example"), "{list}");
        }
    }
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    async fn register(server: &Server, forwarded: &str) -> Result<serde_json::Value, serde_json::Value> {
        let request = Client::spectator(server).request(Method::POST, "/players");
        answer(request.header("x-forwarded-for", forwarded).json(&json!({"name": "Ana"}))).await
    }
    let setting = "limits.new_players = 1/1h";

    let direct = Server::with_settings(setting);
    register(&direct, "192.0.2.1").await.unwrap();
    assert_names(register(&direct, "192.0.2.2").await, 429, setting);

    let proxied = Server::with_settings(&format!("{setting}\nserver.trusted_proxies = 127.0.0.0/8, ::1"));
    for fresh in ["192.0.2.1", "192.0.2.2", "2001:db8:0:1::1", "2001:db8:0:2::1"] {
        register(&proxied, fresh).await.unwrap();
    }
    for known in ["192.0.2.3, 192.0.2.1", "2001:db8:0:1::2"] {
        assert_names(register(&proxied, known).await, 429, setting);
    }
}

#[tokio::test]
async fn pages_carry_a_strict_policy_and_nothing_is_sniffed() {
    let server = Server::start();
    let client = Client::spectator(&server);
    for (path, is_page) in [("/", true), ("/m/7k3m9x2qfa", true), ("/docs", true), ("/api/v1/me", false)] {
        let reply = client.page(path).send().await.unwrap();
        assert_eq!(reply.headers()["x-content-type-options"], "nosniff");
        if is_page {
            let policy = reply.headers()["content-security-policy"].to_str().unwrap();
            assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
            assert!(policy.contains("frame-ancestors 'none'"), "{policy}");
            assert_eq!(reply.headers()["referrer-policy"], "no-referrer");
        }
    }
}

#[tokio::test]
async fn a_socket_opens_only_for_our_own_pages_the_listed_ones_and_programs() {
    let settings = "server.cors_origins = https://a.example\nserver.public_url = https://games.example";
    let server = Server::with_settings(settings);
    for (origin, host, is_opened) in [
        (&*server.url, None, true),
        ("https://a.example", None, true),
        ("https://games.example", None, true),
        ("https://proxy.example:8443", Some("proxy.example"), true),
        ("https://b.example", None, false),
        ("http://localhost:1", None, false),
        ("null", None, false),
    ] {
        let mut request =
            format!("{}/api/v1/socket", server.url.replace("http", "ws")).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        if let Some(host) = host {
            request.headers_mut().insert("host", host.parse().unwrap());
        }
        assert_eq!(tokio_tungstenite::connect_async(request).await.is_ok(), is_opened, "{origin}");
    }
}

#[tokio::test]
async fn the_cookie_gives_its_token_back_to_our_own_pages_and_signs_nothing_in() {
    let (server, other) = (Server::with_settings("server.cors_origins = *"), Server::start());
    let (ana, visitor) = (Client::guest(&server, "Ana").await, Client::spectator(&server));
    let keep = |origin| ana.request(Method::PUT, "/me/cookie").header("origin", origin).send();
    assert_eq!(keep("https://a.example").await.unwrap().status(), 403);
    let set = keep(&server.url).await.unwrap().headers()["set-cookie"].to_str().unwrap().to_owned();
    assert!(
        set.ends_with("; Path=/api/v1/sessions/restore; Max-Age=34560000; HttpOnly; SameSite=Strict"),
        "{set}"
    );
    let cookie = format!("other=1; {}", set.split(';').next().unwrap());
    let restore = async |server, (name, value): (&str, &str)| {
        let request = Client::spectator(server).request(Method::POST, "/sessions/restore");
        answer(request.header("cookie", &cookie).header(name, value)).await
    };

    let token = restore(&server, ("origin", &server.url)).await.unwrap()["token"].clone();
    assert_eq!(Client::spectator(&server).with_token(token.as_str().unwrap()).get("/me").await["id"], ana.id);
    for header in [("origin", "https://a.example"), ("sec-fetch-site", "same-site"), ("accept", "*/*")] {
        assert_eq!(code(restore(&server, header).await), "forbidden");
    }
    assert_eq!(
        code(answer(visitor.request(Method::GET, "/me").header("cookie", &cookie)).await),
        "unauthorized"
    );
    assert_eq!(code(restore(&other, ("origin", &other.url)).await), "not_found");
    answer(ana.request(Method::DELETE, "/me/session")).await.unwrap();
    assert_eq!(code(restore(&server, ("origin", &server.url)).await), "not_found");
}

#[tokio::test]
async fn a_forwarded_address_that_is_ignored_is_logged_once() {
    let (server, lines) = Server::logging("warn");
    for _ in 0..3 {
        answer(
            Client::spectator(&server).request(Method::GET, "/games").header("x-forwarded-for", "192.0.2.1"),
        )
        .await
        .unwrap();
    }
    drop(server);
    assert_eq!(lines.iter().filter(|line| line.contains("server.trusted_proxies")).count(), 1);
}

#[tokio::test]
async fn a_wrong_method_is_told_the_right_ones() {
    let server = Server::start();
    for (path, allowed) in
        [("/api/v1/matches/7k3m9x2qfa/chat", "GET, HEAD, PATCH, POST"), ("/readyz", "GET, HEAD")]
    {
        let reply = reqwest::Client::new().delete(format!("{}{path}", server.url)).send().await.unwrap();
        assert_eq!((reply.status().as_u16(), reply.headers()["allow"].to_str().unwrap()), (405, allowed));
    }
}

#[tokio::test]
async fn a_frame_that_breaks_the_protocol_gets_a_close_with_the_reason() {
    let server = Server::start();
    let frames: [(&[u8], u16); 3] = [
        (b"\x81\x02{}", 1002),
        (b"\x81\x81\0\0\0\0\xff", 1007),
        (b"\x81\xff\0\0\0\0\x7f\0\0\0\0\0\0\0", 1009),
    ];
    for (bytes, code) in frames {
        let url = format!("{}/api/v1/socket", server.url.replace("http", "ws"));
        let mut socket = tokio_tungstenite::connect_async(url).await.unwrap().0;
        socket.get_mut().write_all(bytes).await.unwrap();
        let Some(Ok(Message::Close(Some(close)))) = socket.next().await else {
            panic!("no close for {code}")
        };
        assert_eq!(u16::from(close.code), code);
    }
}
