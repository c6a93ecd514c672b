//! The URL that says which Redis to use. Nothing here prints a password.
//!
//! It isn't a standard URL, because it can list several hosts.

use std::{fmt, path::PathBuf, str::FromStr};

use percent_encoding::percent_decode_str;

use super::keys::MOST_SHARDS;
use crate::OpenError;

const REDIS_PORT: u16 = 6379;
const SENTINEL_PORT: u16 = 26379;
const HIDDEN: &str = "***";

/// Where Redis is. It displays with its passwords hidden.
///
/// ```text
/// redis://[[USER]:PASSWORD@]HOST[:PORT][/DB]
/// redis+sentinel://[[USER]:PASSWORD@]HOST[:PORT],.../MASTER[/DB]
/// redis+cluster://[[USER]:PASSWORD@]HOST[:PORT],...
/// ```
///
/// `rediss` in place of `redis` turns on TLS. The options, after `?`, are `prefix`, `shards`,
/// `sentinel_password`, and the PEM files `ca`, `cert` and `key`.
#[derive(Clone)]
pub struct RedisUrl {
    pub(super) topology: Topology,
    pub(super) hosts: Vec<Host>,
    pub(super) tls: bool,
    pub(super) user: Option<String>,
    pub(super) password: Option<String>,
    pub(super) db: u32,
    pub(super) options: Options,
    shown: String,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Topology {
    Single,
    Sentinel { master: String },
    Cluster,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Host {
    pub(super) name: String,
    pub(super) port: u16,
}

#[derive(Clone, Default)]
pub(super) struct Options {
    pub(super) prefix: Option<String>,
    pub(super) shards: Option<u32>,
    pub(super) sentinel_password: Option<String>,
    pub(super) ca: Option<PathBuf>,
    pub(super) cert: Option<PathBuf>,
    pub(super) key: Option<PathBuf>,
}

impl RedisUrl {
    /// The hosts and ports, for messages.
    pub(super) fn address(&self) -> String {
        self.hosts.iter().map(Host::to_string).collect::<Vec<_>>().join(",")
    }

    /// An error as text. A server that doesn't know a command repeats its arguments, password and
    /// all.
    pub(super) fn redact(&self, error: &impl fmt::Display) -> String {
        let secrets = self.password.iter().chain(&self.options.sentinel_password);
        secrets.fold(error.to_string(), |text, secret| text.replace(secret, HIDDEN))
    }
}

impl FromStr for RedisUrl {
    type Err = OpenError;

    fn from_str(url: &str) -> Result<Self, OpenError> {
        parse(url.trim()).map_err(|problem| OpenError::BadUrl(problem.to_owned()))
    }
}

fn parse(url: &str) -> Result<RedisUrl, &'static str> {
    const SCHEMES: &str = "it must start with redis://, redis+sentinel:// or redis+cluster:// \
                           (rediss in place of redis for TLS)";
    let (scheme, rest) = url.split_once("://").ok_or(SCHEMES)?;
    let scheme = scheme.to_ascii_lowercase();
    let (transport, mode) = scheme.split_once('+').unwrap_or((&scheme, ""));
    let tls = match transport {
        "redis" | "valkey" => false,
        "rediss" | "valkeys" => true,
        _ => return Err(SCHEMES),
    };

    // At the last @, so that no part of an unescaped password is taken for the address.
    let (login, rest) = rest.rsplit_once('@').unwrap_or(("", rest));
    if login.contains("sentinel_password=") {
        return Err("write an @ in an option as %40");
    }
    let (user, password) = match login.split_once(':') {
        Some(both) => both,
        None if login.is_empty() => ("", ""),
        None => return Err("write the login as :PASSWORD@ or USER:PASSWORD@"),
    };
    let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
    let mut path = place.trim_end_matches('/').split('/');
    let hosts = path.next().unwrap_or_default().split(',');

    let (topology, port) = match mode {
        "" => (Topology::Single, REDIS_PORT),
        "cluster" => (Topology::Cluster, REDIS_PORT),
        "sentinel" => {
            let master = decode(path.next().unwrap_or_default())?;
            let master = master.ok_or("name the master after the Sentinels, as in /mymaster")?;
            (Topology::Sentinel { master }, SENTINEL_PORT)
        }
        _ => return Err(SCHEMES),
    };
    let hosts = hosts.map(|host| Host::parse(host, port)).collect::<Result<Vec<_>, _>>()?;
    if topology == Topology::Single && hosts.len() > 1 {
        return Err("several hosts need redis+sentinel:// or redis+cluster://");
    }
    let db = path.next().map_or(Some(0), |db| db.parse().ok()).filter(|_| path.next().is_none());
    let db = db.ok_or("the database must be a number, as in /0")?;
    let (options, shown_query) = Options::parse(query, tls)?;

    let shown_login = if login.is_empty() { String::new() } else { format!("{user}:{HIDDEN}@") };
    let shown = format!("{scheme}://{shown_login}{place}{shown_query}");
    let (user, password) = (decode(user)?, decode(password)?);
    Ok(RedisUrl { topology, hosts, tls, user, password, db, options, shown })
}

/// Percent-decoded text, or `None` if it is empty.
fn decode(text: &str) -> Result<Option<String>, &'static str> {
    let text = percent_decode_str(text).decode_utf8().map_err(|_| "write a % in it as %25")?;
    Ok((!text.is_empty()).then(|| text.into_owned()))
}

impl Options {
    /// The options, and the query as it may be shown.
    fn parse(query: &str, tls: bool) -> Result<(Self, String), &'static str> {
        let (mut options, mut shown) = (Self::default(), String::new());
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (name, written) = pair.split_once('=').unwrap_or((pair, ""));
            let value = decode(written)?;
            match name {
                "prefix" => options.prefix = value,
                "shards" => {
                    let shards = written.parse().ok().filter(|n| (1..=MOST_SHARDS).contains(n));
                    options.shards = Some(shards.ok_or("shards must be from 1 to 4096")?);
                }
                "sentinel_password" => options.sentinel_password = value,
                "ca" | "cert" | "key" if !tls => return Err("ca, cert and key need rediss://"),
                "ca" => options.ca = value.map(PathBuf::from),
                "cert" => options.cert = value.map(PathBuf::from),
                "key" => options.key = value.map(PathBuf::from),
                _ => {
                    return Err(
                        "the options are prefix, shards, sentinel_password, ca, cert and key",
                    );
                }
            }
            let joint = if shown.is_empty() { '?' } else { '&' };
            let value = if name == "sentinel_password" { HIDDEN } else { written };
            shown.push_str(&format!("{joint}{name}={value}"));
        }
        if options.cert.is_some() != options.key.is_some() {
            return Err("give both cert and key, or neither");
        }
        if options.prefix.as_deref().is_some_and(|prefix| !is_name(prefix)) {
            return Err("a prefix may hold only letters, digits, dots, dashes and underscores");
        }
        Ok((options, shown))
    }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c))
}

impl Host {
    fn parse(text: &str, default_port: u16) -> Result<Self, &'static str> {
        let (name, port) = match text.rsplit_once(':').filter(|_| !text.ends_with(']')) {
            Some((name, port)) => {
                (name, port.parse().map_err(|_| "a port must be a number up to 65535")?)
            }
            None => (text, default_port),
        };
        let name = match name.strip_prefix('[').and_then(|name| name.strip_suffix(']')) {
            Some(ip) => ip.parse::<std::net::Ipv6Addr>().is_ok().then_some(ip),
            None => is_name(name).then_some(name),
        };
        Ok(Self { name: name.ok_or("a host is missing or malformed")?.to_owned(), port })
    }
}

impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, port } = self;
        if name.contains(':') { write!(f, "[{name}]:{port}") } else { write!(f, "{name}:{port}") }
    }
}

impl fmt::Display for RedisUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

impl fmt::Debug for RedisUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shown.fmt(f)
    }
}
