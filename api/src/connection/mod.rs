//! One HTTP/1.1 connection, from its first byte until it closes or becomes a socket.

mod patience;

use std::convert::Infallible;
use std::io::{Read, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use parking_lot::Mutex;
use patience::{Patience, Wait, Watched};
use poem::http::uri::Scheme;
use poem::http::{HeaderValue, header};
use poem::web::{LocalAddr, RemoteAddr};
use poem::{Endpoint, Response};
use tapete_application::kernel::limits::Occupant;
use tapete_protocol::{Problem, ProblemCode};
use tokio::net::TcpStream;
use tokio::sync::watch;

use crate::Site;
use crate::socket::{Conversation, Link, Upgrade};
use crate::wire::BodyReceipt;

/// Bounds a request's head, and what is buffered for a slow reader.
const MAX_BUFFER_BYTES: usize = 32 * 1024;
const LINGER: Duration = Duration::from_secs(1);
const CLOSE: HeaderValue = HeaderValue::from_static("close");

pub(crate) struct Peer {
    pub stream: TcpStream,
    pub address: SocketAddr,
    pub place: Option<Occupant>,
}

pub(crate) async fn serve(
    site: Arc<Site>,
    endpoint: Arc<impl Endpoint<Output = Response> + 'static>,
    Peer { stream, address, place }: Peer,
    mut stopping: watch::Receiver<()>,
) {
    let limits = &site.app.config().limits;
    let patience = Patience::new(limits);
    let socket_grant = Mutex::new(None);
    let (endpoint, waits, handover) = (&*endpoint, &*patience, &socket_grant);
    let answer = |mut request: hyper::Request<Incoming>| async move {
        waits.begin_request();
        let receipt = (!request.body().is_end_stream())
            .then(|| request.extensions_mut().get_or_insert_default::<BodyReceipt>().clone());
        let request = (request, LocalAddr::default(), RemoteAddr(address.into()), Scheme::HTTP);
        let mut response = endpoint.get_response(request.into()).await;
        // A body that is left unread ends the connection. Untold, the client would use it again.
        let has_left_body = receipt.is_some_and(|receipt| !receipt.is_signed());
        match Upgrade::take_grant(&response) {
            Some(grant) => *handover.lock() = Some(grant),
            None if has_left_body => _ = response.headers_mut().insert(header::CONNECTION, CLOSE),
            None => {}
        }
        waits.end_request(has_left_body || response.status().is_client_error());
        Ok::<_, Infallible>(hyper::Response::from(response))
    };
    let mut connection = http1::Builder::new().max_buf_size(MAX_BUFFER_BYTES).serve_connection(
        TokioIo::new(Watched::new(stream, patience.clone())),
        hyper::service::service_fn(answer),
    );

    let overdue = tokio::select! {
        biased;
        _ = &mut connection => None,
        wait = patience.run_out() => Some(wait),
        _ = stopping.changed() => {
            std::pin::Pin::new(&mut connection).graceful_shutdown();
            _ = connection.await;
            return;
        }
    };
    let parts = connection.into_parts();
    let (mut stream, grant) = (parts.io.into_inner().into_stream(), socket_grant.lock().take());
    if let (None, Some(grant)) = (overdue, grant) {
        let link = Link::new(stream, parts.read_buf.to_vec(), grant.may_deflate, place, limits);
        return Conversation::start(site.app.clone(), grant.feed, link);
    }
    match overdue {
        Some(Wait::RestOfHead) => {
            let detail = format!("the request's headers came too slowly ({})", limits.header_time);
            turn_away(stream, &ProblemCode::TooSlow.because(detail));
        }
        // Closing while a refused body is still arriving would reset the connection, and lose the reply.
        None if patience.may_have_left_body() => {
            _ = tokio::time::timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
        }
        _ => {}
    }
}

/// Answers a client that has no request to answer, and closes without waiting for it.
pub(crate) fn turn_away(stream: TcpStream, problem: &Problem) {
    let (Ok(mut stream), Ok(body)) = (stream.into_std(), serde_json::to_string(problem)) else { return };
    let retry = problem.retry_after.map(|seconds| format!("retry-after: {seconds}\r\n")).unwrap_or_default();
    let reply = format!(
        "HTTP/1.1 {} {}\r\ncontent-type: application/problem+json\r\ncontent-length: {}\r\n\
         {retry}connection: close\r\n\r\n{body}",
        problem.status,
        problem.title,
        body.len(),
    );
    // Unread bytes would turn the close into a reset.
    _ = stream.read(&mut [0; 4096]);
    _ = stream.write(reply.as_bytes());
}
