//! A host's slips. Each must end in a message that names the cause and the fix.

use std::fs;

use super::{Host, silent_listener};
use decant_testing::{Client, Port, Process, RedisServer, get};

const SERVE: &str = "serve --listen 127.0.0.1:0";

#[tokio::test]
async fn a_port_in_use_is_named_with_the_setting_that_chose_it() {
    let other = silent_listener();
    let (address, host) = (other.local_addr().unwrap(), Host::new());
    let in_use = format!("port {} is in use", address.port());
    host.run(&format!("--listen {address}")).await.fails(&[&in_use, "another with --listen"]);
    assert!(!host.path().join("decant-data").exists());

    let host = Host::with_file(format!("metrics.listen = '{address}'"));
    host.run(SERVE).await.fails(&[&in_use, "another with metrics.listen"]);
}

#[tokio::test]
async fn a_data_folder_in_use_is_named_and_its_server_is_undisturbed() {
    let first = Process::start(&[], "").await;
    let folder = first.folder().join("decant-data").display().to_string();
    let host = Host::with_file(format!("store.data_dir = '{folder}'"));
    host.run(SERVE).await.fails(&[&folder, "in use by another server", "stop that one"]);
    first.guest("Ada").await;
    host.run("admin status").await.succeeds();
}

#[tokio::test]
async fn a_data_folder_that_cannot_be_written_is_named() {
    // Not by permissions, which don't bind root.
    let host = Host::new();
    fs::write(host.path().join("file"), "").unwrap();
    fs::create_dir_all(host.path().join("blocked/decant.lock")).unwrap();
    for folder in ["file", "file/data", "blocked"] {
        let cause = format!("can't write to the data folder {folder:?}");
        let ran = host.run(&format!("{SERVE} --data-dir {folder}")).await;
        ran.fails(&[&cause, "check its permissions"]);
    }
}

#[tokio::test]
async fn a_redis_url_that_lacks_its_flag_is_quoted_without_its_password() {
    let url = "redis://:hunter2@127.0.0.1:1";
    for args in [url.into(), format!("serve {url}"), format!("export backup.gz {url}")] {
        let ran = Host::new().run(&args).await;
        assert_eq!(ran.code, Some(2), "{ran:?}");
        assert!(ran.err.contains("redis://***@127.0.0.1:1"), "{ran:?}");
    }
}

#[tokio::test]
async fn a_redis_that_is_absent_silent_or_locked_is_named_without_its_password() {
    let (absent, silent) = (Port::reserve(), silent_listener());
    let locked = RedisServer::start().await;
    let () = locked.command(&["CONFIG", "SET", "requirepass", "another"]).await;
    for (address, fix) in [
        (absent.address(), "that Redis is running"),
        (silent.local_addr().unwrap(), "that Redis is running"),
        (locked.address(), "check the user and password"),
    ] {
        let host = Host::new().env("DECANT_LOG", "trace");
        let ran = host.run(&format!("{SERVE} --redis redis://:hunter2@{address}")).await;
        let ran = ran.fails(&[&address.to_string(), fix]);
        assert!(!ran.err.contains("hunter2"), "{ran:?}");
    }
}

#[tokio::test]
async fn a_misspelt_key_is_named_with_the_nearest_right_one() {
    for (file, wrong, right) in [
        ("[race]\ncount_down = '3s'", "line 2: race.count_down", "race.countdown?"),
        ("[limit]\nplayers = 5", "limit.players", "limits.players?"),
        ("[server]\nport = 80", "server.port", "server.listen?"),
        ("time_zone = 'UTC'", "line 1: time_zone", "Put it under [challenges]"),
    ] {
        Host::with_file(file).run(SERVE).await.fails(&["decant.toml", wrong, right]);
    }
    for (wrong, right) in
        [("DECANT_RACE_GRASE", "DECANT_RACE_GRACE?"), ("DECANT_REDIS_URL", "DECANT_REDIS?")]
    {
        Host::new().env(wrong, "1s").run(SERVE).await.fails(&[wrong, right]);
    }
}

#[tokio::test]
async fn every_wrong_value_is_named_at_once_with_what_would_do() {
    let settings = [
        ("limits.players = 0", "\"0\" is out of range: choose from 1 to 10000000"),
        ("limits.rooms = -1", "\"-1\" is out of range"),
        ("limits.message_size = '1GB'", "choose from 1KiB to 1MiB"),
        ("limits.guests = '0/1m'", "\"0/1m\" is out of range"),
        ("race.countdown = '11m'", "choose from 0ms to 10m"),
        ("race.grace = 30", "not a duration such as"),
        ("server.listen = ':70000'", "a port up to 65535"),
        ("challenges.time_zone = 'Berlin'", "such as UTC or Europe/Berlin"),
        ("challenges.weekly_tiers = [3, 2, 1]", "three rising ranks"),
        ("log.level = 'verbose'", "one of off, error"),
    ];
    let host = Host::with_file(settings.map(|(line, _)| line).join("\n"));
    let ran = host.run("config").await.fails(&["10 problems"]);
    for (number, (line, fix)) in (1..).zip(settings) {
        let place = format!("line {number}: {}:", line.split(' ').next().unwrap());
        assert!(ran.err.lines().any(|l| l.contains(&place) && l.contains(fix)), "{line}: {ran:?}");
    }
    assert_eq!(host.run(SERVE).await.err, ran.err);
}

#[tokio::test]
async fn a_file_that_is_missing_or_is_not_toml_is_named() {
    Host::new().run("--config none.toml").await.fails(&["none.toml", "check its path"]);
    for (file, fix) in [
        (&b"[race]\ngrace = 30 s"[..], "put text in quotes"),
        ("[race]\ngrace = \u{201c}30s\u{201d}".as_bytes(), "use straight quotes"),
        (b"[store]\ndata_dir = \"C:\\data\"", "'single quotes'"),
        (b"[store]\ndata_dir = \"C:\\temp\"", "'single quotes'"),
        (b"[race]\ngrace: 30s", "key = value"),
    ] {
        Host::with_file(file).run(SERVE).await.fails(&["decant.toml, line 2", fix]);
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_low_open_file_limit_is_raised_as_far_as_it_goes_and_then_warned_of() {
    let mut server = Process::new(&[], "");
    server.wrapper = vec!["prlimit".into(), "--nofile=100:300".into()];
    server.restart().await;
    let warning = server.log().lines().find(|line| line.contains("open-file")).unwrap().to_owned();
    for words in ["WARN", "limit of 300 allows 236 connections", "ulimit -n"] {
        assert!(warning.contains(words), "{warning}");
    }
    let mut sockets = Vec::new();
    for _ in 0..150 {
        sockets.push(Client::connect(server.address).await);
    }
    assert_eq!(get(server.address, "/readyz").await.status, 200);
}

#[tokio::test]
async fn a_key_that_is_like_no_setting_gets_no_guess() {
    for file in ["shop.owner = 'x'", "race.colour = 'x'", "mail.host = 'x'", "theme = 'x'"] {
        let ran = Host::with_file(file).run("config").await.fails(&["lists them all"]);
        assert!(!ran.err.contains("did you mean"), "{ran:?}");
    }
}

#[tokio::test]
async fn a_file_past_a_limit_is_refused_with_that_limit() {
    let keys: String = (0..80_000).map(|n| format!("key{n} = 1\n")).collect();
    for (file, limit) in [
        (keys, "limit of 1000"),
        (format!("{} = 1", "k".repeat(100_000)), "limit of 200 bytes"),
        ("#".repeat(5 << 20), "4 MiB"),
    ] {
        Host::with_file(file).run("config").await.fails(&["decant.toml", limit]);
    }
}

#[tokio::test]
async fn every_unknown_variable_is_refused_but_for_the_forms_that_kubernetes_sets() {
    for name in ["DECANT_BRAND_TITLE", "DECANT_THEME", "DECANT_BOT_NAME", "DECANT_REDIS_PORT_X_TCP"]
    {
        let ran = Host::new().env(name, "x").run("config").await.fails(&[name, "lists them all"]);
        assert!(!ran.err.contains("did you mean"), "{ran:?}");
    }
    Host::new().env("DECANT_PORT", "8080").run("config").await.fails(&["DECANT_SERVER_LISTEN?"]);
    let linked = [
        ("DECANT_PORT", "tcp://10.0.0.1:8080"),
        ("DECANT_BOT_PASSWORD", "for the bot"),
        ("DECANT_SERVICE_HOST", "10.0.0.1"),
        ("DECANT_REDIS_SERVICE_PORT_CLIENT", "6379"),
        ("DECANT_REDIS_PORT_6379_TCP", "tcp://10.0.0.2:6379"),
        ("DECANT_METRICS_PORT_9090_TCP_ADDR", "10.0.0.3"),
    ];
    let host = linked.into_iter().fold(Host::new(), |host, (name, value)| host.env(name, value));
    assert_eq!(host.run("config").await.err, "");
}
