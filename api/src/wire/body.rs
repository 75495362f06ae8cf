use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::StreamExt;
use poem::http::header;
use poem::{Request, RequestBody};
use poem_openapi::registry::{MetaMediaType, MetaRequest, Registry};
use poem_openapi::{ApiExtractor, ApiExtractorType, ExtractParamOptions};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use tapete_application::kernel::limits::{Limit, Limits, Size};
use tapete_protocol::{Problem, ProblemCode};

use super::schema::{self, Direction};
use crate::Site;

/// A JSON body, or what is wrong with it. The handler reports that, since an unknown match comes first.
pub(crate) struct Body<T>(pub Result<T, Problem>);

impl<'a, T: DeserializeOwned + JsonSchema + Send> ApiExtractor<'a> for Body<T> {
    const TYPES: &'static [ApiExtractorType] = &[ApiExtractorType::RequestObject];

    type ParamType = ();
    type ParamRawType = ();

    fn register(registry: &mut Registry) {
        schema::register::<T>(registry, Direction::Request);
    }

    fn request_meta() -> Option<MetaRequest> {
        let content =
            vec![MetaMediaType { content_type: "application/json", schema: schema::reference::<T>() }];
        Some(MetaRequest { description: None, content, required: true })
    }

    async fn from_request(
        request: &'a Request,
        body: &mut RequestBody,
        _: ExtractParamOptions<()>,
    ) -> poem::Result<Self> {
        Ok(Self(match read_bytes(request, body.take()?, |limits| limits.body_size).await {
            Err(problem) => Err(problem),
            // Many tools send no body rather than an empty object.
            Ok(bytes) if bytes.is_empty() => read_json(b"{}"),
            Ok(bytes) if request.content_type().is_some_and(is_json) => read_json(&bytes),
            Ok(_) => Err(ProblemCode::UnsupportedMediaType.because("Content-Type must be application/json")),
        }))
    }
}

/// Tells the connection that its request's body was read to the end.
#[derive(Clone, Default)]
pub(crate) struct BodyReceipt(Arc<AtomicBool>);

impl BodyReceipt {
    pub(crate) fn is_signed(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub(super) async fn read_bytes(
    request: &Request,
    body: poem::Body,
    size: fn(&Limits) -> Limit<Size>,
) -> Result<Vec<u8>, Problem> {
    let limits = &Site::of(request)?.app.config().limits;
    let (size, time) = (size(limits), limits.body_time);
    let too_large = || ProblemCode::TooLarge.because(format!("the body is too large ({size})"));
    let declared =
        request.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    if declared > Some(size.value.bytes as u64) {
        return Err(too_large());
    }
    let read = async {
        let (mut chunks, mut bytes) = (pin!(body.into_bytes_stream()), Vec::new());
        while let Some(chunk) = chunks.next().await {
            let unread =
                |error| ProblemCode::InvalidRequest.because(format!("the body could not be read: {error}"));
            bytes.extend_from_slice(&chunk.map_err(unread)?);
            if bytes.len() > size.value.bytes {
                return Err(too_large());
            }
        }
        request.data::<BodyReceipt>().inspect(|receipt| receipt.0.store(true, Ordering::Relaxed));
        Ok(bytes)
    };
    let too_slow = |_| ProblemCode::TooSlow.because(format!("the body came too slowly ({time})"));
    tokio::time::timeout(time.value, read).await.map_err(too_slow)?
}

fn is_json(content_type: &str) -> bool {
    content_type
        .split(';')
        .next()
        .is_some_and(|essence| essence.trim().eq_ignore_ascii_case("application/json"))
}

/// A fault is reported with the path of its field.
pub(crate) fn read_json<T: DeserializeOwned>(json: &[u8]) -> Result<T, Problem> {
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    // Serde would also read a struct from an array of its fields.
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(ProblemCode::InvalidRequest.because("this is not a JSON object"));
    }
    serde_json::from_slice(json).map_err(|error| {
        // Tracking the path costs time, so it is done only on a second reading.
        let traced =
            serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_slice(json)).err();
        ProblemCode::InvalidRequest.because(match traced {
            _ if !error.is_data() => format!("this is not JSON: {error}"),
            Some(traced) if traced.path().iter().len() > 0 => traced.to_string(),
            _ => error.to_string(),
        })
    })
}
