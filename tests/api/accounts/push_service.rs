//! A stand-in for a browser's push service, on loopback. It checks each notice's signature and decrypts it.

use std::collections::HashMap;
use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use web_push_native::p256::SecretKey;
use web_push_native::p256::ecdsa::signature::Verifier;
use web_push_native::p256::ecdsa::{Signature, VerifyingKey};
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;

const AUTH: [u8; 16] = [3; 16];

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

pub(super) struct Post {
    pub path: String,
    pub headers: HashMap<String, String>,
    body: Vec<u8>,
}

pub(super) struct PushService {
    pub url: String,
    posts: mpsc::UnboundedReceiver<Post>,
}

impl PushService {
    /// It answers `/STATUS/…` with that status, and `/hang/…` never.
    pub(super) async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, (sender, posts)) =
            (format!("http://{}", listener.local_addr().unwrap()), mpsc::unbounded_channel());
        tokio::spawn(async move {
            loop {
                tokio::spawn(serve(listener.accept().await.unwrap().0, sender.clone()));
            }
        });
        Self { url, posts }
    }

    pub(super) fn target(&self, path: &str, language: &str) -> Value {
        let p256dh = BASE64.encode(browser_key().public_key().to_encoded_point(false));
        let keys = json!({"p256dh": p256dh, "auth": BASE64.encode(AUTH)});
        json!({"endpoint": format!("{}{path}", self.url), "expirationTime": null, "keys": keys, "language": language})
    }

    /// The next post, which this key must have signed, and what it says.
    pub(super) async fn next(&mut self, key: &Value) -> (Post, Value) {
        let post = tokio::time::timeout(Duration::from_mins(1), self.posts.recv()).await.unwrap().unwrap();
        let (token, signer) =
            post.headers["authorization"].strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let signature = Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap();
        VerifyingKey::from_sec1_bytes(&BASE64.decode(signer).unwrap())
            .unwrap()
            .verify(signed.as_bytes(), &signature)
            .unwrap();
        let claims: Value =
            serde_json::from_slice(&BASE64.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap();
        assert_eq!((&claims["aud"], key), (&json!(self.url), &json!(signer)));
        let said = web_push_native::decrypt(post.body.clone(), &browser_key(), &AUTH.into()).unwrap();
        (post, serde_json::from_slice(&said).unwrap())
    }
}

async fn serve(stream: TcpStream, posts: mpsc::UnboundedSender<Post>) {
    let (mut stream, mut head) = (BufReader::new(stream), String::new());
    while !head.ends_with("\r\n\r\n") {
        assert_ne!(stream.read_line(&mut head).await.unwrap(), 0);
    }
    let path = head.split(' ').nth(1).unwrap().to_owned();
    let headers = head.lines().filter_map(|line| line.split_once(": "));
    let headers: HashMap<_, _> =
        headers.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
    let mut body = vec![0; headers["content-length"].parse().unwrap()];
    stream.read_exact(&mut body).await.unwrap();
    let status = path.split('/').nth(1).unwrap().to_owned();
    _ = posts.send(Post { path, headers, body });
    if status == "hang" {
        std::future::pending::<()>().await;
    }
    let reply = format!(
        "HTTP/1.1 {status} So\r\nlocation: /201/led\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"
    );
    _ = stream.write_all(reply.as_bytes()).await;
}
