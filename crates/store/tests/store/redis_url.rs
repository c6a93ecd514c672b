//! Reading a Redis URL, and showing it without its passwords.

use decant_store::RedisUrl;

#[test]
fn a_url_is_shown_without_its_passwords() {
    for (url, shown) in [
        ("redis://cache", "redis://cache"),
        (" REDIS://[::1]:7000/2\r\n", "redis://[::1]:7000/2"),
        ("rediss://game:a@b/c?d#e@cache?ca=/ca.pem", "rediss://game:***@cache?ca=/ca.pem"),
        ("valkey+cluster://:secret@a:1,b:2/", "valkey+cluster://:***@a:1,b:2/"),
        (
            "redis+sentinel://a,b/main/1?sentinel_password=secret&prefix=x",
            "redis+sentinel://a,b/main/1?sentinel_password=***&prefix=x",
        ),
    ] {
        let url: RedisUrl = url.parse().unwrap();
        assert_eq!(url.to_string(), shown);
        assert_eq!(format!("{url:?}"), format!("{shown:?}"));
    }
}

#[test]
fn a_wrong_url_is_explained_without_being_repeated() {
    for (url, advice) in [
        ("cache:6379", "must start with redis://"),
        ("http://:secret@cache", "must start with redis://"),
        ("redis+secret://cache", "must start with redis://"),
        ("redis://", "host is missing"),
        ("redis://secret@cache", ":PASSWORD@"),
        ("redis://game:secret", "port must be a number"),
        ("redis://cache:65536", "port must be a number"),
        ("redis://cache/secret", "database must be a number"),
        ("redis://cache/0/1", "database must be a number"),
        ("redis://a,b", "several hosts"),
        ("redis://:secret%ff@cache", "%25"),
        ("redis://cache?password=secret", "the options are"),
        ("redis://cache?prefix={a}", "a prefix may hold"),
        ("redis://cache?ca=ca.pem", "need rediss://"),
        ("rediss://cache?cert=cert.pem", "both cert and key"),
        ("redis+sentinel://a,b", "name the master"),
        ("redis+sentinel://a:1/main?sentinel_password=a@secret", "%40"),
    ] {
        let error = url.parse::<RedisUrl>().unwrap_err().to_string();
        assert!(error.contains(advice) && !error.contains("secret"), "{url}: {error}");
    }
}
