//! Uploads, and replies that can be large. Each holds a turn from before it is read or built until its last byte is
//! sent, so clients that start many and finish none hold only so much memory, and wait behind their own requests.

use std::net::IpAddr;
use std::sync::Arc;

use hyper::body::Bytes;
use poem::http::{HeaderValue, Method, header};
use poem::{Body, Request, Response};
use tapete_application::kernel::in_own_task;
use tapete_application::kernel::limits::{Turn, Turns};
use tapete_protocol::Problem;
use tokio::sync::Semaphore;

/// How their paths end. Each kind has turns of its own.
const ENDINGS: &[&str] = &[
    "/replay",
    "/words",
    "/answers",
    "/report",
    "/report.xlsx",
    "/records",
    "/matches",
    "/chat",
    "/banks",
    "/questions",
    "/export",
    "/mutes",
    "/games",
    "/scripts",
    "/tournaments",
    "/pairings",
    "/people",
    "/players",
    "/reports",
    "/invitations",
    "/log",
];
/// What a file is posted to. They share one lane.
const UPLOADS: [&str; 3] = ["/banks", "/banks/layout", "/pictures"];
const WITHIN: [&str; 2] = ["/scripts", "/tournaments"];
const FOR_A_CALLER: usize = 2;
const FOR_AN_ADDRESS: usize = 6;
const IN_ALL: usize = 20;
/// A connection's own buffers hold as much.
const SMALL_BYTES: usize = 32 << 10;

pub(crate) struct Bulk {
    replies: [Lane; ENDINGS.len()],
    uploads: Lane,
}

struct Lane {
    /// Tokens are not checked yet, so making them up gains only the address's share.
    callers: Turns<(Option<IpAddr>, Option<HeaderValue>)>,
    addresses: Turns<Option<IpAddr>>,
}

/// It lasts until its last clone is dropped.
#[derive(Clone)]
pub(crate) struct BulkTurn {
    _turns: Arc<[Turn; 2]>,
}

struct Held {
    bytes: Bytes,
    _turn: BulkTurn,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Bulk {
    pub(crate) fn new() -> Self {
        let lane = || Lane {
            callers: Turns::new(FOR_A_CALLER, Semaphore::MAX_PERMITS),
            addresses: Turns::new(FOR_AN_ADDRESS, IN_ALL),
        };
        Self { replies: std::array::from_fn(|_| lane()), uploads: lane() }
    }

    /// `None` for a small request with a small reply. The turn is also left in the request's data.
    pub(crate) async fn take_turn(
        &self,
        request: &mut Request,
        network: impl FnOnce(&Request) -> Option<IpAddr>,
    ) -> Option<BulkTurn> {
        let lane = self.lane(request.method(), request.uri().path())?;
        let (network, token) = (network(request), request.headers().get(header::AUTHORIZATION).cloned());
        let turns = [lane.callers.take((network, token)).await, lane.addresses.take(network).await];
        let turn = BulkTurn { _turns: Arc::new(turns) };
        request.set_data(turn.clone());
        Some(turn)
    }

    fn lane(&self, method: &Method, path: &str) -> Option<&Lane> {
        if method == Method::POST && UPLOADS.iter().any(|ending| path.ends_with(ending)) {
            return Some(&self.uploads);
        }
        // What one tournament or script answers is as large as their lists, whatever is asked of it.
        let is_within =
            |ending: &&str| WITHIN.contains(ending) && path.contains(ending) && !path.ends_with("/stream");
        let kind = ENDINGS
            .iter()
            .position(|ending| path.ends_with(ending))
            .or_else(|| ENDINGS.iter().position(is_within))?;
        let is_bulky = WITHIN.contains(&ENDINGS[kind]) || matches!(*method, Method::GET | Method::HEAD);
        is_bulky.then_some(&self.replies[kind])
    }
}

impl BulkTurn {
    /// A command outlives a hang-up, with its file in memory, so the turn must too.
    pub(crate) async fn outlast<T: Send + 'static>(
        &self,
        command: impl Future<Output = Result<T, Problem>> + Send + 'static,
    ) -> Result<T, Problem> {
        let turn = self.clone();
        in_own_task(async { (command.await, turn).0 }).await?
    }
}

pub(crate) async fn hold_until_sent(response: &mut Response, turn: BulkTurn) {
    // It is in memory already, so it cannot fail to be read.
    let bytes = response.take_body().into_bytes().await.unwrap_or_default();
    let is_small = bytes.len() <= SMALL_BYTES;
    response.set_body(Body::from_bytes(if is_small {
        bytes
    } else {
        Bytes::from_owner(Held { bytes, _turn: turn })
    }));
}
