//! A cookie that keeps a browser's tokens, since Safari wipes script storage after a week.
//!
//! The cookie signs nobody in: the page only reads its tokens back. It has no `Path`, so a browser
//! sends it to these two routes alone, under whatever prefix a proxy has put them.

use axum::Json;
use axum::http::{HeaderMap, Uri, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use decant_game::api::BrowserTokens;
use decant_protocol::Token;

use super::api::{Answer, Body, Refused, bad_request};
use super::openapi::Like;

/// The longest that browsers allow. The page renews it on each visit.
const LIFE: Duration = Duration::days(400);
const MOST_TOKENS: usize = 5;
const LONGEST_TOKEN: usize = 128;
const SEPARATOR: &str = "|";

pub(super) async fn keep(
    headers: HeaderMap,
    Body(kept): Body<BrowserTokens>,
) -> Result<Like<Json<BrowserTokens>>, Refused> {
    let page = page(&headers)?;
    let tokens: Vec<_> = kept.tokens.iter().map(Token::expose).collect();
    if tokens.len() > MOST_TOKENS || !tokens.iter().all(|token| is_token(token)) {
        return Err(bad_request(format!("give at most {MOST_TOKENS} tokens, each from `welcome`")));
    }
    let cookie = Cookie::build((name(&page), tokens.join(SEPARATOR)))
        .http_only(true)
        .same_site(SameSite::Strict)
        // On plain HTTP, as in a classroom, a browser would drop a secure one.
        .secure(page.scheme_str() == Some("https"))
        .max_age(if tokens.is_empty() { Duration::ZERO } else { LIFE });
    Ok(Like::new(([(header::SET_COOKIE, cookie.to_string())], Json(kept))))
}

pub(super) async fn recall(headers: HeaderMap) -> Answer<BrowserTokens> {
    let name = name(&page(&headers)?);
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let cookie = lines.flat_map(Cookie::split_parse).flatten().find(|found| found.name() == name);
    let tokens = cookie.iter().flat_map(|cookie| cookie.value().split(SEPARATOR));
    Ok(Json(BrowserTokens { tokens: tokens.filter(|t| is_token(t)).map(Token::from).collect() }))
}

/// The origin of the page that asks. No form can send JSON's content type, and another origin's
/// script is never allowed cookies, so nobody can plant their own token in a browser.
fn page(headers: &HeaderMap) -> Result<Uri, Refused> {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    if !text(header::CONTENT_TYPE).starts_with("application/json") {
        return Err(bad_request("this needs the header `Content-Type: application/json`"));
    }
    Ok(text(header::ORIGIN).parse().unwrap_or_default())
}

/// Browsers share cookies between ports, and two servers on one machine must not swap players.
fn name(page: &Uri) -> String {
    page.port_u16().map_or_else(|| "decant".into(), |port| format!("decant_{port}"))
}

fn is_token(text: &str) -> bool {
    (1..=LONGEST_TOKEN).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.')
}
