//! A service on loopback that the server calls: an issuer, or a webhook's receiver.

use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use decant_testing::eventually;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

#[derive(Clone, Debug)]
pub(super) struct Call {
    pub path: String,
    pub headers: HeaderMap,
    pub body: Bytes,
}

/// A status and a body, or `None` for no answer at all.
type Answer = Box<dyn Fn(&Call) -> Option<(u16, Value)> + Send>;

pub(super) struct Outside {
    pub url: String,
    state: Arc<Mutex<(Answer, Vec<Call>)>>,
    _serving: AbortOnDropHandle<()>,
}

impl Call {
    pub(super) fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

impl Outside {
    /// It answers 200 to everything.
    pub(super) async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new((
            Box::new(|_: &Call| Some((200_u16, Value::Null))) as Answer,
            Vec::new(),
        )));
        let shared = state.clone();
        let handle = async move |uri: Uri, headers: HeaderMap, body: Bytes| {
            let answer = {
                let (call, mut state) =
                    (Call { path: uri.path().into(), headers, body }, shared.lock().unwrap());
                state.1.push(call.clone());
                state.0(&call)
            };
            let Some((status, body)) = answer else { return std::future::pending().await };
            (
                StatusCode::from_u16(status).unwrap(),
                [(header::LOCATION, "/elsewhere")],
                body.to_string(),
            )
        };
        let serving = tokio::spawn(async {
            axum::serve(listener, axum::Router::new().fallback(handle)).await.unwrap()
        });
        Self { url, state, _serving: AbortOnDropHandle::new(serving) }
    }

    pub(super) fn answer(&self, answer: impl Fn(&Call) -> Option<(u16, Value)> + Send + 'static) {
        self.state.lock().unwrap().0 = Box::new(answer);
    }

    pub(super) fn calls(&self) -> Vec<Call> {
        self.state.lock().unwrap().1.clone()
    }

    /// Waits for the call at this place in order, from 0.
    pub(super) async fn call(&self, index: usize) -> Call {
        eventually("a call", async || self.calls().get(index).cloned()).await
    }
}
