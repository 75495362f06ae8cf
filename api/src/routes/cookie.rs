//! Keeps a browser's token where Safari does not clear it after seven days. The cookie signs no request in: only
//! the server's own pages can ask for the token back.

use std::sync::Arc;

use poem::Request;
use poem::http::header;
use poem::web::Data;
use poem_openapi::OpenApi;
use tapete_protocol::{Credentials, Player, Problem, ProblemCode};

use super::Tag;
use crate::wire::{Answer, Anyone, Json, SignedIn, WithCookie, bearer_token};
use crate::{API_PREFIX, Site};

/// The longest that browsers allow.
const LIFE_IN_SECONDS: u32 = 400 * 24 * 3600;

/// Each store has its own, so a server that is started on the wrong one replaces nothing.
fn cookie_name(site: &Site) -> String {
    format!("tapete_{}", site.info.store_id)
}

fn require_own_page(site: &Site, request: &Request) -> Result<(), Problem> {
    let refusal = || ProblemCode::Forbidden.because("only this server's own pages may use its cookie");
    site.is_own_page(request).then_some(()).ok_or_else(refusal)
}

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Accounts")]
impl Routes {
    /// Keep the token in a cookie
    ///
    /// For the server's own web client. The cookie lasts 400 days, and is sent only to `POST /sessions/restore`.
    #[oai(path = "/me/cookie", method = "put", operation_id = "keep_in_cookie")]
    async fn keep(
        &self,
        who: SignedIn,
        site: Data<&Arc<Site>>,
        request: &Request,
    ) -> Answer<WithCookie<Player>> {
        require_own_page(&site, request)?;
        let (name, token) = (cookie_name(&site), bearer_token(request)?.unwrap_or_default());
        let is_secure = request.header(header::ORIGIN).is_some_and(|origin| origin.starts_with("https:"));
        let cookie = format!(
            "{name}={token}; Path={API_PREFIX}/sessions/restore; Max-Age={LIFE_IN_SECONDS}; HttpOnly; SameSite=Strict{}",
            if is_secure { "; Secure" } else { "" }
        );
        Ok(WithCookie(Json(who.caller.player()?.clone()), cookie))
    }

    /// Get the token back from the cookie
    ///
    /// For the server's own web client, when the browser has cleared its storage. With no cookie, or a token that is
    /// void, `not_found`.
    #[oai(path = "/sessions/restore", method = "post", operation_id = "restore_from_cookie")]
    async fn restore(
        &self,
        who: Anyone,
        site: Data<&Arc<Site>>,
        request: &Request,
    ) -> Answer<Json<Credentials>> {
        require_own_page(&site, request)?;
        let none = || ProblemCode::NotFound.because("this browser has no cookie with a token of this store");
        let lines = request.headers().get_all(header::COOKIE).into_iter();
        // Other sites on this host may have cookies that are not ASCII.
        let cookies =
            lines.map(|line| String::from_utf8_lossy(line.as_bytes())).collect::<Vec<_>>().join(";");
        let name = cookie_name(&site) + "=";
        let token =
            cookies.split(';').find_map(|cookie| cookie.trim().strip_prefix(&name)).ok_or_else(none)?;
        match who.app.players.identify(Some(token), None).await {
            Err(problem) if problem.code == ProblemCode::Unauthorized => Err(none().into()),
            caller => Ok(Json(Credentials { player: caller?.player()?.clone(), token: token.into() })),
        }
    }
}
