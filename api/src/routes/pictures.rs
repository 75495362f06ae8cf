use std::sync::Arc;

use hyper::body::Bytes;
use poem::http::header;
use poem::web::Data;
use poem::{IntoResponse, Response};
use poem_openapi::param::Path;
use poem_openapi::registry::{MetaMediaType, MetaResponse, MetaResponses, Registry};
use poem_openapi::types::{Binary, Type};
use poem_openapi::{ApiResponse, OpenApi};
use tapete_application::quizzes::AddPicture;
use tapete_protocol::StoredPicture;

use super::Tag;
use crate::bulk::BulkTurn;
use crate::wire::{Answer, Anyone, Created, Json, SignedIn, Upload};

pub(super) struct Routes;

#[OpenApi(tag = "Tag::Banks")]
impl Routes {
    /// Upload a picture for a question
    ///
    /// A JPEG or PNG of up to 16 megapixels. It is drawn anew, at most 1280 pixels a side and with no metadata. The
    /// same picture gets the same id. It is deleted after seven days, unless one of the caller's banks has it.
    #[oai(path = "/pictures", method = "post", operation_id = "add_picture")]
    async fn add(
        &self,
        who: SignedIn,
        file: Upload,
        turn: Data<&BulkTurn>,
    ) -> Answer<Created<StoredPicture>> {
        Ok(Json(turn.outlast(who.app.dispatch(&who.caller, AddPicture { bytes: file.0? })).await?))
    }

    /// Get a question's picture
    ///
    /// It needs no token, unless the server is closed. Only its owner knows its id until its question is asked.
    #[oai(path = "/pictures/:id", method = "get", operation_id = "get_picture")]
    async fn get(
        &self,
        who: Anyone,
        /// As a question gives it.
        id: Path<String>,
    ) -> Answer<Image> {
        Ok(Image(who.app.banks.picture(&id.0).await?))
    }
}

const TYPES: [&str; 2] = ["image/jpeg", "image/png"];

struct Image(Arc<[u8]>);

impl IntoResponse for Image {
    fn into_response(self) -> Response {
        Response::builder()
            .content_type(TYPES[usize::from(self.0.starts_with(b"\x89PNG"))])
            .header(header::CACHE_CONTROL, "private, max-age=3600, immutable")
            .body(Bytes::from_owner(self.0))
    }
}

impl ApiResponse for Image {
    fn meta() -> MetaResponses {
        let media = |content_type| MetaMediaType { content_type, schema: Binary::<Vec<u8>>::schema_ref() };
        let (description, content) = ("The picture, of up to 512 KiB.", TYPES.map(media).into());
        let response =
            MetaResponse { description, status: Some(200), status_range: None, content, headers: Vec::new() };
        MetaResponses { responses: vec![response] }
    }

    fn register(_: &mut Registry) {}
}
