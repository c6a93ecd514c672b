//! The `DECANT_*` variables.
//!
//! Others use the prefix too, so an unknown name stops the server only if it looks like a setting.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use decant_term::plain;
use strsim::damerau_levenshtein;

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

/// Those of the build, the tests and the clients.
const OTHERS: [&str; 8] =
    ["BIN_DIR", "CHROMIUM", "REQUIRE_WEB", "SHOTS", "SKIP_WEB", "SLOWDOWN", "URL", "WEB_DIST"];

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
    let mut known = vec![CONFIG.to_owned()];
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
                    found.values.push(Given { name, written, source, origin: Origin::Variable });
                }
            },
            Some(Err(_)) => found.problems.push(format!("{source} is not UTF-8 text")),
            None => {}
        }
        known.push(variable);
    }
    let linked = linked_services(&set);
    for variable in set.keys().filter(|name| *name != CONFIG) {
        let foreign = variable.starts_with("BOT_") || OTHERS.contains(&variable.as_str());
        if !foreign && !linked.iter().any(|service| describes(variable, service)) {
            complain(variable, &known, settings, found);
        }
    }
}

fn full_name(setting: &Setting) -> String {
    format!("{}_{}", setting.section, setting.key).to_uppercase()
}

fn complain(variable: &str, known: &[String], settings: &[Setting], found: &mut Found) {
    let (upper, lower) = (variable.to_uppercase(), variable.to_lowercase());
    let distance = |name: &&String| damerau_levenshtein(&upper, name);
    let misspelt = known.iter().filter(|name| distance(name) <= (name.len() / 3).min(2));
    // As in `DECANT_REDIS_URL` and `DECANT_CONFIG_FILE`.
    let stem = upper.rsplit_once('_').map(|(stem, _)| stem);
    let lengthened = known.iter().find(|name| Some(name.as_str()) == stem && *name != "LOG");
    let in_section = lower
        .split_once('_')
        .filter(|(section, _)| settings.iter().any(|setting| setting.section == *section));
    let (section, key) = in_section.unwrap_or(("", &lower));
    let closest = spelling::closest(section, key, settings);

    let sure = misspelt.min_by_key(distance).or(lengthened).cloned();
    let fatal = sure.is_some() || in_section.is_some();
    let meant = sure.or(closest.map(full_name));
    let advice =
        meant.map_or(spelling::SEE_ALL.into(), |name| format!("did you mean {PREFIX}{name}?"));
    let wrong = format!("{PREFIX}{} is not a setting", plain(variable));
    if fatal {
        found.problems.push(format!("{wrong}: {advice}"));
    } else {
        found.warnings.push(format!("{wrong}, and is ignored: {advice}"));
    }
}

/// Kubernetes and Docker's links describe a service called `decant-redis` in variables that start
/// `DECANT_REDIS_`, among which `PORT` is always a URL. This gives each such start.
fn linked_services(set: &BTreeMap<String, OsString>) -> Vec<&str> {
    let services = set.iter().filter_map(|(name, value)| {
        let is_url = ["tcp://", "udp://", "sctp://"]
            .iter()
            .any(|scheme| value.as_encoded_bytes().starts_with(scheme.as_bytes()));
        name.strip_suffix("PORT").filter(|_| is_url).or_else(|| name.strip_suffix("SERVICE_HOST"))
    });
    services.collect()
}

fn describes(variable: &str, service: &str) -> bool {
    let word = variable.strip_prefix(service).and_then(|rest| rest.split('_').next());
    matches!(word, Some("PORT" | "SERVICE" | "NAME" | "ENV"))
}
