//! The browser client: the assets built into the program, and what the operator's brand adds.

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use super::{App, previews};
use crate::brand::fingerprint;

const NO_PAGE: &str = "Decant is running, and takes races at /ws, but was built without its page.\n\
    To get the page, install Node.js 20.19 or later and build again.\n";

/// `'self'` covers the page's own WebSocket too.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; connect-src 'self'; \
    base-uri 'none'; form-action 'self'; object-src 'none'; frame-ancestors";
/// An operator's SVG keeps its styles, and can run nothing even when it is opened by itself.
const FILE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; \
    font-src data:; sandbox; frame-ancestors 'none'";

/// One answer, before any encoding is chosen.
struct Served {
    content_type: &'static str,
    bytes: Bytes,
    /// Each smaller encoding by its name, the best first.
    packed: [(&'static str, Option<&'static [u8]>); 2],
    etag: String,
    immutable: bool,
    policy: String,
}

impl Served {
    fn made(content_type: &'static str, text: String, ancestors: &[String]) -> Self {
        let (etag, policy) = (format!("\"{}\"", fingerprint(text.as_bytes())), policy(ancestors));
        let packed = Default::default();
        Self { content_type, bytes: text.into(), packed, etag, immutable: false, policy }
    }
}

fn policy(ancestors: &[String]) -> String {
    let ancestors = if ancestors.is_empty() { "'none'".into() } else { ancestors.join(" ") };
    format!("{POLICY} {ancestors}")
}

pub(super) async fn asset(State(app): State<App>, uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let served = match path {
        "" | "index.html" => {
            let preview = previews::of(&app.node, &uri, &request).await;
            let Some(html) = app.brand.document(&preview) else { return NO_PAGE.into_response() };
            let ancestors = &app.node.config.page.frame_ancestors;
            Some(Served::made("text/html; charset=utf-8", html, ancestors))
        }
        "manifest.webmanifest" => {
            app.brand.manifest().map(|json| Served::made("application/manifest+json", json, &[]))
        }
        _ => built_in(path).or_else(|| operators(&app, path)),
    };
    match served {
        Some(served) => respond(served, &request),
        None => (StatusCode::NOT_FOUND, "there is nothing here\n").into_response(),
    }
}

fn built_in(path: &str) -> Option<Served> {
    decant_web::asset(path).map(|asset| Served {
        content_type: asset.content_type,
        bytes: asset.bytes.into(),
        packed: [("br", asset.brotli), ("gzip", asset.gzip)],
        etag: asset.etag.into(),
        immutable: asset.immutable,
        policy: policy(&[]),
    })
}

fn operators(app: &App, path: &str) -> Option<Served> {
    app.brand.file(path).map(|file| Served {
        content_type: file.content_type,
        bytes: file.bytes.clone(),
        packed: Default::default(),
        etag: format!("\"{path}\""),
        immutable: true,
        policy: FILE_POLICY.into(),
    })
}

fn respond(served: Served, request: &HeaderMap) -> Response {
    let caching = if served.immutable { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, served.content_type),
        (header::CACHE_CONTROL, caching),
        (header::ETAG, served.etag.as_str()),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, served.policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    if listed(request, header::IF_NONE_MATCH).any(|tag| tag == served.etag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let packed = served.packed.into_iter().filter(|(coding, _)| accepts(request, coding));
    let (coding, bytes) =
        packed.filter_map(|(coding, bytes)| Some((coding, bytes?))).next().unzip();
    let mut response = (headers, bytes.map_or(served.bytes, Bytes::from_static)).into_response();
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
