//! Keeps other sites' pages out. A program that is not a browser sends no `Origin`.

use crate::rooms::Rooms;
use axum::{
    Json,
    extract::{Request, State},
    http::{HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use baize_online::{Closed, Why};
use std::sync::Arc;

/// The host and port of an origin.
pub(crate) fn site_of(origin: &str) -> Option<&str> {
    let site = (origin.strip_prefix("https://")).or_else(|| origin.strip_prefix("http://"))?;
    Some(site).filter(|site| !site.is_empty() && !site.contains('/'))
}

pub(super) async fn check(
    State(rooms): State<Arc<Rooms>>,
    request: Request,
    next: Next,
) -> Response {
    let Some(origin) = request.headers().get(header::ORIGIN).cloned() else {
        return next.run(request).await;
    };
    let named = origin.to_str().unwrap_or_default();
    let host = request.headers().get(header::HOST);
    let is_own = (site_of(named).zip(host))
        .is_some_and(|(site, host)| site.as_bytes().eq_ignore_ascii_case(host.as_bytes()));
    if is_own {
        return next.run(request).await;
    }
    if !(rooms.config.origins.iter()).any(|allowed| allowed.eq_ignore_ascii_case(named)) {
        tracing::warn!(
            origin = &named[..named.len().min(200)],
            "a page of another site was refused"
        );
        let text = "A page of another site may not use this server; open the server's own page.";
        return (
            StatusCode::FORBIDDEN,
            Json(Closed::new(Why::BadMessage, text)),
        )
            .into_response();
    }
    let mut response = match *request.method() {
        Method::OPTIONS => StatusCode::NO_CONTENT.into_response(),
        _ => next.run(request).await,
    };
    let headers = response.headers_mut();
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    for (name, value) in [
        (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD, PUT"),
        (
            header::ACCESS_CONTROL_ALLOW_HEADERS,
            "authorization, content-type",
        ),
        (header::VARY, "origin"),
    ] {
        headers.append(name, HeaderValue::from_static(value));
    }
    response
}
