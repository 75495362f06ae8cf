//! A reverse proxy on loopback, in http or https, that notes each request and can answer in its server's place.

use std::sync::{Arc, Mutex};

use serde_json::Value;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::support::Server;

/// Self-signed, for 127.0.0.1. Its key guards nothing.
pub(crate) const CERTIFICATE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/terminal/tls/loopback.crt");
const KEY: &[u8] = include_bytes!("tls/loopback.key");

/// Given a request's head, which it may change, it gives a whole reply or lets the request through.
type Rule = Box<dyn Fn(&mut String) -> Option<String> + Send>;

#[derive(Default)]
struct Desk {
    rule: Option<Rule>,
    heads: Vec<String>,
}

pub(crate) struct Front {
    pub(crate) url: String,
    desk: Arc<Mutex<Desk>>,
    _runtime: Runtime,
}

impl Front {
    pub(crate) fn http(server: &Server) -> Self {
        Self::open(server, None)
    }

    pub(crate) fn https(server: &Server) -> Self {
        let chain = vec![CertificateDer::from_pem_file(CERTIFICATE).unwrap()];
        let key = PrivateKeyDer::from_pem_slice(KEY).unwrap();
        let builder = ServerConfig::builder_with_provider(aws_lc_rs::default_provider().into());
        let builder = builder.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let config = builder.with_single_cert(chain, key).unwrap();
        Self::open(server, Some(Arc::new(config).into()))
    }

    fn open(server: &Server, tls: Option<TlsAcceptor>) -> Self {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let scheme = if tls.is_some() { "https" } else { "http" };
        let url = format!("{scheme}://{}", listener.local_addr().unwrap());
        let (desk, port) = (Arc::<Mutex<Desk>>::default(), server.port().parse().unwrap());
        let shared = desk.clone();
        runtime.spawn(async move {
            while let Ok((link, _)) = listener.accept().await {
                let (tls, desk) = (tls.clone(), shared.clone());
                tokio::spawn(async move {
                    match tls {
                        Some(tls) => attend(tls.accept(link).await?, port, &desk).await,
                        None => attend(link, port, &desk).await,
                    }
                });
            }
        });
        Self { url, desk, _runtime: runtime }
    }

    /// From now on, and with no request noted.
    pub(crate) fn rule(&self, rule: impl Fn(&mut String) -> Option<String> + Send + 'static) {
        *self.desk.lock().unwrap() = Desk { rule: Some(Box::new(rule)), heads: Vec::new() };
    }

    pub(crate) fn redirect_to(&self, url: &str, status: u16) {
        let url = url.to_owned();
        self.rule(move |head| {
            let path = head.split(' ').nth(1).unwrap();
            Some(format!(
                "HTTP/1.1 {status} Moved\r\nlocation: {url}{path}\r\n{CLOSE}content-length: 0\r\n\r\n"
            ))
        });
    }

    /// How many requests held the text in their head.
    pub(crate) fn count(&self, text: &str) -> usize {
        self.desk.lock().unwrap().heads.iter().filter(|head| head.contains(text)).count()
    }
}

const CLOSE: &str = "connection: close\r\n";

pub(crate) fn reply(status: u16, body: &Value) -> String {
    let body = body.to_string();
    format!("HTTP/1.1 {status} Mock\r\n{CLOSE}content-length: {}\r\n\r\n{body}", body.len())
}

/// One request to a connection, so that every head is seen.
async fn attend(
    mut link: impl AsyncRead + AsyncWrite + Unpin,
    port: u16,
    desk: &Mutex<Desk>,
) -> std::io::Result<()> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        head.push(link.read_u8().await?.into());
    }
    let own = {
        let mut desk = desk.lock().unwrap();
        desk.heads.push(head.clone());
        desk.rule.as_ref().and_then(|rule| rule(&mut head))
    };
    if let Some(own) = own {
        link.write_all(own.as_bytes()).await?;
        link.shutdown().await?;
        // Closing on an unread body would reset the connection.
        return link.read_to_end(&mut Vec::new()).await.map(drop);
    }
    if !head.contains("upgrade: ") {
        head.insert_str(head.len() - 2, CLOSE);
    }
    let mut server = TcpStream::connect(("localhost", port)).await?;
    server.write_all(head.as_bytes()).await?;
    tokio::io::copy_bidirectional(&mut link, &mut server).await.map(drop)
}
