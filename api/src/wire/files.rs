//! Bodies and replies that are files.

use poem::http::header;
use poem::{IntoResponse, Request, RequestBody, Response};
use poem_openapi::registry::{MetaMediaType, MetaRequest, MetaResponse, MetaResponses, Registry};
use poem_openapi::types::{Binary, Type};
use poem_openapi::{ApiExtractor, ApiExtractorType, ApiResponse, ExtractParamOptions};
use tapete_protocol::{Problem, ProblemCode};

use super::body::read_bytes;

/// A file sent as the whole body, under any content type; or what is wrong with it.
pub(crate) struct Upload(pub Result<Vec<u8>, Problem>);

impl<'a> ApiExtractor<'a> for Upload {
    const TYPES: &'static [ApiExtractorType] = &[ApiExtractorType::RequestObject];

    type ParamType = ();
    type ParamRawType = ();

    fn request_meta() -> Option<MetaRequest> {
        let schema = Binary::<Vec<u8>>::schema_ref();
        let content = vec![MetaMediaType { content_type: "application/octet-stream", schema }];
        Some(MetaRequest {
            description: Some("The file itself, of up to 1 MiB by default."),
            content,
            required: true,
        })
    }

    async fn from_request(
        request: &'a Request,
        body: &mut RequestBody,
        _: ExtractParamOptions<()>,
    ) -> poem::Result<Self> {
        let bytes = read_bytes(request, body.take()?, |limits| limits.upload_size).await;
        Ok(Self(match request.content_type() {
            Some(kind) if kind.starts_with("multipart/") => {
                Err(ProblemCode::UnsupportedMediaType
                    .because("send the file itself as the body, not in a form"))
            }
            _ => bytes,
        }))
    }
}

/// A spreadsheet to download.
pub(crate) struct Csv {
    file_name: String,
    bytes: Vec<u8>,
}

impl Csv {
    pub(crate) fn new(file_name: String, sheet: csv::Result<Vec<u8>>) -> Result<Self, Problem> {
        Ok(Self { file_name, bytes: sheet.map_err(Problem::internal)? })
    }
}

impl IntoResponse for Csv {
    fn into_response(self) -> Response {
        Response::builder()
            .content_type("text/csv; charset=utf-8")
            .header(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}\"", self.file_name))
            .header(header::CACHE_CONTROL, "no-store")
            .body(self.bytes)
    }
}

impl ApiResponse for Csv {
    fn meta() -> MetaResponses {
        let content = vec![MetaMediaType { content_type: "text/csv", schema: String::schema_ref() }];
        let description = "UTF-8 with a byte-order mark. In Spanish, semicolons separate the cells.";
        let response =
            MetaResponse { description, status: Some(200), status_range: None, content, headers: Vec::new() };
        MetaResponses { responses: vec![response] }
    }

    fn register(_: &mut Registry) {}
}
