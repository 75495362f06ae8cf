//! A WebSocket on a bare TCP stream. Tungstenite reads it and keeps the protocol. Text goes out from the buffer
//! that it was serialised into, so a socket holds no write buffer.

use std::io::{self, ErrorKind, Read, Write};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use serde::Serialize;
use tapete_application::kernel::limits::{Limits, Occupant};
use tokio::io::{AsyncRead, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tungstenite::Message;
use tungstenite::error::{CapacityError, ProtocolError};
use tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tungstenite::protocol::frame::{CloseFrame, Frame, FrameHeader};
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};

use super::compression::{Relabeller, inflate};
use crate::wire::Outgoing;

/// The default is 128 KiB.
const READ_BUFFER_BYTES: usize = 256;
const USUAL_FRAME_BYTES: usize = 256;
const LONGEST_HEADER_BYTES: usize = 10;
const LINGER: Duration = Duration::from_secs(1);

pub(crate) struct Link {
    stream: TcpStream,
    protocol: WebSocketContext,
    /// A client that reads nothing for this long is gone.
    patience: Duration,
    /// What was wrong with the last frame.
    fault: Option<CloseCode>,
    /// Only where compression has been agreed.
    relabeller: Option<Box<Relabeller>>,
    _place: Option<Occupant>,
}

/// A text frame, ready for the wire.
pub(super) struct Packet {
    bytes: Vec<u8>,
    start: usize,
}

impl Packet {
    pub(super) fn of(frame: &impl Serialize) -> io::Result<Self> {
        let mut bytes = Vec::with_capacity(USUAL_FRAME_BYTES);
        bytes.resize(LONGEST_HEADER_BYTES, 0);
        serde_json::to_writer(&mut bytes, frame)?;
        Self::framed(bytes, false)
    }

    pub(super) fn of_parts(outgoing: Outgoing, may_deflate: bool) -> io::Result<Self> {
        let mut bytes = Vec::with_capacity(LONGEST_HEADER_BYTES + outgoing.bytes());
        bytes.resize(LONGEST_HEADER_BYTES, 0);
        let is_deflated = may_deflate && outgoing.is_worth_deflating();
        if is_deflated {
            outgoing.write_blocks(&mut bytes);
            // An empty block, less the four bytes that the reader adds.
            bytes.push(0);
        } else {
            outgoing.for_each_text(|text| bytes.extend_from_slice(text.as_bytes()));
        }
        Self::framed(bytes, is_deflated)
    }

    fn framed(mut bytes: Vec<u8>, is_deflated: bool) -> io::Result<Self> {
        let length = (bytes.len() - LONGEST_HEADER_BYTES) as u64;
        let header =
            FrameHeader { opcode: OpCode::Data(Data::Text), rsv1: is_deflated, ..FrameHeader::default() };
        let start = LONGEST_HEADER_BYTES - header.len(length);
        header.format(length, &mut &mut bytes[start..]).map_err(io::Error::other)?;
        Ok(Self { bytes, start })
    }
}

impl Link {
    /// `unread` is what came behind the handshake.
    pub(crate) fn new(
        stream: TcpStream,
        mut unread: Vec<u8>,
        may_deflate: bool,
        place: Option<Occupant>,
        limits: &Limits,
    ) -> Self {
        let mut relabeller = may_deflate.then(Box::<Relabeller>::default);
        relabeller.iter_mut().for_each(|it| it.pass(&mut unread));
        // A frame between the limit and this gets a problem in reply. One beyond it ends the connection unread.
        let largest = Some(limits.frame_size.value.bytes.saturating_mul(4));
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(largest)
            .max_frame_size(largest);
        let protocol = WebSocketContext::from_partially_read(unread, Role::Server, Some(config));
        Self { stream, protocol, patience: limits.send_time.value, fault: None, relabeller, _place: place }
    }

    pub(super) fn may_deflate(&self) -> bool {
        self.relabeller.is_some()
    }

    /// After a ping, [`Link::answer_ping`] comes next. Dropping the future loses nothing.
    pub(super) async fn receive(&mut self) -> io::Result<Message> {
        std::future::poll_fn(|cx| {
            match self.protocol.read(&mut Polled(&mut self.stream, cx, self.relabeller.as_deref_mut())) {
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Poll::Pending,
                outcome => {
                    let outcome = outcome.and_then(|message| self.inflated(message));
                    self.fault = outcome.as_ref().err().and_then(close_code);
                    Poll::Ready(outcome.map_err(io::Error::other))
                }
            }
        })
        .await
    }

    fn inflated(&mut self, message: Message) -> tungstenite::Result<Message> {
        let Message::Binary(bytes) = &message else { return Ok(message) };
        if !self.relabeller.as_mut().is_some_and(|it| it.was_text()) {
            return Ok(message);
        }
        let max_size = self.protocol.get_config().max_message_size.unwrap_or_default();
        match inflate(bytes, max_size).map_err(|error| tungstenite::Error::Utf8(error.to_string()))? {
            text if text.len() > max_size => {
                Err(CapacityError::MessageTooLong { size: text.len(), max_size }.into())
            }
            text => Ok(Message::Text(text.try_into()?)),
        }
    }

    pub(super) async fn send(&mut self, packet: Packet) -> io::Result<()> {
        self.write(&packet.bytes[packet.start..]).await
    }

    pub(super) async fn answer_ping(&mut self) -> io::Result<()> {
        let mut pong = io::Cursor::new(Vec::new());
        self.protocol.flush(&mut pong).map_err(io::Error::other)?;
        self.write(pong.get_ref()).await
    }

    /// Begins the closing handshake, or answers the client's.
    pub(super) async fn close(&mut self) -> io::Result<()> {
        let mut farewell = io::Cursor::new(Vec::new());
        // The end of that handshake is reported as an error.
        _ = self.protocol.close(&mut farewell, None);
        self.write(farewell.get_ref()).await
    }

    /// After a frame that breaks the protocol, says why the connection ends.
    pub(super) async fn close_if_at_fault(&mut self) -> io::Result<()> {
        let Some(code) = self.fault else { return Ok(()) };
        let mut farewell = Vec::new();
        Frame::close(Some(CloseFrame { code, reason: "".into() }))
            .format(&mut farewell)
            .map_err(io::Error::other)?;
        self.write(&farewell).await?;
        // Closing while the frame is still arriving would reset the connection, and lose the reason.
        self.stream.shutdown().await?;
        tokio::time::timeout(LINGER, tokio::io::copy(&mut self.stream, &mut tokio::io::sink()))
            .await?
            .map(drop)
    }

    async fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let rest = match self.stream.try_write(bytes) {
            Ok(written) if written == bytes.len() => return Ok(()),
            Ok(written) => &bytes[written..],
            Err(error) if error.kind() == ErrorKind::WouldBlock => bytes,
            Err(error) => return Err(error),
        };
        // Boxed, or every socket would hold room for a timer.
        Box::pin(tokio::time::timeout(self.patience, self.stream.write_all(rest))).await?
    }
}

fn close_code(error: &tungstenite::Error) -> Option<CloseCode> {
    match error {
        tungstenite::Error::Capacity(_) => Some(CloseCode::Size),
        tungstenite::Error::Utf8(_) => Some(CloseCode::Invalid),
        tungstenite::Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        tungstenite::Error::Protocol(_) => Some(CloseCode::Protocol),
        _ => None,
    }
}

/// The stream as tungstenite reads it.
struct Polled<'a, 'task>(&'a mut TcpStream, &'a mut Context<'task>, Option<&'a mut Relabeller>);

impl Read for Polled<'_, '_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(bytes);
        match Pin::new(&mut *self.0).poll_read(self.1, &mut buffer) {
            Poll::Ready(outcome) => {
                self.2.iter_mut().for_each(|relabeller| relabeller.pass(buffer.filled_mut()));
                outcome.map(|()| buffer.filled().len())
            }
            Poll::Pending => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

/// Tungstenite keeps what it cannot write, until [`Link::answer_ping`] or [`Link::close`] collects it.
impl Write for Polled<'_, '_> {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(ErrorKind::WouldBlock.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
