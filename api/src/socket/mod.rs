//! One WebSocket's conversation.

mod compression;
mod frames;
mod handshake;
mod link;

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;

pub(crate) use frames::{ClientFrame, ServerFrame};
pub(crate) use handshake::Upgrade;
pub(crate) use link::Link;
use link::Packet;
use tapete_application::App;
use tapete_application::kernel::dispatch_here;
use tapete_application::matches::{Feed, UnseenMove, Update, WatchTerms};
use tapete_domain::MatchId;
use tapete_protocol::{Problem, ProblemCode};
use tokio::time::Instant;
use tungstenite::Message;

use crate::HEARTBEAT;
use crate::wire::read_json;

pub(crate) struct Conversation {
    app: Arc<App>,
    feed: Feed,
    link: Link,
    is_first_frame: bool,
}

impl Conversation {
    pub(crate) fn start(app: Arc<App>, feed: Feed, link: Link) {
        let mut conversation = Self { app, feed, link, is_first_frame: true };
        tokio::spawn(async move {
            _ = match conversation.run().await {
                Ok(()) => conversation.link.close().await,
                // Boxed, or every socket would hold room for it.
                Err(_) => Box::pin(conversation.link.close_if_at_fault()).await,
            };
        });
    }

    async fn run(&mut self) -> io::Result<()> {
        let mut heartbeat = pin!(tokio::time::sleep(HEARTBEAT));
        loop {
            let step = tokio::select! {
                // What a frame caused is sent before the next frame is read.
                biased;
                step = next_update(&mut self.feed, self.link.may_deflate()) => step?,
                message = self.link.receive() => Step::Hear(message?),
                () = &mut heartbeat => {
                    heartbeat.as_mut().reset(Instant::now() + HEARTBEAT);
                    match self.check_door() {
                        Ok(()) => Step::Send(Packet::of(&ServerFrame::Heartbeat {})?),
                        Err(problem) => Step::Dismiss(Packet::of(&ServerFrame::Problem { r#ref: None, problem: &problem })?),
                    }
                }
            };
            match step {
                Step::Send(packet) => {
                    let_others_catch_up().await;
                    self.link.send(packet).await?;
                }
                Step::Hear(Message::Text(text)) => {
                    let_others_catch_up().await;
                    // Boxed, or every idle socket would hold room for a command.
                    Box::pin(self.answer(&text)).await?;
                    if self.check_door().is_err() {
                        return Ok(());
                    }
                }
                Step::Hear(Message::Binary(_)) => {
                    let problem = &ProblemCode::UnsupportedMediaType.because("frames must be text");
                    self.link.send(Packet::of(&ServerFrame::Problem { r#ref: None, problem })?).await?;
                }
                Step::Hear(Message::Ping(_)) => self.link.answer_ping().await?,
                Step::Hear(Message::Pong(_) | Message::Frame(_)) => {}
                Step::Dismiss(packet) => return self.link.send(packet).await,
                Step::Hear(Message::Close(_)) | Step::End => return Ok(()),
            }
        }
    }

    /// On a closed server a stranger has one frame, and until the first heartbeat, to say who they are.
    fn check_door(&self) -> Result<(), Problem> {
        self.app.players.check_door(self.feed.caller())
    }

    async fn answer(&mut self, text: &str) -> io::Result<()> {
        let limit = self.app.config().limits.frame_size;
        let frame = if text.len() > limit.value.bytes {
            Err(ProblemCode::TooLarge.because(format!("the frame is too large ({limit})")))
        } else {
            read_json::<ClientFrame>(text.as_bytes())
        };
        let r#ref = frame.as_ref().map_or_else(|_| frames::salvage_ref(text), ClientFrame::reference);
        let outcome = match frame {
            Ok(frame) => self.carry_out(frame).await,
            Err(problem) => Err(problem),
        };
        let reply = match (outcome, r#ref) {
            (Ok(_), None) => return Ok(()),
            (Ok(version), Some(r#ref)) => Packet::of(&ServerFrame::Done { r#ref, version }),
            (Err(problem), _) => Packet::of(&ServerFrame::Problem { r#ref, problem: &problem }),
        };
        self.link.send(reply?).await
    }

    /// Gives the match's version after a move.
    async fn carry_out(&mut self, frame: ClientFrame) -> Result<Option<u32>, Problem> {
        let id_of = |text: String| text.parse::<MatchId>().map_err(|_| Problem::no_such_match());
        let tournament_of = |text: String| text.parse().map_err(|_| Problem::no_such_tournament());
        let mut version = None;
        if !matches!(frame, ClientFrame::Hello { .. }) {
            self.check_door()?;
        }
        match frame {
            ClientFrame::Hello { token, .. } if self.is_first_frame => self.feed.sign_in(&token).await?,
            ClientFrame::Hello { .. } => {
                return Err(ProblemCode::InvalidRequest.because("hello must be the first frame"));
            }
            ClientFrame::Watch { r#match, seat, presence, attend, patches, .. } => {
                let [has_presence, attends, wants_patches] =
                    [presence, attend, patches].map(Option::unwrap_or_default);
                self.feed
                    .watch(id_of(r#match)?, WatchTerms { seat, has_presence, attends, wants_patches })
                    .await?;
            }
            ClientFrame::Unwatch { r#match, .. } => self.feed.unwatch(id_of(r#match)?),
            ClientFrame::WatchMine { patches, .. } => {
                self.feed.watch_mine(patches.unwrap_or_default()).await?
            }
            ClientFrame::WatchLobby { .. } => self.app.matchmaking.watch_lobby(&self.feed),
            ClientFrame::UnwatchLobby { .. } => self.app.matchmaking.unwatch_lobby(&self.feed),
            ClientFrame::WatchTournament { tournament, .. } => {
                self.app.tournaments.watch(&mut self.feed, tournament_of(tournament)?).await?;
            }
            ClientFrame::UnwatchTournament { tournament, .. } => {
                self.app.tournaments.unwatch(&mut self.feed, tournament_of(tournament)?);
            }
            ClientFrame::Visibility { hidden, .. } => self.feed.set_hidden(hidden),
            ClientFrame::Ping { .. } => {}
            ClientFrame::Move { r#match, prompt, r#move: chosen, .. } => {
                let command = UnseenMove { id: id_of(r#match)?, prompt, chosen };
                // A frame is always seen through, even if its sender hangs up.
                version = Some(dispatch_here(&self.app.matches, self.feed.caller(), command).await?);
            }
        }
        self.is_first_frame = false;
        Ok(version)
    }
}

/// Goes to the back of the queue, so that busy sockets take each step together, while its code is in the CPU's
/// cache. Tokio's `yield_now` would wait for a look at the network too.
async fn let_others_catch_up() {
    let mut has_waited = false;
    std::future::poll_fn(|cx| {
        if std::mem::replace(&mut has_waited, true) {
            return Poll::Ready(());
        }
        cx.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

enum Step {
    Send(Packet),
    Hear(Message),
    /// The socket's last frame.
    Dismiss(Packet),
    End,
}

/// Serialised here, as an update is large and would sit in every socket's future.
async fn next_update(feed: &mut Feed, may_deflate: bool) -> io::Result<Step> {
    let Some(update) = feed.next().await else { return Ok(Step::End) };
    let packet = frames::packet(&update, may_deflate)?;
    Ok(if let Update::Dismissal(_) = update { Step::Dismiss(packet) } else { Step::Send(packet) })
}
