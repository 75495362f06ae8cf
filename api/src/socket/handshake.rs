//! The HTTP request that opens a socket, and its reply.

use std::sync::Arc;

use parking_lot::Mutex;
use poem::http::{HeaderMap, HeaderName, StatusCode, Version, header};
use poem::{IntoResponse, Request, Response};
use poem_openapi::ApiResponse;
use poem_openapi::registry::{MetaResponse, MetaResponses, Registry};
use tapete_application::matches::Feed;
use tapete_protocol::{Problem, ProblemCode};
use tungstenite::handshake::derive_accept_key;

use super::compression;
use crate::{Site, access};

/// A request to open a socket that has been granted.
pub(crate) struct Upgrade {
    accept_key: String,
    grant: Grant,
}

pub(crate) struct Grant {
    pub feed: Feed,
    pub may_deflate: bool,
}

/// Travels with the reply to the connection, which becomes the socket.
#[derive(Clone)]
struct Handover(Arc<Mutex<Option<Grant>>>);

impl Upgrade {
    pub(crate) fn grant(
        request: &Request,
        feed: impl FnOnce() -> Result<Feed, Problem>,
    ) -> Result<Self, Problem> {
        let (headers, site) = (request.headers(), Site::of(request)?);
        // Browsers apply no CORS to a socket. Programs send no origin, or the server's own.
        if headers.contains_key(header::ORIGIN)
            && !site.is_own_page(request)
            && site.origins.admit(request).is_none()
        {
            return Err(access::foreign_origin());
        }
        let is_handshake = request.version() == Version::HTTP_11
            && lists(headers, header::CONNECTION, "upgrade")
            && lists(headers, header::UPGRADE, "websocket")
            && lists(headers, header::SEC_WEBSOCKET_VERSION, "13");
        let key = headers.get(header::SEC_WEBSOCKET_KEY).filter(|_| is_handshake).ok_or_else(|| {
            ProblemCode::InvalidRequest
                .because("this is no WebSocket handshake; a proxy must use HTTP/1.1 and pass Upgrade on")
        })?;
        let grant = Grant { feed: feed()?, may_deflate: compression::is_offered(headers) };
        Ok(Self { accept_key: derive_accept_key(key.as_bytes()), grant })
    }

    /// Of the socket that this reply opens, if it opens one.
    pub(crate) fn take_grant(response: &Response) -> Option<Grant> {
        response.data::<Handover>()?.0.lock().take()
    }
}

fn lists(headers: &HeaderMap, name: HeaderName, wanted: &str) -> bool {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|item| item.trim().eq_ignore_ascii_case(wanted))
}

impl IntoResponse for Upgrade {
    fn into_response(self) -> Response {
        let terms = self.grant.may_deflate.then_some(compression::TERMS).into_iter();
        terms
            .fold(Response::builder(), |reply, terms| reply.header(header::SEC_WEBSOCKET_EXTENSIONS, terms))
            .status(StatusCode::SWITCHING_PROTOCOLS)
            .header(header::CONNECTION, "upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_ACCEPT, self.accept_key)
            .extension(Handover(Arc::new(Mutex::new(Some(self.grant)))))
            .finish()
    }
}

impl ApiResponse for Upgrade {
    fn meta() -> MetaResponses {
        let response = MetaResponse {
            description: "The connection is now a WebSocket.",
            status: Some(101),
            status_range: None,
            content: Vec::new(),
            headers: Vec::new(),
        };
        MetaResponses { responses: vec![response] }
    }

    fn register(_: &mut Registry) {}
}
