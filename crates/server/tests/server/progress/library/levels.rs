//! An operator's file of levels as the campaign.

use std::path::Path;

use decant_testing::{RedisServer, TestServer, eventually};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::super::{column, like};
use super::{blocks, players, puzzle};

fn write(file: &Path, levels: &[(&str, Value)]) {
    let titled = levels.iter().cloned().map(|(title, mut level)| {
        level["title"] = json!(title);
        level.to_string()
    });
    std::fs::write(
        file,
        format!("{{\"levels\":[\n{}\n]}}", titled.collect::<Vec<_>>().join(",\n")),
    )
    .unwrap();
}

fn level(level: u64) -> Value {
    json!({"type": "start_level", "level": level})
}

#[tokio::test]
async fn progress_follows_a_puzzle_to_its_new_number() {
    let (folder, mut server) = (TempDir::new().unwrap(), TestServer::start().await);
    let file = folder.path().join("levels.json");
    let [mut ada] = players(&server, ["Ada"]).await;
    ada.solve_level(1).await;
    let mut restart_with = async |ada: &mut super::Player, levels: &[(&str, Value)]| {
        write(&file, levels);
        server.config.campaign.levels = (!levels.is_empty()).then(|| file.clone());
        server.restart().await;
        let hello = json!({"token": ada.token, "games": ["tubes", "blocks"]});
        *ada = super::Player::hello(&server, hello).await;
        ada.api.get("me/campaign").await
    };

    let campaign =
        restart_with(&mut ada, &[("A", puzzle(0)), ("B", blocks()), ("C", puzzle(1))]).await;
    like(
        &campaign,
        json!({"unlocked": 1, "stars": 0, "levels": [], "worlds": [{"last_level": 3}]}),
    );
    like(&campaign["own_levels"][1], json!({"level": 2, "title": "B", "game": "blocks"}));
    ada.refused(level(2), "level_locked").await;
    ada.solve_level(1).await;
    assert_eq!(ada.room["puzzle"]["tubes"], puzzle(0)["tubes"]);
    ada.start_level(2).await;
    ada.win_blocks().await;
    ada.refused(level(4), "level_locked").await;
    // She is in the middle of C as the file changes.
    ada.start_level(3).await;
    ada.refused(json!({"type": "power_up", "kind": "shuffle"}), "help_unavailable").await;

    let changed = [
        ("New", puzzle(2)),
        ("C", puzzle(1)),
        ("D", puzzle(3)),
        ("A2", puzzle(0)),
        ("A3", puzzle(0)),
    ];
    let campaign = restart_with(&mut ada, &changed).await;
    like(&campaign, json!({"unlocked": 1, "stars": 3, "levels": [{"level": 4}]}));
    ada.expect(json!({"type": "room", "phase": "racing"})).await;
    ada.finish(5).await;
    assert_eq!(column(&ada.api.get("me/campaign").await["levels"], "level"), json!([2, 4]));
    ada.refused(level(3), "level_locked").await;
    ada.solve_level(4).await;
    ada.solve_level(1).await;
    assert_eq!(ada.api.get("me/campaign").await["unlocked"], 3);
    like(&ada.profile().await, json!({"levels": 3, "stars": 9}));

    let endless = restart_with(&mut ada, &[]).await;
    like(&endless, json!({"unlocked": 2, "levels": [{"level": 1}], "own_levels": null}));
}

#[test]
fn every_bad_level_is_named_by_its_number_and_the_file_is_found_beside_the_settings() {
    let folder = TempDir::new().unwrap();
    let levels = [
        ("Fine", puzzle(0)),
        ("Short", json!({"capacity": 2, "tubes": [[0, 1], [1], []]})),
        ("Fine", blocks()),
        ("Stuck", json!({"tubes": [[0, 1], [1, 0], []], "rules": {"move_limit": 2}})),
        ("Sorted", json!({"tubes": [[0, 0], []]})),
        ("Grid", json!({"game": "blocks", "grid": ["."], "pieces": []})),
    ];
    write(&folder.path().join("levels.json"), &levels);
    let settings = folder.path().join("decant.toml");
    std::fs::write(&settings, "[campaign]\nlevels = \"levels.json\"").unwrap();
    for command in ["config", "serve"] {
        let mut program = std::process::Command::new(decant_testing::program());
        program
            .args([command, "--listen", "127.0.0.1:0", "--data-dir"])
            .arg(folder.path().join("data"));
        let output = program.arg("--config").arg(&settings).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        let named: Vec<_> = (1..=6).filter(|n| error.contains(&format!("level {n}: "))).collect();
        assert!(!output.status.success() && named == [2, 4, 5, 6], "{error}");
    }
}

#[tokio::test]
async fn a_node_with_another_file_plays_the_levels_of_the_cluster() {
    let (folder, redis) = (TempDir::new().unwrap(), RedisServer::start().await);
    let node = |title: &str, nth| {
        let file = folder.path().join(title);
        write(&file, &[(title, puzzle(nth))]);
        TestServer::builder().redis(&redis).config(|config| config.campaign.levels = Some(file))
    };
    let mut old = node("Old", 0).start().await;
    let new = node("New", 1).clock(old.clock.clone()).start().await;
    let [mut ada] = players(&new, ["Ada"]).await;
    assert_eq!(ada.start_level(1).await["puzzle"]["tubes"], puzzle(0)["tubes"]);
    old.stop().await;
    let has_changed = async || {
        (ada.api.get("me/campaign").await["own_levels"][0]["title"] == "New").then_some(())
    };
    eventually("its own levels are in force", has_changed).await;
}
