//! The `DECANT_*` variables.
//!
//! One that is no setting stops the server, since a slip in a name would otherwise go unnoticed.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use decant_term::plain;

use super::form::Written;
use super::section::Setting;
use super::sources::{Found, Given, Origin};
use super::spelling;

const PREFIX: &str = "DECANT_";
const CONFIG: &str = "CONFIG";

/// Short names, which a setting's full one overrides.
const SHORT: [(&str, &str); 4] = [
    ("LISTEN", "server.listen"),
    ("DATA_DIR", "store.data_dir"),
    ("REDIS", "store.redis"),
    ("LOG", "log.level"),
];

/// Decant's own too, but for its build, its tests and its clients.
const NOT_THE_SERVERS: [&str; 10] = [
    "BIN_DIR",
    "BOT_PASSWORD",
    "CHROMIUM",
    "LANGUAGES",
    "REQUIRE_WEB",
    "SHOTS",
    "SKIP_WEB",
    "SLOWDOWN",
    "URL",
    "WEB_DIST",
];

/// How the names of settings end that may hold any text.
const SECRETS: [&str; 3] = ["password", "secret", "token"];

/// What is inside a value's quotes, which `docker run --env-file` passes on.
fn unquoted(text: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| {
        let inner = text.trim().strip_prefix(quote)?.strip_suffix(quote)?;
        (!inner.contains(quote)).then_some(inner.trim())
    })
}

pub(super) fn config_file() -> Option<PathBuf> {
    let path = env::var_os(format!("{PREFIX}{CONFIG}"))?;
    let path = path
        .to_str()
        .map_or_else(|| path.clone(), |text| unquoted(text).unwrap_or(text.trim()).into());
    (!path.is_empty()).then(|| path.into())
}

pub(super) fn read(settings: &[Setting], found: &mut Found) {
    let mut set: BTreeMap<String, OsString> = env::vars_os()
        .filter_map(|(name, value)| Some((name.to_str()?.strip_prefix(PREFIX)?.into(), value)))
        // Compose files pass on a variable that isn't set as an empty one.
        .filter(|(_, value)| !value.to_string_lossy().trim().is_empty())
        .collect();
    let short = SHORT.map(|(variable, name)| (variable.to_owned(), name.to_owned()));
    let full = settings.iter().map(|setting| (full_name(setting), setting.to_string()));
    for (variable, name) in short.into_iter().chain(full) {
        let source = format!("{PREFIX}{variable}");
        match set.remove(&variable).map(OsString::into_string) {
            Some(Ok(text)) => match unquoted(&text) {
                // Either reading could be meant, and the wrong one would lock everyone out.
                Some(_) if SECRETS.iter().any(|secret| name.ends_with(secret)) => {
                    found.problems.push(format!(
                        "{source} is in quotation marks: remove them, or if they are part of it, \
                         set {name} in the configuration file"
                    ));
                }
                Some("") => {}
                inner => {
                    let written = Written::One(inner.unwrap_or(&text).into());
                    found.values.push(Given {
                        name,
                        table: 0,
                        written,
                        source,
                        origin: Origin::Variable,
                    });
                }
            },
            Some(Err(_)) => found.problems.push(format!("{source} is not UTF-8 text")),
            None => {}
        }
    }
    let is_known = |name: &str| name == CONFIG || NOT_THE_SERVERS.contains(&name);
    let unknown =
        set.iter().filter(|(name, value)| !is_known(name) && !is_from_kubernetes(name, value));
    found.problems.extend(unknown.map(|(name, _)| {
        let advice = meant(name, settings).map(|name| format!("did you mean {PREFIX}{name}?"));
        let advice = advice.unwrap_or(spelling::SEE_ALL.into());
        format!("{PREFIX}{} is not a setting: {advice}", plain(name))
    }));
}

fn full_name(setting: &Setting) -> String {
    format!("{}_{}", setting.section, setting.key).to_uppercase()
}

/// The variable that an unknown one is close to.
fn meant(variable: &str, settings: &[Setting]) -> Option<String> {
    let (upper, lower) = (variable.to_uppercase(), variable.to_lowercase());
    let short = || SHORT.iter().map(|(short, _)| (*short).to_owned()).chain([CONFIG.into()]);
    let alike = spelling::most_alike(&upper, short().chain(settings.iter().map(full_name)));
    // As in `DECANT_REDIS_URL` and `DECANT_CONFIG_FILE`.
    let lengthened =
        || short().find(|short| upper.rsplit_once('_').is_some_and(|(stem, _)| stem == short));
    let is_section =
        |(section, _): &(&str, &str)| settings.iter().any(|known| known.section == *section);
    let (section, key) = lower.split_once('_').filter(is_section).unwrap_or(("", &lower));
    alike.or_else(|| spelling::closest(section, key, settings).map(full_name)).or_else(lengthened)
}

/// Kubernetes describes a service called `decant` or `decant-redis` to every pod beside it, in
/// `…SERVICE_HOST`, `…SERVICE_PORT`, `…SERVICE_PORT_NAME`, `…PORT` and `…PORT_6379_TCP…`.
fn is_from_kubernetes(name: &str, value: &OsString) -> bool {
    let words: Vec<_> = name.split('_').collect();
    let is_url = || {
        value
            .to_str()
            .and_then(|value| value.split_once("://"))
            .is_some_and(|(scheme, _)| ["tcp", "udp", "sctp"].contains(&scheme))
    };
    (0..words.len()).any(|service| match words[service..] {
        ["SERVICE", "HOST"] | ["SERVICE", "PORT", ..] => true,
        ["PORT"] => is_url(),
        ["PORT", port, "TCP" | "UDP" | "SCTP"]
        | ["PORT", port, "TCP" | "UDP" | "SCTP", "PROTO" | "PORT" | "ADDR"] => {
            port.parse::<u16>().is_ok()
        }
        _ => false,
    })
}
