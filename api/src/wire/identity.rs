use std::sync::Arc;

use futures_util::future::BoxFuture;
use poem::http::header;
use poem::{Request, RequestBody};
use poem_openapi::registry::{MetaSecurityScheme, Registry};
use poem_openapi::{ApiExtractor, ApiExtractorType, ExtractParamOptions};
use tapete_application::App;
use tapete_application::kernel::Caller;
use tapete_protocol::{Problem, ProblemCode};

use super::Refused;
use crate::Site;

const SCHEME: &str = "token";

/// Who is calling, and the application that they call. As a handler's first argument, it makes 401 the
/// first check.
pub(crate) struct Identified<const NEEDS: u8> {
    pub app: Arc<App>,
    pub caller: Caller,
}

const NOTHING: u8 = 0;
const TOKEN: u8 = 1;
const ROLE: u8 = 2;

/// A player, or with no token a spectator.
pub(crate) type Anyone = Identified<NOTHING>;
/// A player.
pub(crate) type SignedIn = Identified<TOKEN>;
/// Anyone else is refused before they can learn whether what they name exists.
pub(crate) type Moderator = Identified<ROLE>;

impl<'a, const NEEDS: u8> ApiExtractor<'a> for Identified<NEEDS> {
    const TYPES: &'static [ApiExtractorType] = &[ApiExtractorType::SecurityScheme];

    type ParamType = ();
    type ParamRawType = ();

    fn register(registry: &mut Registry) {
        let scheme = MetaSecurityScheme {
            ty: "http",
            description: Some("A token from `POST /players`, `POST /sessions` or `POST /me/tokens`."),
            scheme: Some("bearer"),
            name: None,
            key_in: None,
            bearer_format: None,
            flows: None,
            openid_connect_url: None,
        };
        registry.create_security_scheme(SCHEME, scheme);
    }

    fn security_schemes() -> Vec<&'static str> {
        vec![SCHEME]
    }

    fn has_security_fallback() -> bool {
        NEEDS == NOTHING
    }

    async fn from_request(
        request: &'a Request,
        _: &mut RequestBody,
        _: ExtractParamOptions<()>,
    ) -> poem::Result<Self> {
        let (app, caller) = identify(request, NEEDS).await.map_err(Refused)?;
        Ok(Self { app, caller })
    }
}

/// Boxed, so that every route's future need not have a copy of it.
fn identify(request: &Request, needs: u8) -> BoxFuture<'_, Result<(Arc<App>, Caller), Problem>> {
    Box::pin(async move {
        let site = Site::of(request)?;
        let caller = match request.data::<Caller>() {
            Some(admitted) => admitted.clone(),
            None => site.app.players.identify(bearer_token(request)?, site.client(request)).await?,
        };
        if needs >= TOKEN {
            caller.player()?;
        }
        if needs == ROLE {
            site.app.moderation.check_role(&caller).await?;
        }
        Ok((site.app.clone(), caller))
    })
}

pub(crate) fn bearer_token(request: &Request) -> Result<Option<&str>, Problem> {
    let Some(value) = request.headers().get(header::AUTHORIZATION) else { return Ok(None) };
    match value.to_str().ok().and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        _ => Err(ProblemCode::Unauthorized.because("Authorization must be `Bearer TOKEN`")),
    }
}
