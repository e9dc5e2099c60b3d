//! Uploading and fetching a room's pictures, for its members only.

use super::Admitted;
use crate::{
    doorman::Pass,
    pictures::Hash,
    rooms::Rooms,
    store::RoomId,
    task::{Event, restarting},
};
use axum::{
    Json,
    body::HttpBody,
    extract::{Path, Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use baize_online::{Closed, Token, Why, limits};
use std::sync::Arc;
use tokio::sync::oneshot;
use tower_http::services::ServeFile;

pub(super) struct Refused(StatusCode, Closed);

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}

impl From<Closed> for Refused {
    fn from(closed: Closed) -> Self {
        let status = match closed.why {
            Why::BadToken => StatusCode::UNAUTHORIZED,
            Why::Full => StatusCode::TOO_MANY_REQUESTS,
            Why::Restarting => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        Self(status, closed)
    }
}

fn refused(status: StatusCode, text: impl Into<String>) -> Refused {
    Refused(status, Closed::new(Why::BadMessage, text))
}

pub(super) async fn get(
    State(rooms): State<Arc<Rooms>>,
    Admitted(pass): Admitted,
    Path((code, hash)): Path<(String, String)>,
    request: Request,
) -> Result<Response, Refused> {
    let (room, _) = member(&rooms, &pass?, &code, request.headers()).await?;
    let mut file = ServeFile::new(rooms.pictures.path(room, &parse(&hash)?));
    let found = file.try_call(request).await.ok();
    let mut response = (found.filter(|response| response.status() != StatusCode::NOT_FOUND))
        .ok_or_else(|| refused(StatusCode::NOT_FOUND, "The room has no such picture yet."))?;
    let caching = HeaderValue::from_static("private, max-age=31536000, immutable");
    response
        .headers_mut()
        .insert(header::CACHE_CONTROL, caching);
    Ok(response.into_response())
}

pub(super) async fn put(
    State(rooms): State<Arc<Rooms>>,
    Admitted(pass): Admitted,
    Path((code, hash)): Path<(String, String)>,
    request: Request,
) -> Result<StatusCode, Refused> {
    let pass = pass?;
    let (room, may_upload) = member(&rooms, &pass, &code, request.headers()).await?;
    if !may_upload {
        return Err(refused(
            StatusCode::FORBIDDEN,
            "Take a seat to add pictures.",
        ));
    }
    let bytes = (request.body().size_hint().exact()).ok_or_else(|| {
        refused(
            StatusCode::LENGTH_REQUIRED,
            "An upload needs a Content-Length.",
        )
    })?;
    if bytes > limits::PICTURE_BYTES as u64 {
        let most = limits::PICTURE_BYTES >> 20;
        let text = format!("A picture or model may be at most {most} MB online; make it smaller.");
        return Err(refused(StatusCode::PAYLOAD_TOO_LARGE, text));
    }
    (rooms
        .pictures
        .put(room, &parse(&hash)?, bytes, request.into_body()))
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

fn parse(hash: &str) -> Result<Hash, Refused> {
    let text = "A picture is named by its SHA-256, in 64 lower-case hex digits.";
    Hash::parse(hash).ok_or_else(|| refused(StatusCode::BAD_REQUEST, text))
}

/// The room, and whether the member may upload. A stranger is not told whether the room exists.
async fn member(
    rooms: &Arc<Rooms>,
    pass: &Pass,
    code: &str,
    headers: &HeaderMap,
) -> Result<(RoomId, bool), Closed> {
    let bearer = headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok());
    if let Some(token) = bearer.and_then(|bearer| bearer.strip_prefix("Bearer "))
        && let Some((room, inbox)) = code.parse().ok().and_then(|code| rooms.find(&code))
    {
        let (reply, vouched) = oneshot::channel();
        _ = inbox.send(Event::Vouch(Token(token.into()), reply)).await;
        if let Some(may_upload) = vouched.await.map_err(|_| restarting())? {
            return Ok((room, may_upload));
        }
    }
    pass.guess()?;
    Err(Closed::new(
        Why::BadToken,
        "Only a room's members may see its pictures.",
    ))
}
