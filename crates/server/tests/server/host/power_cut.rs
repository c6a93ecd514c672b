//! A power cut, which keeps of each file only what was there when it was last synced.

use std::fs;

use serde_json::{Value, json};

use super::{QUICK, api, preload, solver};
use decant_testing::{Client, Process, Signal, solution};

/// Ada gets a result and Bob has two pours acknowledged, and then the power goes.
async fn cut_off(settings: &str) -> (Process, Client, Value, Client) {
    let mut server = Process::start(&[], &format!("{QUICK}{settings}")).await;
    server.signal(Signal::TERM);
    server.exit().await;
    let [data, synced] = ["decant-data", "synced"].map(|name| server.folder().join(name));
    fs::create_dir(&synced).unwrap();
    fs::copy(data.join("decant.sqlite"), synced.join("decant.sqlite")).unwrap();
    server.env = vec![
        ("LD_PRELOAD".into(), preload("synced", server.folder())),
        ("SYNCED".into(), synced.display().to_string()),
    ];
    server.restart().await;

    let mut bob = server.guest("Bob").await;
    bob.ask(json!({"type": "start_level", "level": 1}), json!({"phase": "racing"})).await;
    let (ada, results) = solver(&server, "Ada", "daily").await;
    bob.play(&solution(&bob.room["puzzle"])[..2]).await;
    bob.acked().await;

    server.kill();
    fs::remove_dir_all(&data).unwrap();
    fs::rename(&synced, &data).unwrap();
    server.env.clear();
    server.restart().await;
    (server, ada, results, bob)
}

#[tokio::test]
async fn by_default_it_loses_no_result_and_no_acknowledged_pour() {
    let (server, ada, results, bob) = cut_off("").await;
    let replay =
        api(&server, &ada, &format!("replays/{}", results["replay"].as_str().unwrap())).await;
    assert_eq!(replay["standings"], results["standings"]);
    assert_eq!(api(&server, &ada, "me").await["coins"], results["outcome"]["coins"]);
    bob.reconnect(server.address).await.expect(json!({"phase": "racing", "last_seq": 2})).await;
}

/// This shows that the test's power cut does drop what wasn't synced.
#[tokio::test]
async fn with_syncing_off_it_loses_the_last_commits_and_corrupts_nothing() {
    let (server, _, _, bob) = cut_off("[store]\nsync = false\n").await;
    if !api(&server, &bob, "me").await.is_null() {
        let mut back = bob.reconnect(server.address).await;
        back.sync().await;
        assert_eq!(back.all(json!({"last_seq": 2})), [] as [Value; 0]);
    }
    solver(&server, "Cy", "daily").await;
}
