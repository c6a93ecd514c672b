//! What Prometheus sees of a server, and that nobody else does.

use std::collections::{BTreeMap, BTreeSet};

use decant_config::Config;
use decant_testing::{
    Builder, Client, Port, RedisServer, TestServer, eventually, get, request, tiny_puzzle,
};
use serde_json::json;

/// A server with `metrics.listen` set.
struct Watched {
    server: TestServer,
    port: Port,
}

impl Watched {
    async fn start(builder: Builder) -> Self {
        let port = Port::reserve();
        let watch = |config: &mut Config| config.metrics.listen = Some(port.address());
        Self { server: builder.config(watch).start().await, port }
    }

    /// Each series, with its labels as they are written.
    async fn scrape(&self) -> BTreeMap<String, f64> {
        let response = get(self.port.address(), "/metrics").await;
        assert_eq!(response.status, 200);
        let lines = response.body.lines().filter(|line| !line.starts_with('#'));
        let samples = lines.map(|line| line.rsplit_once(' ').unwrap());
        samples.map(|(series, value)| (series.into(), value.parse().unwrap())).collect()
    }

    async fn shows(&self, expected: &[(&str, u32)]) {
        eventually(&format!("the metrics show {expected:?}"), async || {
            let now = self.scrape().await;
            let right = |(series, value): &(&str, u32)| now.get(*series) == Some(&(*value).into());
            expected.iter().all(right).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn a_race_is_counted_by_its_own_server_alone() {
    let watched = Watched::start(TestServer::builder()).await;
    let idle = Watched::start(TestServer::builder()).await;
    let [mut ada, mut bob] = watched.server.race(json!({"puzzle": tiny_puzzle()})).await;
    ada.pour(0, 2).await;
    ada.acked().await;
    ada.undo().await;
    ada.acked().await;
    ada.pour(2, 0).await;
    ada.acked().await;
    watched
        .shows(&[
            ("decant_connections", 2),
            ("decant_players", 2),
            ("decant_rooms", 1),
            ("decant_pours_total", 2),
            ("decant_rejects_total", 1),
            ("decant_ack_latency_seconds_count", 3),
            // Reading the puzzle, comparing it with the open challenges, and solving it.
            ("decant_solver_duration_seconds_count{lane=\"check\"}", 3),
            ("decant_solver_waiting_jobs{lane=\"check\"}", 0),
        ])
        .await;

    // A command that is sent again is not a new pour.
    ada.send(json!({"type": "pour", "seq": 1, "from": 0, "to": 2})).await;
    ada.solve().await;
    bob.solve().await;
    ada.results().await;
    drop((ada, bob));
    let after = [("decant_pours_total", 8), ("decant_games_total", 1), ("decant_connections", 0)];
    watched.shows(&after).await;
    let scrape = watched.scrape().await;
    // Two of the acks waited out the commit window of 25 ms.
    assert!(scrape["decant_ack_latency_seconds_sum"] > 0.04);
    assert!(scrape["decant_store_duration_seconds_count{call=\"commit\"}"] >= 4.0);
    idle.shows(&[("decant_pours_total", 0), ("decant_connections_accepted_total", 0)]).await;
}

#[tokio::test]
async fn the_queue_shows_who_waits() {
    let watched = Watched::start(TestServer::builder()).await;
    let wish = json!({"type": "queue", "players": 2, "difficulty": "easy"});
    let (mut ada, mut bob) = (watched.server.guest("Ada").await, watched.server.guest("Bob").await);
    ada.send(wish.clone()).await;
    watched.shows(&[("decant_queued_players", 1), ("decant_matches_total", 0)]).await;
    bob.ask(wish, json!({"phase": "countdown"})).await;
    let matched =
        [("decant_queued_players", 0), ("decant_matches_total", 1), ("decant_adoptions_total", 0)];
    watched.shows(&matched).await;
}

#[tokio::test]
async fn refusals_are_counted_by_code_wherever_they_are_made() {
    let watched = Watched::start(TestServer::builder().config(|c| c.limits.connections = 2)).await;
    let address = watched.server.address;
    assert_eq!(request(address, "GET", "/api/v1/me", Some("a.b"), None).await.status, 401);
    watched.shows(&[("decant_connections", 0)]).await;
    let mut ada = Client::connect(address).await;
    ada.refused(json!({"type": "ready"}), "hello_first").await;
    ada.greet(json!({})).await;
    ada.refused(json!({"type": "anything a client likes"}), "unknown_type").await;
    ada.create_room(json!({"players": 2})).await;
    ada.refused(json!({"type": "start"}), "too_few_players").await;
    let _bob = watched.server.guest("Bob").await;
    let _turned_away = tokio::net::TcpStream::connect(address).await.unwrap();

    let codes = ["unknown_token", "hello_first", "unknown_type", "too_few_players", "server_full"];
    for code in codes {
        watched.shows(&[(&format!("decant_refusals_total{{code=\"{code}\"}}"), 1)]).await;
    }
}

#[tokio::test]
async fn a_takeover_and_an_outage_of_the_store_show() {
    let mut redis = RedisServer::start().await;
    let mut first = TestServer::builder().redis(&redis).start().await;
    let _racers = first.race::<2>(json!({"puzzle": tiny_puzzle()})).await;
    let heir = Watched::start(TestServer::builder().redis(&redis).clock(first.clock.clone())).await;
    heir.shows(&[("decant_nodes", 2), ("decant_rooms", 0), ("decant_store_up", 1)]).await;
    first.stop().await;
    heir.shows(&[("decant_nodes", 1), ("decant_rooms", 1), ("decant_adoptions_total", 1)]).await;

    redis.kill();
    heir.shows(&[("decant_store_up", 0), ("decant_ready", 0)]).await;
    assert!(heir.scrape().await["decant_store_errors_total{call=\"cluster\"}"] >= 1.0);
}

#[tokio::test]
async fn the_private_address_serves_nothing_else() {
    let watched = Watched::start(TestServer::builder()).await;
    for path in ["/", "/ws", "/api/v1/status", "/admin/v1/export"] {
        assert_eq!(get(watched.port.address(), path).await.status, 404, "{path}");
    }
    assert_eq!(Config::default().metrics.listen, None);
}

#[tokio::test]
async fn the_main_address_wants_the_admin_token_even_on_loopback() {
    const TOKEN: &str = "the-operators-own-token";
    let unset = TestServer::start().await;
    let set = TestServer::builder().config(|c| c.admin.token = Some(TOKEN.into())).start().await;
    let ada = set.guest("Ada").await;
    for (server, token) in
        [(&set, None), (&set, Some(&*ada.token)), (&unset, None), (&unset, Some(TOKEN))]
    {
        let refused = request(server.address, "GET", "/metrics", token, None).await;
        assert_eq!(refused.status, 401, "{refused:?}");
    }
    let scrape = request(set.address, "GET", "/metrics", Some(TOKEN), None).await;
    assert!(scrape.body.contains("\ndecant_players 1\n"), "{scrape:?}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_process_is_measured_in_seconds_and_bytes() {
    let watched = Watched::start(TestServer::builder()).await;
    let scrape = watched.scrape().await;
    let age = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64()
        - scrape["process_start_time_seconds"];
    assert!((-2.0..3600.0).contains(&age), "{age}");
    let cores = std::thread::available_parallelism().unwrap().get() as f64;
    assert!(scrape["process_cpu_seconds_total"] <= (age + 2.0) * cores * 2.0);
    assert!((1e6..1e11).contains(&scrape["process_resident_memory_bytes"]));
    assert!((5.0..scrape["process_max_fds"]).contains(&scrape["process_open_fds"]));
    assert!(scrape["decant_tasks"] >= 5.0);
    let version = format!("decant_build_info{{version=\"{}\"}}", env!("CARGO_PKG_VERSION"));
    assert_eq!(scrape[&version], 1.0);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_dashboard_the_alerts_and_the_manual_name_the_metrics_that_exist() {
    let scrape = Watched::start(TestServer::builder()).await.scrape().await;
    let family = |name: &str| {
        let suffixes = ["_bucket", "_sum", "_count"];
        suffixes.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name).to_owned()
    };
    let names = |text: &str| -> BTreeSet<_> {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let ours = |word: &&str| word.starts_with("decant_") || word.starts_with("process_");
        words.filter(ours).map(family).collect()
    };
    let named_in = |path| names(&crate::spec::read(path));
    let served = names(&scrape.into_keys().collect::<Vec<_>>().join(" "));
    for path in ["config/grafana/decant.json", "config/prometheus/alerts.yml"] {
        let named = named_in(path);
        assert!(named.len() >= 10, "{path} names only {named:?}");
        assert_eq!(named.difference(&served).next(), None, "in {path}");
    }
    assert_eq!(named_in("docs/monitoring.md"), served);
}
