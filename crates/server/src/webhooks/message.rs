//! A message as Standard Webhooks lays it out and signs it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use decant_config::{Layout, SigningKey, Webhook};
use decant_progress::accounts::hash;
use decant_progress::feed::{Finished, Numbered};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::RequestBuilder;
use reqwest::header::CONTENT_TYPE;
use serde_json::json;
use sha2::Sha256;

use super::chat;

pub(super) fn request(
    post: RequestBuilder,
    webhook: &Webhook,
    found: &Numbered,
    data: &Finished,
) -> RequestBuilder {
    let (topic, finished) = (&found.item.topic, found.item.at.timestamp());
    let body = match webhook.layout() {
        Layout::Json => {
            json!({"type": topic.name(), "timestamp": finished.to_string(), "data": data})
        }
        Layout::Discord => chat::for_discord(data),
        Layout::Slack => chat::for_slack(data),
    };
    let id = format!(
        "msg_{}",
        &hash(&format!("{}/{}/{}", webhook.id(), topic.name(), topic.id()))[..32]
    );
    // The receiver compares it with its own clock.
    let (body, sent) = (body.to_string(), jiff::Timestamp::now().as_second());
    let sign = |SigningKey(key): &SigningKey| {
        let mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes any key");
        let mac = mac.chain_update(format!("{id}.{sent}.")).chain_update(&body);
        format!("v1,{}", BASE64_STANDARD.encode(mac.finalize().into_bytes()))
    };
    let signatures = webhook.secret.iter().map(sign).collect::<Vec<_>>().join(" ");
    post.header(CONTENT_TYPE, "application/json")
        .header("webhook-id", &id)
        .header("webhook-timestamp", sent)
        .header("webhook-signature", signatures)
        .body(body)
}
