//! On a closed server, turns away whoever has no token. It stands before every route, so a new one is closed too.

use poem::Request;
use poem::http::Method;
use tapete_protocol::{Access, Problem};

use crate::wire::bearer_token;
use crate::{API_PREFIX, Site, pages};

/// What a stranger may ask of the API. A browser's socket can give its token only in a frame, and is refused there.
const WAYS_IN: [(Method, &str); 7] = [
    (Method::GET, "/server"),
    (Method::POST, "/players"),
    (Method::POST, "/sessions"),
    (Method::POST, "/sessions/restore"),
    (Method::POST, "/sessions/transfer"),
    (Method::POST, "/sessions/transfer/preview"),
    (Method::GET, "/socket"),
];

/// The caller is left in the request's data, so that its route need not identify them again.
pub(crate) async fn admit(site: &Site, request: &mut Request) -> Result<(), Problem> {
    if site.info.access == Access::Open || is_for_strangers(request) {
        return Ok(());
    }
    let caller = site.app.players.identify(bearer_token(request)?, site.client(request)).await?;
    site.app.players.check_door(&caller)?;
    request.set_data(caller);
    Ok(())
}

fn is_for_strangers(request: &Request) -> bool {
    let method = if request.method() == Method::HEAD { &Method::GET } else { request.method() };
    match request.uri().path().strip_prefix(API_PREFIX) {
        Some(path) => WAYS_IN.iter().any(|way| (&way.0, way.1) == (method, path)),
        None => method == Method::GET && pages::is_for_strangers(request.uri().path()),
    }
}
