//! Where settings come from, and what `decant config` makes of them.

use decant_config::commented_defaults;
use toml::{Table, Value};

use super::Host;

async fn effective(host: &Host) -> Table {
    host.run("config").await.succeeds().parse().unwrap()
}

#[tokio::test]
async fn flags_override_variables_which_override_the_file_which_overrides_the_defaults() {
    let file = "[server]\nlisten = '127.0.0.1:1'\n[race]\ngrace = '1s'\ncountdown = '1s'\n";
    let host = Host::with_file(file).env("DECANT_LISTEN", "127.0.0.1:2");
    // Compose passes on a variable that isn't set as an empty one.
    let host = host.env("DECANT_RACE_GRACE", "2s").env("DECANT_RACE_COUNTDOWN", "");
    assert_eq!(effective(&host).await["server"]["listen"], "127.0.0.1:2".into());

    let printed = host.run("config --listen 127.0.0.1:3").await.succeeds();
    for line in [
        r#"listen = "127.0.0.1:3"  # --listen"#,
        r#"grace = "2s"  # DECANT_RACE_GRACE"#,
        r#"countdown = "1s"  # decant.toml, line 5"#,
        r#"time_limit = "10m""#,
    ] {
        assert!(printed.lines().any(|printed| printed == line), "{line} isn't in:\n{printed}");
    }
}

#[tokio::test]
async fn the_commented_file_sets_the_defaults_and_what_is_printed_reads_back() {
    let defaults = Host::new().run("config").await.succeeds();
    assert_eq!(Host::new().run("config --defaults").await.succeeds(), commented_defaults());
    for file in [commented_defaults(), defaults.clone()] {
        assert_eq!(effective(&Host::with_file(file)).await, defaults.parse().unwrap());
    }
}

#[tokio::test]
async fn durations_sizes_rates_and_lists_are_read_as_people_write_them() {
    for (variable, written, meant) in [
        ("DECANT_RACE_GRACE", "120s", Value::from("2m")),
        ("DECANT_RACE_GRACE", "1m 30s", "90s".into()),
        ("DECANT_RACE_GRACE", "1.5 Seconds", "1500ms".into()),
        ("DECANT_RETENTION_REPLAYS", "48h", "2d".into()),
        ("DECANT_LIMITS_MESSAGE_SIZE", "2048", "2KiB".into()),
        ("DECANT_LIMITS_MESSAGE_SIZE", "64 kib", "64KiB".into()),
        ("DECANT_LIMITS_MESSAGE_SIZE", "2kB", "2000B".into()),
        ("DECANT_LIMITS_GUESTS", "1_000 / min", "1000/1m".into()),
        ("DECANT_SERVER_LISTEN", "9000", "127.0.0.1:9000".into()),
        ("DECANT_SERVER_LISTEN", ":9000", "0.0.0.0:9000".into()),
        ("DECANT_CHALLENGES_WEEKLY_TIERS", "1, 2, 3", vec![1, 2, 3].into()),
        ("DECANT_CHALLENGES_WEEKLY_TIERS", "[1,2,3]", vec![1, 2, 3].into()),
    ] {
        let name = variable["DECANT_".len()..].to_lowercase();
        let (section, key) = name.split_once('_').unwrap();
        let settings = effective(&Host::new().env(variable, written)).await;
        assert_eq!(settings[section][key], meant, "{variable}={written}");
    }
}

#[tokio::test]
async fn a_bom_crlf_utf_16_spaces_and_letter_case_change_nothing() {
    let clean = r#"[server]
listen = "localhost:9000"
allowed_origins = ["https://example.org"]
[race]
grace = "45s"
[challenges]
time_zone = "Europe/Berlin"
weekly_board = "best"
[log]
level = "debug"
format = "json"
[limits]
message_size = "32KiB"
guests = "500/1m"
"#;
    let meant = effective(&Host::with_file(clean)).await;
    assert_eq!(meant["challenges"]["time_zone"], "Europe/Berlin".into());

    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf_16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spaced = clean.replace('"', " \" ").replace('\n', " \t\n");
    let texts = [windows, spaced, clean.to_uppercase(), clean.to_lowercase()];
    for file in texts.map(String::into_bytes).into_iter().chain([utf_16]) {
        let text = String::from_utf8_lossy(&file).into_owned();
        assert_eq!(effective(&Host::with_file(file)).await, meant, "{text}");
    }
}

#[tokio::test]
async fn secrets_are_hidden_and_their_stand_in_is_never_taken_for_one() {
    let file = "[access]\npassword = 'hunter2'\n[admin]\ntoken = 'hunter2-hunter2-hunter2'\n";
    let host = Host::with_file(file).env("DECANT_REDIS", "redis://me:hunter2@127.0.0.1:6379");
    let printed = host.run("config").await.succeeds();
    assert!(!printed.contains("hunter2"), "{printed}");
    assert_eq!(printed.matches("***").count(), 4, "{printed}");

    let saved = Host::with_file(printed).run("config").await;
    saved.fails(&["3 problems", "access.password", "admin.token", "store.redis", "the real one"]);
}

#[tokio::test]
async fn no_error_repeats_a_secret() {
    for (file, cause) in [
        ("[access]\npassword = hunter2", "line 2"),
        ("[access]\npasword = 'hunter2'", "access.password"),
        ("[admin]\ntoken = 'hunter2'", "too short"),
        ("[store]\nredis = 'redis://:hunter2@127.0.0.1:port'", "store.redis"),
        ("[store]\ndata_dir = 'redis://:hunter2@127.0.0.1'", "store.redis"),
        ("[server]\nlisten = 'redis://:hunter2@127.0.0.1'", "server.listen"),
    ] {
        let ran = Host::with_file(file).run("config").await.fails(&[cause]);
        assert!(!ran.err.contains("hunter2"), "{ran:?}");
    }
}

#[tokio::test]
async fn every_command_has_examples_and_is_completed_by_the_shells() {
    let host = Host::new();
    let help = host.run("--help").await.succeeds();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let commands: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"serve") && help.contains("Examples:"), "{help}");
    for command in commands.iter().filter(|command| **command != "help") {
        let help = host.run(&format!("{command} --help")).await.succeeds();
        let examples = help.split_once("Examples:").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("decant {command}")), "{help}");
    }
    for shell in ["bash", "zsh", "fish"] {
        let script = host.run(&format!("completions {shell}")).await.succeeds();
        let missing = commands.iter().chain(&["data-dir"]).find(|word| !script.contains(**word));
        assert_eq!(missing, None, "{shell}");
    }
}

#[tokio::test]
async fn the_folder_flag_overrides_a_redis_from_the_file_or_a_variable() {
    let file = || Host::with_file("store.redis = 'redis://127.0.0.1:1'");
    for host in [file(), Host::new().env("DECANT_REDIS", "redis://127.0.0.1:1")] {
        let printed = host.run("config --data-dir /srv/drill").await.succeeds();
        assert!(printed.starts_with("# The store is /srv/drill\n"), "{printed}");
    }
    // The container's image sets this, whatever the store.
    let printed = file().env("DECANT_DATA_DIR", "/data").run("config").await.succeeds();
    assert!(printed.starts_with("# The store is redis://127.0.0.1:1\n"), "{printed}");
}

#[tokio::test]
async fn quotes_that_an_env_file_leaves_are_dropped_unless_they_could_be_part_of_a_secret() {
    let host = Host::with_file("race.countdown = '1s'").env("DECANT_CONFIG", "\"decant.toml\"");
    let host = host.env("DECANT_DATA_DIR", "\"/srv/x\"").env("DECANT_RACE_GRACE", "'45s'");
    let host = host.env("DECANT_SERVER_ALLOWED_ORIGINS", r#""https://a.test", "https://b.test""#);
    let settings = effective(&host.env("DECANT_REDIS", "\"\"")).await;
    assert_eq!(settings["store"]["data_dir"], "/srv/x".into());
    assert_eq!(settings["race"]["grace"], "45s".into());
    assert_eq!(settings["race"]["countdown"], "1s".into());
    assert_eq!(
        settings["server"]["allowed_origins"],
        vec!["https://a.test", "https://b.test"].into()
    );

    for (variable, value) in
        [("DECANT_ACCESS_PASSWORD", "\"hunter2\""), ("DECANT_DATA_DIR", "\"/srv/x")]
    {
        let ran =
            Host::new().env(variable, value).run("config").await.fails(&[variable, "quotation"]);
        assert!(!ran.err.contains("hunter2"), "{ran:?}");
    }
}

#[tokio::test]
async fn a_file_in_a_legacy_code_page_is_refused_at_its_line() {
    let host = Host::with_file(b"[access]\npassword = 'gr\xfcn'");
    host.run("config").await.fails(&["decant.toml, line 2", "save the file as UTF-8"]);
}
