//! What one client's load does to a bystander, on both stores. `scripts/bench-stall` runs it.

mod client;
mod loads;
mod server;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use decant_store::testing::RedisServer;
use futures::future::try_join_all;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout};

use self::client::Client;
use self::loads::{Answers, Load};
use self::server::Server;

const SPELL: Duration = Duration::from_secs(5);
/// Several bystanders, so that a spell has enough waits for a p99.
const BYSTANDERS: u32 = 8;
const THINK: Duration = Duration::from_millis(40);
/// Only a stuck server takes this long over one store.
const PATIENCE: Duration = Duration::from_secs(30 * 60);

const MOST_RATIO: f64 = 2.0;
/// What readers may add to the server's peak. The solver has a limit of its own.
const MOST_MIB: f64 = 100.0;

#[derive(Parser)]
struct Args {
    /// The `decant` to measure
    #[arg(long)]
    program: PathBuf,
    /// How many times a quiet spell and a loaded one take turns
    #[arg(long, default_value_t = 4)]
    rounds: usize,
    /// The seats of the largest replay. Fewer make a quick check, and no measurement of it
    #[arg(long, default_value_t = 50)]
    seats: usize,
    /// Runs only the loads whose names hold this text
    #[arg(long, default_value = "")]
    only: String,
}

fn main() -> Result<ExitCode> {
    let args = Args::parse();
    // The load has a thread of its own, so that the bystanders' waits are the server's doing.
    let loader =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let met = runtime.block_on(async {
        let mut met = true;
        for on_redis in [false, true] {
            let redis = if on_redis { Some(RedisServer::start().await) } else { None };
            println!("\nOn {}:", if on_redis { "Redis" } else { "the embedded store" });
            let measured = measure_store(&args, redis.as_ref(), loader.handle());
            met &= timeout(PATIENCE, measured).await.context("the server is stuck")??;
        }
        anyhow::Ok(met)
    })?;
    println!("\nThe limits are a ratio of {MOST_RATIO}, and {MOST_MIB} MiB for readers.");
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Gives whether every target was met.
async fn measure_store(
    args: &Args,
    redis: Option<&RedisServer>,
    loader: &tokio::runtime::Handle,
) -> Result<bool> {
    let folder = tempfile::tempdir()?;
    let start = || Server::start(&args.program, folder.path(), redis.map(RedisServer::url));
    let server = start().await?;
    let long = loads::longest_race(server.address, 2).await?;
    let largest = loads::longest_race(server.address, args.seats).await?;
    let token = loads::popular_player(server.address).await?;
    server.kill().await?;

    // Strangers, whom no limit for one player holds back.
    let read = |clients, line: &str| Load::Read { clients, line: line.into(), token: None };
    let mut met = true;
    for (name, load) in [
        ("300 readers of a long replay", read(300, &long)),
        ("300 who never read", Load::Stall { clients: 300, line: long.clone() }),
        ("300 readers of its review", read(300, &format!("{long}/review"))),
        (&format!("10 readers of {} seats' replay", args.seats), read(10, &largest)),
        (
            "300 readers of an export",
            Load::Read { clients: 300, line: "GET /me/export".into(), token: Some(token) },
        ),
        ("5 hosts pasting ball sort", Load::Paste { clients: 5 }),
    ] {
        if !name.contains(&args.only) {
            continue;
        }
        // A fresh one each time, since a process keeps the memory that it has once had.
        let server = start().await?;
        match measure(&server, load, args.rounds, loader).await {
            Ok((within, report)) => {
                println!("{} {name}: {report}", if within { "ok    " } else { "MISSED" });
                met &= within;
            }
            Err(error) => {
                println!("FAILED {name}: {error:#}");
                met = false;
            }
        }
        server.kill().await?;
    }
    Ok(met)
}

async fn measure(
    server: &Server,
    load: Load,
    rounds: usize,
    loader: &tokio::runtime::Handle,
) -> Result<(bool, String)> {
    let (address, hints) = (server.address, matches!(load, Load::Paste { .. }));
    // The first spell only warms the server up.
    stand_by(address, hints, Instant::now() + SPELL).await?;
    let before = server.peak_mib()?;
    let (mut quiet, mut loaded, mut answers) = (Vec::new(), Vec::new(), Answers::new());
    for _ in 0..rounds {
        quiet.extend(stand_by(address, hints, Instant::now() + SPELL).await?);
        let until = Instant::now() + SPELL;
        let running = loader.spawn(load.clone().run(address, until));
        loaded.extend(stand_by(address, hints, until).await?);
        for (answer, count) in running.await?? {
            *answers.entry(answer).or_default() += count;
        }
        // What the load has left in the server's queues must not fall on the next quiet spell.
        stand_by(address, hints, Instant::now() + SPELL / 5).await?;
    }
    // Serving nobody is no way to spare the bystander.
    let served = answers.contains_key(if hints { "pasted" } else { "200" });
    let (counts, grown) = ((quiet.len(), loaded.len()), server.peak_mib()? - before);
    let (quiet, loaded) = (p99(quiet)?, p99(loaded)?);
    let ratio = loaded.div_duration_f64(quiet);
    let report = format!(
        "ratio {ratio:.2}, {grown:.0} MiB more\n         p99 of {}: {quiet:.1?} quiet ({}), \
         {loaded:.1?} loaded ({}). Its answers: {answers:?}",
        if hints { "hints" } else { "acks" },
        counts.0,
        counts.1
    );
    Ok((served && ratio <= MOST_RATIO && (hints || grown <= MOST_MIB), report))
}

/// The bystanders' waits for acks, or for hints. A hint that is refused counts as a wait too.
async fn stand_by(server: SocketAddr, hints: bool, until: Instant) -> Result<Vec<Duration>> {
    let pour = async || {
        let (mut racers, mut waits) = (Client::race(server, 2).await?, Vec::new());
        while waits.is_empty() || Instant::now() < until {
            sleep(THINK).await;
            let sent = Instant::now();
            racers[0].dither(1).await?;
            waits.push(sent.elapsed());
        }
        for racer in &mut racers {
            racer.ask(json!({"type": "leave"}), "left").await?;
        }
        anyhow::Ok(waits)
    };
    let ask_for_hints = async || {
        let mut waits = Vec::new();
        while waits.is_empty() || Instant::now() < until {
            sleep(5 * THINK).await;
            // Each player has one free hint.
            let mut player = Client::guest(server).await?;
            player.send(json!({"type": "start_challenge", "kind": "daily"})).await?;
            player.expect(|message| message["phase"] == "racing").await?;
            let sent = Instant::now();
            player.send(json!({"type": "hint"})).await?;
            player
                .expect(|answer| answer["type"] == "hint" || answer["code"] == "try_again")
                .await?;
            waits.push(sent.elapsed());
            player.ask(json!({"type": "leave"}), "left").await?;
        }
        Ok(waits)
    };
    let bystander = async |nth: u32| {
        sleep(THINK * nth / BYSTANDERS).await;
        if hints { ask_for_hints().await } else { pour().await }
    };
    Ok(try_join_all((0..BYSTANDERS).map(bystander)).await?.concat())
}

fn p99(mut waits: Vec<Duration>) -> Result<Duration> {
    waits.sort();
    waits.get((waits.len() * 99).div_ceil(100).saturating_sub(1)).copied().context("no waits")
}
