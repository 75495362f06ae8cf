//! Lets plain serde types be poem-openapi's parameters, bodies and replies, so that none is written twice.

mod body;
mod events;
mod files;
mod gzip;
mod identity;
mod outgoing;
mod param;
mod refused;
mod reply;
pub(crate) mod schema;

pub(crate) use body::{Body, BodyReceipt, read_json};
pub(crate) use events::{Events, LobbyEvents, TournamentEvents};
pub(crate) use files::{Csv, Upload};
pub(crate) use gzip::{compress_if_it_pays, takes_gzip};
pub(crate) use identity::{Anyone, Moderator, SignedIn, bearer_token};
pub(crate) use outgoing::Outgoing;
pub(crate) use param::{Param, optional, required};
pub(crate) use refused::Refused;
pub(crate) use reply::{Created, Json, WithCookie};

pub(crate) type Answer<T> = Result<T, Refused>;
