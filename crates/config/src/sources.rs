//! Laying the file over the defaults, the variables over that, and the flags over all.

use std::collections::HashMap;
use std::path::PathBuf;

use decant_term::{plain, shorten};

use super::form::Written;
use super::secret::HIDDEN;
use super::section::Setting;
use super::{Config, file, spelling, variables};

/// A file that isn't a configuration at all would have one for each line.
const MOST_PROBLEMS: usize = 10;

// The flags of every command that needs the settings. A doc comment would become its help.
#[derive(Clone, Default, clap::Args)]
#[group(skip)]
pub struct Flags {
    /// A TOML file of settings, such as `decant config --defaults` prints [env: DECANT_CONFIG]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The server's address; :8080 lets the network in [default: 127.0.0.1:8080] [env: DECANT_LISTEN]
    #[arg(long, global = true, value_name = "ADDR")]
    listen: Option<String>,
    /// The folder of the embedded store [default: decant-data] [env: DECANT_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    data_dir: Option<String>,
    /// Keep everything in Redis instead. Servers that share it are one game [env: DECANT_REDIS]
    #[arg(long, global = true, value_name = "URL")]
    redis: Option<String>,
}

/// Without the values, since the URL may hold a password.
impl std::fmt::Debug for Flags {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Flags").finish_non_exhaustive()
    }
}

/// The settings, with what was learnt in reading them.
#[derive(Debug, Default)]
pub struct Loaded {
    pub config: Config,
    /// Whether Redis is the store though a folder was named as firmly or more so. The container's
    /// image always names one, so that alone is no mistake.
    pub names_two_stores: bool,
    /// Where each setting that isn't left to its default came from, by its name and its table.
    pub(super) sources: HashMap<(String, usize), String>,
}

/// A value that one source gives.
pub(super) struct Given {
    /// `section.key`, if it is spelt right.
    pub name: String,
    /// Which of its section's tables it is in. Variables and flags are for the first.
    pub table: usize,
    pub written: Written,
    /// The file and line, variable or flag.
    pub source: String,
    pub origin: Origin,
}

/// Each overrides those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    File,
    Variable,
    Flag,
}

/// What the sources hold. A later value overrides an earlier one.
#[derive(Default)]
pub(super) struct Found {
    pub values: Vec<Given>,
    pub problems: Vec<String>,
}

impl Flags {
    /// The settings that apply, or all that is wrong with them.
    pub fn load(&self) -> anyhow::Result<Config> {
        Ok(self.examine()?.config)
    }

    pub fn examine(&self) -> anyhow::Result<Loaded> {
        let (settings, mut found) = (Config::settings(), Found::default());
        let path = self.config.clone().or_else(variables::config_file);
        if let Some(path) = &path {
            file::read(path, &settings, &mut found)?;
        }
        variables::read(&settings, &mut found);
        self.read(&mut found);
        let mut loaded = found.apply(&settings)?;
        path.inspect(|path| loaded.config.campaign.look_beside(path));
        Ok(loaded)
    }

    fn read(&self, found: &mut Found) {
        let flags = [
            ("--listen", "server.listen", &self.listen),
            ("--data-dir", "store.data_dir", &self.data_dir),
            ("--redis", "store.redis", &self.redis),
        ];
        for (flag, name, text) in flags {
            match text {
                // Most likely a script's unset variable, which must not quietly change the store.
                Some(text) if text.trim().is_empty() => {
                    found
                        .problems
                        .push(format!("{flag} is empty: give it a value, or leave it out"));
                }
                Some(text) => found.values.push(Given {
                    name: name.into(),
                    table: 0,
                    written: Written::One(text.clone()),
                    source: flag.into(),
                    origin: Origin::Flag,
                }),
                None => {}
            }
        }
    }
}

impl Loaded {
    /// A folder and a Redis URL are two answers to one question, so `--data-dir` overrides both.
    fn choose_store(&mut self, values: &[Given]) {
        let origin =
            |name| values.iter().rfind(|given| given.name == name).map(|given| given.origin);
        let redis = origin("store.redis").filter(|_| self.config.store.redis.is_some());
        match (origin("store.data_dir"), redis) {
            (Some(Origin::Flag), Some(Origin::File | Origin::Variable)) => {
                self.config.store.redis = None;
                self.sources.insert(("store.redis".into(), 0), "overridden by --data-dir".into());
            }
            (Some(Origin::Flag), Some(Origin::Flag))
            | (Some(Origin::Variable), Some(Origin::File)) => {
                self.names_two_stores = true;
            }
            _ => {}
        }
    }
}

impl Found {
    fn apply(mut self, settings: &[Setting]) -> anyhow::Result<Loaded> {
        let mut loaded = Loaded::default();
        for (index, Given { name, table, written, source, .. }) in self.values.iter().enumerate() {
            let Some(setting) = settings.iter().find(|setting| setting.to_string() == *name) else {
                let shown = self.problems.len() < MOST_PROBLEMS;
                let nearest = if shown { spelling::nearest(name, settings) } else { String::new() };
                let name = shorten(name, 60);
                self.problems.push(format!("{source}: {name} is not a setting: {nearest}"));
                continue;
            };
            // What `decant config` printed loads as it is, once its secrets come from elsewhere.
            let overridden = self.values[index + 1..]
                .iter()
                .any(|later| later.name == *name && later.table == *table);
            if overridden && written.items().iter().any(|text| text.contains(HIDDEN)) {
                continue;
            }
            if let Err(problem) = (setting.read)(&mut loaded.config, *table, written) {
                self.problems.push(format!("{source}: {name}: {}", discreet(problem)));
            }
            loaded.sources.insert((name.clone(), *table), source.clone());
        }
        loaded.choose_store(&self.values);
        if self.problems.is_empty() {
            self.problems = loaded.config.contradictions();
        }
        let mut lines: Vec<_> =
            self.problems.iter().take(MOST_PROBLEMS).map(|p| plain(p)).collect();
        match self.problems.len() {
            0 => return Ok(loaded),
            1 => {}
            count => lines.insert(0, format!("the settings have {count} problems:")),
        }
        anyhow::bail!(lines.join("\n  "))
    }
}

/// A problem starts by quoting its value, which may be a URL with a password in the wrong place.
fn discreet(problem: String) -> String {
    match problem.strip_prefix('"').and_then(|rest| rest.rsplit_once("\" ")) {
        Some((value, rest)) if value.contains(['@', '?']) || value.len() > 100 => {
            format!("the value {rest}")
        }
        _ => problem,
    }
}
