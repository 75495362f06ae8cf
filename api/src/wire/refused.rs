use poem::error::ResponseError;
use poem::http::{StatusCode, header};
use poem::{IntoResponse, Response};
use poem_openapi::ApiResponse;
use poem_openapi::registry::{MetaResponses, Registry};
use tapete_protocol::{Problem, ProblemCode};

use super::schema::{self, Direction};

const CONTENT_TYPE: &str = "application/problem+json";

/// A problem on its way to the client.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct Refused(#[from] pub Problem);

impl ResponseError for Refused {
    fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn as_response(&self) -> Response {
        let mut response = Response::builder().status(self.status()).content_type(CONTENT_TYPE);
        if let Some(seconds) = self.0.retry_after {
            response = response.header(header::RETRY_AFTER, seconds);
        }
        if self.0.code == ProblemCode::Unauthorized {
            response = response.header(header::WWW_AUTHENTICATE, "Bearer");
        }
        response.body(serde_json::to_vec(&self.0).unwrap_or_default())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        self.as_response()
    }
}

/// Poem's own errors are plain text until they pass through here.
impl From<poem::Error> for Refused {
    fn from(error: poem::Error) -> Self {
        error.downcast::<Self>().unwrap_or_else(|error| {
            Self(match error.status() {
                StatusCode::NOT_FOUND => ProblemCode::NotFound.because("there is nothing at that path"),
                StatusCode::METHOD_NOT_ALLOWED => {
                    ProblemCode::MethodNotAllowed.because("that path does not take this method")
                }
                status if status.is_client_error() => ProblemCode::InvalidRequest.because(error.to_string()),
                _ => ProblemCode::Internal.because(error.to_string()),
            })
        })
    }
}

impl ApiResponse for Refused {
    /// `spec` lists each operation's problems.
    fn meta() -> MetaResponses {
        MetaResponses { responses: Vec::new() }
    }

    fn register(registry: &mut Registry) {
        schema::register::<Problem>(registry, Direction::Reply);
    }
}
