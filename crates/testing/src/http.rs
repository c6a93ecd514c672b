//! Plain HTTP requests.

use std::net::SocketAddr;

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::PATIENCE;

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub body: String,
    head: String,
}

impl Response {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(':'));
        headers.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }
}

pub async fn get(server: SocketAddr, path: &str) -> Response {
    request(server, "GET", path, None, None).await
}

/// It speaks HTTP/1.0, in which a body is never chunked and ends with the connection.
pub async fn request(
    server: SocketAddr,
    method: &str,
    path: &str,
    token: Option<&str>,
    body: Option<Value>,
) -> Response {
    let mut text = format!("{method} {path} HTTP/1.0\r\nHost: {server}\r\n");
    text.extend(token.map(|token| format!("Authorization: Bearer {token}\r\n")));
    text.extend(body.as_ref().map(|_| "Content-Type: application/json\r\n"));
    let body = body.map(|body| body.to_string()).unwrap_or_default();
    text += &format!("Content-Length: {}\r\n\r\n{body}", body.len());

    let mut bytes = Vec::new();
    let exchange = async {
        let mut stream = TcpStream::connect(server).await?;
        stream.write_all(text.as_bytes()).await?;
        stream.read_to_end(&mut bytes).await
    };
    let outcome = tokio::time::timeout(PATIENCE, exchange).await;
    let reply = String::from_utf8_lossy(&bytes);
    let Some((head, body)) = reply.split_once("\r\n\r\n") else {
        panic!("{method} {path} got no response: {outcome:?}");
    };
    let status = head.split(' ').nth(1).and_then(|status| status.parse().ok()).unwrap();
    Response { status, body: body.into(), head: head.into() }
}
