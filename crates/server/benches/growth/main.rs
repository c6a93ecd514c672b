//! Whether ten times the pours, rooms or replay length costs the server at most fifteen times the
//! CPU and memory. `scripts/bench-growth` runs it, on Linux.

mod client;
mod server;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use serde_json::json;

use self::client::{Client, get};
use self::server::{Cost, Server};

const MOST_GROWTH: f64 = 15.0;
/// Less than this is the allocator's noise, and is counted as this.
const LEAST_MIB: f64 = 1.0;

/// At ten times this, a seat sends nearly all the commands, and has nearly the longest line, allowed.
const COMMANDS: usize = 1_900;
const ROOMS: usize = 100;
/// Each seat restarts this often, so that its line grows tenfold too.
const ROUNDS: usize = 10;
/// Commands sent before waiting for an `ack`.
const BATCH: usize = 95;

fn main() -> Result<ExitCode> {
    let [small, large] = [measure(1)?, measure(10)?];
    println!("{:<8}{:>30}{:>34}", "", "CPU, s", "peak memory over idle, MiB");
    let mut missed = false;
    for (name, (small, large)) in ["pours", "rooms", "replay"].iter().zip(small.iter().zip(large)) {
        let (cpu, memory) = (large.seconds / small.seconds, large.mib / small.mib.max(LEAST_MIB));
        let cell = |from, to, ratio| format!("{from:.2} to {to:.2} ({ratio:.1} times)");
        let cells = (cell(small.seconds, large.seconds, cpu), cell(small.mib, large.mib, memory));
        println!("{name:<8}{:>30}{:>34}", cells.0, cells.1);
        missed |= !(cpu <= MOST_GROWTH && memory <= MOST_GROWTH);
    }
    if missed {
        println!("Missed: no ratio may be over {MOST_GROWTH}.");
    }
    Ok(ExitCode::from(u8::from(missed)))
}

/// Each load gets a new process, so that none uses memory that the one before has freed.
fn measure(scale: usize) -> Result<[Cost; 3]> {
    let data = tempfile::tempdir()?;
    let (pours, race) = Server::cost_of(data.path(), |at| long_race(at, COMMANDS * scale))?;
    let (replay, ()) = Server::cost_of(data.path(), |at| read_replay(at, &race, COMMANDS * scale))?;
    let (rooms, ()) = Server::cost_of(data.path(), |at| many_races(at, ROOMS * scale))?;
    Ok([pours, rooms, replay])
}

/// Pairs of players, all racing at once.
fn races(address: &str, count: usize) -> Result<Vec<Client>> {
    let puzzle = json!({"capacity": 2, "tubes": [[0, 1], [1, 0], [], []]});
    let create = json!({"type": "create_room", "settings": {"players": 2, "puzzle": puzzle}});
    let mut players = Vec::new();
    for _ in 0..count {
        let (mut host, mut guest) = (Client::guest(address)?, Client::guest(address)?);
        host.send(&create)?;
        let code = host.expect(|message| message["type"] == "room")?["code"].take();
        guest.send(&json!({"type": "join_room", "code": code}))?;
        players.extend([host, guest]);
    }
    players.iter_mut().try_for_each(|player| player.send(&json!({"type": "ready"})))?;
    for player in &mut players {
        player.expect(|message| message["phase"] == "racing")?;
    }
    Ok(players)
}

/// Gives the last race's id.
fn finish(players: &mut [Client]) -> Result<String> {
    for player in &mut *players {
        [(0, 2), (1, 0), (1, 2)].into_iter().try_for_each(|(from, to)| player.pour(from, to))?;
    }
    let mut race = String::new();
    for player in players {
        let results = player.expect(|message| message["type"] == "results")?;
        ensure!(results["standings"][1]["finished"] == true, "a racer didn't finish: {results}");
        race = results["race"].as_str().unwrap_or_default().into();
    }
    Ok(race)
}

fn many_races(address: &str, count: usize) -> Result<()> {
    finish(&mut races(address, count)?).map(drop)
}

/// Each racer shuttles a unit between the two spare tubes.
fn long_race(address: &str, commands: usize) -> Result<String> {
    let (mut players, round) = (races(address, 1)?, commands / ROUNDS);
    for index in 0..commands {
        for player in &mut players {
            match index % round {
                0 => player.pour(0, 2)?,
                step if step == round - 1 => player.command(json!({"type": "restart"}))?,
                step => player.pour(3 - step % 2, 2 + step % 2)?,
            }
        }
        if (index + 1) % BATCH == 0 {
            players.iter_mut().try_for_each(Client::acked)?;
        }
    }
    finish(&mut players)
}

fn read_replay(address: &str, race: &str, commands: usize) -> Result<()> {
    let count = |list: &serde_json::Value| list.as_array().map_or(0, Vec::len);
    let replay = get(address, &format!("/api/v1/replays/{race}"))?;
    ensure!(count(&replay["events"]) == 2 * (commands + 3), "the replay lacks events");
    let review = get(address, &format!("/api/v1/replays/{race}/review?seat=0"))?;
    ensure!(count(&review["pours"]) == commands - ROUNDS + 3, "the review lacks pours");
    Ok(())
}
