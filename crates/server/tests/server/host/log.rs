//! The log as JSON.

use serde_json::{Value, json};

use super::{Host, silent_listener};
use decant_testing::{Process, Signal, matches};

fn events(log: &str) -> Vec<Value> {
    log.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

#[tokio::test]
async fn every_line_of_a_json_log_is_one_object_with_its_fields_at_the_top() {
    let mut server = Process::start(&[], "[log]\nformat = 'json'\nlevel = 'debug'").await;
    let ada = server.guest("Ada").await;
    server.signal(Signal::TERM);
    server.exit().await;

    let events = events(&server.log());
    assert!(events.iter().all(|event| event["timestamp"].is_string()), "{events:?}");
    for wanted in [
        json!({"level": "INFO", "message": "listening", "address": server.address}),
        json!({"level": "DEBUG", "message": "welcome", "player": ada.id}),
        json!({"level": "INFO", "message": "stopping"}),
    ] {
        assert!(events.iter().any(|event| matches(event, &wanted)), "{wanted}: {events:?}");
    }
}

#[tokio::test]
async fn a_failure_to_start_is_in_the_json_log_too() {
    let other = silent_listener();
    let line = format!("serve --listen {}", other.local_addr().unwrap());
    let ran = Host::new().env("DECANT_LOG_FORMAT", "json").run(&line).await;
    let last = events(&ran.err).pop().unwrap();
    assert_eq!((ran.code, &last["level"]), (Some(1), &json!("ERROR")));
    assert!(last["message"].as_str().unwrap().contains("is in use"), "{last}");
}
