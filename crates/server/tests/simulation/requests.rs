//! Requests that the store fails half-way through.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

use crate::cluster::{Cluster, Machine};
use crate::network::Frame;
use crate::run::in_virtual_time;
use crate::store::Fate;
use crate::weather::Weather;

/// Told only of the error, a client would play on in an attempt that it has forfeited.
#[test]
fn a_player_whose_reset_fails_is_told_that_they_have_left_the_attempt() {
    in_virtual_time(async {
        let cluster = Cluster::new(Arc::new(Weather::new(1, false)), 1, true);
        let failing = Arc::new(AtomicBool::new(false));
        let fails = failing.clone();
        let fate = move |_: &Machine, call: &str| match call {
            "log_claim" if fails.load(Ordering::Relaxed) => Fate::Refused,
            _ => Fate::Answered(Duration::ZERO, Duration::ZERO),
        };
        cluster.try_boot(0, fate).await.expect("a calm start");
        let (_, mut up, mut down) = cluster.connect().expect("a node");
        let mut ask = async |request: Value, last: &str| {
            up.write(Frame::Text(request.to_string()));
            let mut kinds = Vec::new();
            while kinds.last().is_none_or(|kind| kind != last) {
                if let Frame::Text(text) = down.read().await.expect("an open connection") {
                    kinds.push(serde_json::from_str::<Value>(&text).expect("JSON")["type"].clone());
                }
            }
            kinds
        };
        let start = json!({"type": "start_challenge", "kind": "daily"});
        ask(json!({"type": "hello", "protocol": 1}), "welcome").await;
        ask(start.clone(), "room").await;
        failing.store(true, Ordering::Relaxed);
        assert_eq!(ask(start, "error").await, ["left", "error"]);
    });
}
