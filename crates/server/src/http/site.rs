//! The browser build.

use crate::rooms::Rooms;
use axum::{
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use std::{
    env,
    path::{Path, PathBuf},
    sync::Arc,
};
use tower_http::services::ServeDir;

pub const NO_WEB: &str = "This server has no browser build, so only the desktop app can join it. \
    To make one, run scripts/web --build in Baize's source, and start the server from that folder, \
    or copy web/dist to a folder named web beside the program.";

/// `web` beside the program or in its macOS app, or else `web/dist` in the current folder or one that the program is under.
pub fn find_web() -> Option<PathBuf> {
    let program = env::current_exe().unwrap_or_default();
    // macOS names the link that the program was started by.
    let program = program.canonicalize().unwrap_or(program);
    let packaged = (program.ancestors().skip(1))
        .zip(["web", "Resources/web"])
        .map(|(folder, site)| folder.join(site));
    // As far up as a checkout is from its `target/release/baize`.
    let checkouts = [Path::new(".")]
        .into_iter()
        .chain(program.ancestors().skip(1).take(3));
    packaged
        .chain(checkouts.map(|folder| folder.join("web/dist")))
        .find(|folder| folder.join("index.html").is_file())
}

pub(super) async fn serve(State(rooms): State<Arc<Rooms>>, request: Request) -> Response {
    let Some(web) = &rooms.config.web else {
        return (StatusCode::NOT_FOUND, format!("{NO_WEB}\n")).into_response();
    };
    let is_versioned = request.uri().path().starts_with("/app-");
    let mut files = ServeDir::new(web).precompressed_br().precompressed_gzip();
    let Ok(mut response) = files.try_call(request).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let caching = match is_versioned && !response.status().is_client_error() {
        true => "max-age=31536000, immutable",
        false => "no-cache",
    };
    (response.headers_mut()).insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    response.into_response()
}
