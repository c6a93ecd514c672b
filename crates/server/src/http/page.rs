//! The browser client, from the assets built into the program.

use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

const NO_PAGE: &str = "Decant is running, and takes races at /ws, but was built without its page.\n\
    To get the page, install Node.js 20.19 or later and build again.\n";

/// `'self'` covers the page's own WebSocket too.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; connect-src 'self'; \
    base-uri 'none'; form-action 'self'; object-src 'none'; frame-ancestors 'none'";

pub(super) async fn asset(uri: Uri, request: HeaderMap) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty());
    let Some(asset) = decant_web::asset(path.unwrap_or("index.html")) else {
        return match path {
            None => NO_PAGE.into_response(),
            Some(_) => (StatusCode::NOT_FOUND, "there is nothing here\n").into_response(),
        };
    };
    let caching = if asset.immutable { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, caching),
        (header::ETAG, asset.etag),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    if listed(&request, header::IF_NONE_MATCH).any(|tag| tag == asset.etag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let packed = [("br", asset.brotli), ("gzip", asset.gzip)].into_iter();
    let packed = packed.filter(|(coding, _)| accepts(&request, coding));
    let (coding, bytes) =
        packed.filter_map(|(coding, bytes)| Some((coding, bytes?))).next().unzip();
    let mut response = (headers, bytes.unwrap_or(asset.bytes)).into_response();
    response
        .headers_mut()
        .extend(coding.map(|c| (header::CONTENT_ENCODING, HeaderValue::from_static(c))));
    response
}

fn accepts(request: &HeaderMap, coding: &str) -> bool {
    listed(request, header::ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let refused = weight.trim().trim_start_matches("q=").parse() == Ok(0.0);
        name.trim().eq_ignore_ascii_case(coding) && !refused
    })
}

fn listed(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}
