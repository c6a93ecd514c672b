//! The server as a child process, and what a load costs it, from `/proc`.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result};

/// The client reads only when it waits, and sends far faster than a person.
const CONFIG: &str = r#"
race = { countdown = "1ms", grace = "5m" }
connection = { heartbeat = "60m" }
limits = { messages = "1000000/1s" }
"#;
/// The server is idle once it uses under a hundredth of a core for this long.
const LULL: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) seconds: f64,
    pub(crate) mib: f64,
}

pub(crate) struct Server {
    child: Child,
    /// The CPU time of each thread when last seen, so that one that ends still counts.
    nanoseconds: HashMap<PathBuf, f64>,
}

impl Server {
    /// Starts a server in a folder, and gives what a load costs beyond starting up.
    pub(crate) fn cost_of<T>(
        folder: &Path,
        load: impl FnOnce(&str) -> Result<T>,
    ) -> Result<(Cost, T)> {
        let program = match env::var_os("DECANT_BIN_DIR") {
            Some(programs) => PathBuf::from(programs).join("decant"),
            None => env!("CARGO_BIN_EXE_decant").into(),
        };
        fs::write(folder.join("decant.toml"), CONFIG)?;
        let child = Command::new(&program)
            .args(["serve", "--config", "decant.toml", "--listen", "127.0.0.1:0"])
            .env("DECANT_LOG", "warn")
            .current_dir(folder)
            .stdout(Stdio::piped())
            .spawn();
        let child = child.with_context(|| format!("can't run {}", program.display()))?;
        let mut server = Self { child, nanoseconds: HashMap::new() };
        let mut lines = BufReader::new(server.child.stdout.take().context("no output")?).lines();
        let address = lines.find_map(|line| {
            Some(line.ok()?.split_once("http://")?.1.split(['/', ' ']).next()?.to_owned())
        });

        let idle = server.settle()?;
        // Forgets the peak of starting up.
        fs::write(server.proc("clear_refs"), "5")?;
        let before = server.peak_mib()?;
        let outcome = load(&address.context("the server didn't start")?)?;
        Ok((Cost { seconds: server.settle()? - idle, mib: server.peak_mib()? - before }, outcome))
    }

    fn proc(&self, file: &str) -> String {
        format!("/proc/{}/{file}", self.child.id())
    }

    /// Waits until it is idle, and gives the CPU time used so far.
    fn settle(&mut self) -> Result<f64> {
        loop {
            let before = self.cpu_seconds()?;
            thread::sleep(LULL);
            let after = self.cpu_seconds()?;
            if after - before < LULL.as_secs_f64() / 100.0 {
                return Ok(after);
            }
        }
    }

    /// By thread, since the process's own figure is only in hundredths of a second.
    fn cpu_seconds(&mut self) -> Result<f64> {
        for thread in fs::read_dir(self.proc("task"))? {
            let path = thread?.path().join("schedstat");
            let Ok(figures) = fs::read_to_string(&path) else { continue };
            self.nanoseconds.insert(path, figures.split(' ').next().unwrap_or_default().parse()?);
        }
        Ok(self.nanoseconds.values().sum::<f64>() / 1e9)
    }

    fn peak_mib(&self) -> Result<f64> {
        let status = fs::read_to_string(self.proc("status"))?;
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
        Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
