//! How long a connection waits for its client. A request only notes deadlines here, and sets no timer.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use parking_lot::Mutex;
use tapete_application::kernel::limits::Limits;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::Instant;

/// Longer than a stream's heartbeat, and than proxies keep an idle connection, so that they close it first:
/// nginx keeps one for 60 s, Traefik for 90 s and Caddy for 120 s.
const KEEP_ALIVE: Duration = Duration::from_secs(150);

/// What the client is to do next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wait {
    FirstRequest,
    RestOfHead,
    /// It is the server's turn. A request's body has a time-out of its own.
    Nothing,
    /// Take some of what it is being sent.
    Reading,
    NextRequest,
}

pub(super) struct Patience {
    header_time: Duration,
    send_time: Duration,
    state: Mutex<State>,
}

struct State {
    wait: Wait,
    since: Instant,
    may_have_left_body: bool,
}

impl State {
    fn begin(&mut self, wait: Wait) {
        (self.wait, self.since) = (wait, Instant::now());
    }
}

impl Patience {
    pub(super) fn new(limits: &Limits) -> Arc<Self> {
        Arc::new(Self {
            header_time: limits.header_time.value,
            send_time: limits.send_time.value,
            state: Mutex::new(State {
                wait: Wait::FirstRequest,
                since: Instant::now(),
                may_have_left_body: false,
            }),
        })
    }

    pub(super) fn begin_request(&self) {
        self.state.lock().wait = Wait::Nothing;
    }

    pub(super) fn end_request(&self, may_have_left_body: bool) {
        let mut state = self.state.lock();
        state.may_have_left_body = may_have_left_body;
        state.begin(Wait::NextRequest);
    }

    /// Whether the last request was perhaps not read to its end.
    pub(super) fn may_have_left_body(&self) -> bool {
        self.state.lock().may_have_left_body
    }

    /// It looks as often as the shortest wait lasts, so no deadline that is set meanwhile can pass unseen.
    pub(super) async fn run_out(&self) -> Wait {
        let shortest = self.header_time.min(self.send_time).min(KEEP_ALIVE);
        loop {
            let State { wait, since, .. } = *self.state.lock();
            let allowed = match wait {
                Wait::FirstRequest | Wait::RestOfHead => self.header_time,
                Wait::Reading => self.send_time,
                Wait::NextRequest => KEEP_ALIVE,
                Wait::Nothing => Duration::MAX,
            };
            let Some(left) = allowed.checked_sub(since.elapsed()) else { return wait };
            tokio::time::sleep(left.min(shortest)).await;
        }
    }

    fn note_read(&self) {
        let mut state = self.state.lock();
        if matches!(state.wait, Wait::FirstRequest | Wait::NextRequest) {
            state.begin(Wait::RestOfHead);
        }
    }

    fn note_write<T>(&self, outcome: Poll<T>) -> Poll<T> {
        let mut state = self.state.lock();
        match (state.wait, &outcome) {
            (Wait::Nothing, _) | (Wait::Reading, Poll::Pending) => {}
            (_, Poll::Pending) => state.begin(Wait::Reading),
            (_, Poll::Ready(_)) => state.begin(Wait::NextRequest),
        }
        outcome
    }
}

/// A stream that reports its progress.
pub(super) struct Watched {
    stream: TcpStream,
    patience: Arc<Patience>,
}

impl Watched {
    pub(super) fn new(stream: TcpStream, patience: Arc<Patience>) -> Self {
        Self { stream, patience }
    }

    pub(super) fn into_stream(self) -> TcpStream {
        self.stream
    }
}

impl AsyncRead for Watched {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut self.stream).poll_read(cx, buffer))?;
        self.patience.note_read();
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Watched {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let outcome = Pin::new(&mut self.stream).poll_write(cx, bytes);
        self.patience.note_write(outcome)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let outcome = Pin::new(&mut self.stream).poll_write_vectored(cx, slices);
        self.patience.note_write(outcome)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
