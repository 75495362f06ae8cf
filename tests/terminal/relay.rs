//! A network between a client and a test's server, which can lose replies, alter them, fall silent and break.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::support::Server;

/// What the network does.
#[derive(Clone, Copy, Default)]
pub(crate) struct Faults {
    /// The first request that holds this text reaches the server, but its reply is lost.
    pub(crate) loses_reply_to: Option<&'static str>,
    /// In replies, a text and another of its length to put in its place.
    pub(crate) swaps: Option<(&'static str, &'static str)>,
}

pub(crate) struct Relay {
    pub(crate) url: String,
    /// How many requests held the text of `loses_reply_to`.
    sent: Arc<AtomicUsize>,
    is_silent: Arc<AtomicBool>,
    /// The open connections to the server.
    links: Arc<Mutex<Vec<TcpStream>>>,
}

impl Relay {
    pub(crate) fn to(server: &Server, faults: Faults) -> Self {
        let (listener, target) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), format!("127.0.0.1:{}", server.port()));
        let (sent, is_silent, links) = Default::default();
        let relay =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), sent, is_silent, links };
        let (sent, is_silent, links) = (relay.sent.clone(), relay.is_silent.clone(), relay.links.clone());
        std::thread::spawn(move || {
            for client in listener.incoming().map_while(Result::ok) {
                let (Ok(server), sent) = (TcpStream::connect(&target), sent.clone()) else { return };
                let is_silent = is_silent.clone();
                links.lock().unwrap().push(server.try_clone().unwrap());
                std::thread::spawn(move || link(&client, &server, faults, &sent, &is_silent));
            }
        });
        relay
    }

    /// While it is silent, every connection stays open and nothing gets through.
    pub(crate) fn silence(&self, is_silent: bool) {
        self.is_silent.store(is_silent, Ordering::SeqCst);
    }

    pub(crate) fn cut(&self) {
        self.links.lock().unwrap().drain(..).for_each(|link| drop(link.shutdown(Shutdown::Both)));
    }

    pub(crate) fn times_sent(&self) -> usize {
        self.sent.load(Ordering::SeqCst)
    }
}

fn link(client: &TcpStream, server: &TcpStream, faults: Faults, sent: &AtomicUsize, is_silent: &AtomicBool) {
    let hold = || {
        while is_silent.load(Ordering::SeqCst) {
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    let is_doomed = AtomicBool::new(false);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            carry(client, server, |request| {
                hold();
                let is_watched = faults.loses_reply_to.is_some_and(|text| find(request, text).is_some());
                is_doomed.fetch_or(is_watched && sent.fetch_add(1, Ordering::SeqCst) == 0, Ordering::SeqCst);
                // A compressed reply would hide the text to swap.
                if let Some(at) = faults.swaps.and_then(|_| find(request, "gzip")) {
                    request[at..at + 4].copy_from_slice(b"none");
                }
                true
            });
        });
        carry(server, client, |reply| {
            hold();
            while let Some((at, new)) = faults.swaps.and_then(|(old, new)| Some((find(reply, old)?, new))) {
                reply[at..at + new.len()].copy_from_slice(new.as_bytes());
            }
            !is_doomed.load(Ordering::SeqCst)
        });
    });
}

/// Until either end closes, or `pass` says no.
fn carry(mut from: &TcpStream, mut to: &TcpStream, pass: impl Fn(&mut [u8]) -> bool) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        if !pass(&mut buffer[..count]) || to.write_all(&buffer[..count]).is_err() {
            break;
        }
    }
    _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
}

fn find(bytes: &[u8], text: &str) -> Option<usize> {
    bytes.windows(text.len()).position(|window| window == text.as_bytes())
}
