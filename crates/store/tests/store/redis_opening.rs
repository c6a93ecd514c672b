//! Connecting to Redis: passwords, TLS, the layout version, and warnings about its settings.

use std::fs;

use decant_store::{
    LAYOUT, OpenError, RedisStore,
    testing::{RedisServer, eventually},
};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tempfile::TempDir;

use crate::fixtures::{connect, create, new_log, next_notice, numbered, unavailable, value};

const PASSWORD: &str = "s3cret/p@ss";

async fn refusal(url: &str) -> OpenError {
    let refusal = RedisStore::connect(url).await.unwrap_err();
    assert!(!format!("{refusal} {refusal:?}").contains("s3cret"), "{refusal}");
    refusal
}

/// Uses both of a store's connections.
async fn assert_works(url: &str) {
    let store = connect(url).await;
    let mut subscription = store.subscribe("a").await.unwrap();
    store.publish("a", b"heard").await.unwrap();
    assert_eq!(next_notice(&mut subscription).await.unwrap(), b"heard");
    assert_eq!(store.get("player", "ada").await, Ok(None));
    assert!(!format!("{store:?}").contains("s3cret"));
}

#[tokio::test]
async fn the_number_of_shards_is_fixed_by_the_first_to_connect() {
    let redis = RedisServer::start().await;
    let url = |query: &str| format!("{}?{query}", redis.url());
    for (first, other, advice) in [
        ("prefix=big&shards=1024", "prefix=big", "has 1024 shards, and its URL says 32"),
        ("prefix=usual", "prefix=usual&shards=64", "put `shards=32` in the URL"),
    ] {
        assert_works(&url(first)).await;
        let refusal = refusal(&url(other)).await.to_string();
        assert!(refusal.contains(advice), "{refusal}");
        assert_works(&url(first)).await;
    }
    assert!(refusal(&url("shards=0")).await.to_string().contains("from 1 to 4096"));
}

#[tokio::test]
async fn a_password_is_needed_and_never_shown() {
    let config = format!("requirepass {PASSWORD}\nuser game on >s3cret2 ~decant:* &decant:* +@all");
    let redis = RedisServer::start_with(&config).await;
    let at = redis.address();
    for login in [&format!(":{PASSWORD}"), ":s3cret%2Fp%40ss", "game:s3cret2"] {
        assert_works(&format!("redis://{login}@{at}")).await;
    }
    for login in ["", ":s3cret-not@", "nobody:s3cret2@"] {
        let refusal = refusal(&format!("redis://{login}{at}")).await;
        assert!(
            matches!(&refusal, OpenError::LoginRefused { address } if *address == at.to_string())
        );
    }
}

#[tokio::test]
async fn a_server_that_echoes_the_password_does_not_get_it_shown() {
    let config = format!("requirepass {PASSWORD}\nrename-command HELLO \"\"");
    let redis = RedisServer::start_with(&config).await;
    refusal(&format!("redis://:{PASSWORD}@{}", redis.address())).await;
}

#[tokio::test]
async fn a_redis_that_is_absent_or_silent_is_named_by_its_address() {
    let mut redis = RedisServer::start().await;
    let (at, url) = (redis.address(), format!("redis://:{PASSWORD}@{}", redis.address()));
    redis.pause();
    let silent = refusal(&url).await.to_string();
    assert!(silent.starts_with(&format!("can't use Redis at {at} (no answer for 2s)")), "{silent}");
    redis.kill();
    let absent = refusal(&url).await.to_string();
    assert!(
        absent.starts_with(&format!("can't use Redis at {at} (Connection refused")),
        "{absent}"
    );
}

#[tokio::test]
async fn a_cluster_node_given_as_a_single_server_is_refused_with_the_scheme_to_use() {
    let redis = RedisServer::start_with("cluster-enabled yes").await;
    assert!(refusal(&redis.url()).await.to_string().contains("redis+cluster://"));
}

/// A folder with a new authority's `ca.pem`, and its `cert.pem` and `key.pem` for 127.0.0.1.
fn certificates() -> TempDir {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "Test authority");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let cert =
        CertificateParams::new(["127.0.0.1".to_owned()]).unwrap().signed_by(&key, &authority);

    let folder = TempDir::new().unwrap();
    let files =
        [("ca", authority.pem()), ("cert", cert.unwrap().pem()), ("key", key.serialize_pem())];
    for (name, pem) in files {
        fs::write(folder.path().join(format!("{name}.pem")), pem).unwrap();
    }
    folder
}

#[tokio::test]
async fn tls_checks_the_server_and_can_present_a_certificate() {
    let (ours, theirs) = (certificates(), certificates());
    let (ours, theirs) = (ours.path().display(), theirs.path().display());
    let redis = RedisServer::start_with(&format!(
        "port 0\ntls-port {{port}}\ntls-auth-clients yes\nrequirepass {PASSWORD}\n\
         tls-cert-file {ours}/cert.pem\ntls-key-file {ours}/key.pem\ntls-ca-cert-file {ours}/ca.pem"
    ))
    .await;
    let (at, identity) = (redis.address(), format!("cert={ours}/cert.pem&key={ours}/key.pem"));
    let url = format!("rediss://:{PASSWORD}@{at}");
    assert_works(&format!("{url}?ca={ours}/ca.pem&{identity}")).await;

    let by_name = url.replace("127.0.0.1", "localhost");
    for (url, cause) in [
        (format!("{url}?ca={theirs}/ca.pem&{identity}"), "invalid peer certificate"),
        (format!("{url}?{identity}"), "invalid peer certificate"),
        (format!("{by_name}?ca={ours}/ca.pem&{identity}"), "not valid for name"),
        (format!("{url}?ca={ours}/ca.pem"), "can't use Redis"),
        (format!("redis://:{PASSWORD}@{at}"), "can't use Redis"),
        (format!("{url}?ca={ours}/absent.pem"), "absent.pem"),
    ] {
        let refusal = refusal(&url).await.to_string();
        assert!(refusal.contains(cause), "{url}: {refusal}");
    }
}

#[tokio::test]
async fn a_newer_layout_is_refused_and_left_untouched() {
    let redis = RedisServer::start().await;
    let running = connect(&redis.url()).await;
    create(&*running, "player", "ada", b"one").await;
    redis.command::<()>(&["SET", "decant:layout", &(LAYOUT + 1).to_string()]).await;
    let changes = async || {
        let info: String = redis.command(&["INFO", "persistence"]).await;
        info.lines().find(|line| line.starts_with("rdb_changes_since")).unwrap().to_owned()
    };

    let before = changes().await;
    let newer = refusal(&redis.url()).await;
    assert!(matches!(newer, OpenError::NewerLayout { found, .. } if found == LAYOUT + 1));
    assert_eq!(changes().await, before);

    // A node that was running checks again when it reconnects.
    redis.command::<()>(&["CLIENT", "KILL", "TYPE", "normal"]).await;
    let told = async || running.ping().await.err().filter(|e| e.to_string().contains("upgrade"));
    eventually("the running store refuses it too", told).await;
    unavailable(running.get("player", "ada").await);

    redis.command::<()>(&["SET", "decant:layout", "scribble"]).await;
    assert!(matches!(refusal(&redis.url()).await, OpenError::Damaged { .. }));
}

#[tokio::test]
async fn settings_that_lose_data_are_warned_of_even_without_config() {
    let config = "appendonly no\nmaxmemory 1gb\nmaxmemory-policy volatile-lru\n\
                  rename-command CONFIG \"\"";
    let redis = RedisServer::start_with(config).await;
    let warnings = connect(&redis.url()).await.warnings().await.unwrap();
    let [eviction, persistence] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(eviction.contains("volatile-lru") && eviction.contains("noeviction"));
    assert!(persistence.contains("appendonly yes"));
}

#[tokio::test]
async fn prefixes_and_databases_keep_installations_apart() {
    let redis = RedisServer::start().await;
    let first = connect(&redis.url()).await;
    create(&*first, "player", "ada", b"one").await;
    let mut subscription = first.subscribe("a").await.unwrap();
    for place in ["/1", "?prefix=other"] {
        let other = connect(&format!("{}{place}", redis.url())).await;
        assert_eq!(value(&*other, "player", "ada").await, None);
        other.publish("a", b"theirs").await.unwrap();
    }
    first.publish("a", b"ours").await.unwrap();
    assert_eq!(next_notice(&mut subscription).await.unwrap(), b"ours");
}

/// Stored data depends on these names, so a change here needs a new layout version.
#[tokio::test]
async fn the_keys_are_those_of_layout_1() {
    let redis = RedisServer::start().await;
    let store = connect(&redis.url()).await;
    create(&*store, "player", "ada", b"one").await;
    store.index_replace("daily", &numbered(1)).await.unwrap();
    new_log(&*store, "room").await;
    let mut keys: Vec<String> = redis.command(&["KEYS", "*"]).await;
    keys.sort_unstable();
    assert_eq!(
        keys,
        [
            "decant:clock",
            "decant:layout",
            "decant:{0}:indexes",
            "decant:{0}:members:daily",
            "decant:{0}:order:daily",
            "decant:{31}:record:player:ada",
            "decant:{31}:records",
            "decant:{7}:guard:room",
            "decant:{7}:logs",
            "decant:{7}:owners"
        ]
    );
}
