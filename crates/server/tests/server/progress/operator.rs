//! Calls to the admin API.

use std::net::SocketAddr;

use decant_testing::{TestServer, request};
use serde_json::Value;

/// Somebody who calls it. Paths are given without `/admin/v1/`.
#[derive(Clone, Debug)]
pub(super) struct Operator {
    pub address: SocketAddr,
    pub token: String,
}

impl Operator {
    /// Until the server restarts.
    pub(super) fn of(server: &TestServer) -> Self {
        Self { address: server.address, token: server.node().admin_token() }
    }

    pub(super) async fn get(&self, path: &str) -> Value {
        self.call(path, Value::Null).await
    }

    /// A request that must succeed. With a null body it only reads.
    pub(super) async fn call(&self, path: &str, body: Value) -> Value {
        let (status, answer) = self.try_call(path, body).await;
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    /// The status, code and message that refuse a request.
    pub(super) async fn refusal(&self, path: &str, body: Value) -> String {
        let (status, answer) = self.try_call(path, body).await;
        format!("{status} {}: {}", answer["code"].as_str().unwrap_or("none"), answer["message"])
    }

    /// The items of every page of a list, one at a time.
    pub(super) async fn all(&self, path: &str) -> Value {
        let (mut items, mut after) = (Vec::new(), String::new());
        loop {
            let page = self.get(&format!("{path}?limit=1{after}")).await;
            items.extend(page["items"].as_array().unwrap().clone());
            let Some(next) = page["next"].as_str() else { return items.into() };
            after = format!("&after={next}");
        }
    }

    async fn try_call(&self, path: &str, body: Value) -> (u16, Value) {
        let (method, body) = if body.is_null() { ("GET", None) } else { ("POST", Some(body)) };
        let response =
            request(self.address, method, &format!("/admin/v1/{path}"), Some(&self.token), body)
                .await;
        (response.status, response.json())
    }
}
