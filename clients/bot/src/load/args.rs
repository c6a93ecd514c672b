//! The command line.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::value_parser;
use decant_engine::Difficulty;
use decant_protocol::{GameKind, Password};

use super::cast::Mix;
use super::event::Stages;
use super::threshold::Limit;

/// Half as long again, the longest that a race is made, is within the server's longest line.
const LONGEST_RACE: i64 = 1200;
/// By default, players connect at this many a second.
const ARRIVALS: u32 = 500;

/// The command's arguments.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  decant-bot load --url ws://127.0.0.1:8080/ws --players 2000 --duration 30s
  decant-bot load --url ws://127.0.0.1:8080/ws --max pour_to_opponent.p99=50ms --html load.html
  decant-bot load --url ws://127.0.0.1:8080/ws --players 1000 --event series=3,knockout=8

Exit status: 0 passed, 1 couldn't run, 3 an answer was wrong or lost, 4 too slow or a threshold \
missed, 130 interrupted.")]
pub struct Args {
    /// The server's WebSocket, such as ws://127.0.0.1:8080/ws; repeat it for several nodes
    #[arg(long = "url", value_name = "WS_URL", required = true)]
    pub(super) urls: Vec<String>,
    /// The password of a private server. Other users can see a flag, so prefer the variable
    #[arg(long, env = "DECANT_BOT_PASSWORD", hide_env_values = true)]
    pub(super) password: Option<Password>,
    /// Connections in all, spectators too
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(super) players: u32,
    /// How long to measure, after the ramp-up
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = span)]
    pub(super) duration: Duration,
    /// How long players take to arrive [default: 500 a second]
    #[arg(long, value_name = "TIME", value_parser = span_or_zero)]
    ramp_up: Option<Duration>,
    /// Shares of the players, of the kinds private, queue, challenge, spectator and idle
    #[arg(long, value_name = "KIND=SHARE,…", default_value = "private=1,queue=1", value_parser = Mix::from_str)]
    pub(super) mix: Mix,
    /// Run one event of these stages, and check its standings: series=RACES, arena=TIME, or
    /// knockout[=TOP][/BEST_OF]. End one with :GAME to give it a game of its own
    #[arg(long, value_name = "STAGE,…", value_parser = Stages::from_str)]
    #[arg(conflicts_with_all = ["mix", "duration", "together", "stay"])]
    pub(super) event: Option<Stages>,
    /// The pause between the event's rounds
    #[arg(long = "break", value_name = "TIME", default_value = "2s", value_parser = span_or_zero, requires = "event")]
    pub(super) pause: Duration,
    /// Racers in a room, or in a series's heat
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u32).range(2..=50))]
    pub(super) room_size: u32,
    /// Pours a second from each racer
    #[arg(long, value_name = "N", default_value_t = 2.0, value_parser = pace)]
    pub(super) pace: f64,
    /// About how many pours each racer takes to finish; never fewer than par
    #[arg(long, value_name = "POURS", default_value_t = 40, value_parser = value_parser!(u32).range(1..=LONGEST_RACE))]
    pub(super) race_length: u32,
    /// The game: tubes or blocks. A race of Blocks takes par moves, whatever --race-length says
    #[arg(long, value_name = "NAME", default_value = "tubes", value_parser = GameKind::from_str)]
    pub(super) game: GameKind,
    /// The puzzles of races: easy, medium, hard or expert
    #[arg(long, value_name = "NAME", default_value = "easy", value_parser = Difficulty::from_str)]
    pub(super) difficulty: Difficulty,
    /// Connect first, then all enter their games at the instant that measuring starts
    #[arg(long)]
    pub(super) together: bool,
    /// Each player drops its connection and resumes about this often [default: never]
    #[arg(long, value_name = "TIME", value_parser = span)]
    pub(super) reconnect_every: Option<Duration>,
    /// After about this long players leave, between races, and new guests come [default: never]
    #[arg(long, value_name = "TIME", value_parser = span)]
    pub(super) stay: Option<Duration>,
    /// How long to wait for an answer
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = span)]
    pub(super) timeout: Duration,
    /// Fail if a figure is above a value, as in pour_to_opponent.p99=50ms or refusals=0
    #[arg(long, value_name = "FIGURE=VALUE", value_parser = Limit::from_str)]
    pub(super) max: Vec<Limit>,
    /// Fail if a figure is below a value, as in pours_per_second=3000
    #[arg(long, value_name = "FIGURE=VALUE", value_parser = Limit::from_str)]
    pub(super) min: Vec<Limit>,
    /// Print the report as JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Also write the report, with charts, to this file
    #[arg(long, value_name = "FILE")]
    pub(super) html: Option<PathBuf>,
}

impl Args {
    pub(super) fn ramp_up(&self) -> Duration {
        self.ramp_up.unwrap_or(Duration::from_secs(self.players.into()) / ARRIVALS)
    }

    /// The time between one racer's pours.
    pub(super) fn period(&self) -> Duration {
        Duration::from_secs_f64(self.pace.recip())
    }
}

fn span_or_zero(text: &str) -> Result<Duration, String> {
    const WEEK: Duration = Duration::from_secs(7 * 24 * 3600);
    let span = humantime::parse_duration(text).map_err(|error| error.to_string())?;
    if span <= WEEK { Ok(span) } else { Err("the longest is 7 days".into()) }
}

fn span(text: &str) -> Result<Duration, String> {
    let span = span_or_zero(text)?;
    if span >= Duration::from_millis(1) { Ok(span) } else { Err("the shortest is 1ms".into()) }
}

fn pace(text: &str) -> Result<f64, String> {
    let pace = text.parse().ok().filter(|pace| (0.01..=1000.0).contains(pace));
    pace.ok_or_else(|| "give a number from 0.01 to 1000".into())
}
