use poem::http::{StatusCode, header};
use poem::{IntoResponse, Response};
use poem_openapi::ApiResponse;
use poem_openapi::registry::{MetaMediaType, MetaResponse, MetaResponses, Registry};
use schemars::JsonSchema;
use serde::Serialize;
use tapete_protocol::ProblemCode;

use super::Refused;
use super::schema::{self, Direction};

/// Serialised straight to bytes.
pub(crate) struct Json<T, const STATUS: u16 = 200>(pub T);

pub(crate) type Created<T> = Json<T, 201>;

impl<T: Serialize + Send, const STATUS: u16> IntoResponse for Json<T, STATUS> {
    fn into_response(self) -> Response {
        match serde_json::to_vec(&self.0) {
            Ok(json) => Response::builder()
                .status(StatusCode::from_u16(STATUS).unwrap_or_default())
                .content_type("application/json")
                .header(header::CACHE_CONTROL, "no-store")
                .body(json),
            Err(error) => Refused(ProblemCode::Internal.because(error.to_string())).into_response(),
        }
    }
}

impl<T: JsonSchema, const STATUS: u16> ApiResponse for Json<T, STATUS> {
    fn meta() -> MetaResponses {
        describe::<T>(STATUS, if STATUS == 201 { "Created." } else { "Done." }, "application/json")
    }

    fn register(registry: &mut Registry) {
        schema::register::<T>(registry, Direction::Reply);
    }
}

/// With the text of a `Set-Cookie` header.
pub(crate) struct WithCookie<T>(pub Json<T>, pub String);

impl<T: Serialize + Send> IntoResponse for WithCookie<T> {
    fn into_response(self) -> Response {
        self.0.with_header(header::SET_COOKIE, self.1).into_response()
    }
}

impl<T: JsonSchema> ApiResponse for WithCookie<T> {
    fn meta() -> MetaResponses {
        Json::<T>::meta()
    }

    fn register(registry: &mut Registry) {
        Json::<T>::register(registry);
    }
}

pub(super) fn describe<T: JsonSchema>(
    status: u16,
    description: &'static str,
    content_type: &'static str,
) -> MetaResponses {
    let content = vec![MetaMediaType { content_type, schema: schema::reference::<T>() }];
    let response =
        MetaResponse { description, status: Some(status), status_range: None, content, headers: Vec::new() };
    MetaResponses { responses: vec![response] }
}
