//! What a page of the library costs with 100,000 puzzles, against 1,000. See `scripts/bench-library`.
#![allow(clippy::unwrap_used, reason = "a panic is how a benchmark fails")]

use std::process::ExitCode;
use std::time::{Duration, Instant};

use decant_config::{Rate, Span};
use decant_engine::{Category, Difficulty};
use decant_game::Time;
use decant_game::games::{Deal, GameKind};
use decant_game::library::{Audience, LibraryPuzzle, Status, Tally};
use decant_progress::library::catalogue::Change;
use decant_progress::sign_in;
use decant_protocol::PlayerId;
use decant_testing::{RedisServer, TestServer, request};
use futures::{StreamExt, stream};

const SIZES: [usize; 2] = [1_000, 100_000];
const PUZZLES_PER_CREATOR: usize = 20;
const ROUNDS: usize = 41;
const MOST_RATIO: f64 = 3.0;

/// In both libraries each of these fills its page of ten, or has the same few matches.
const REQUESTS: [&str; 19] = [
    "puzzles?sort=new",
    "puzzles?sort=popular",
    "puzzles?sort=top",
    "puzzles?sort=gems",
    "puzzles?sort=top&game=blocks",
    "puzzles?sort=popular&game=tubes&category=pattern&difficulty=hard",
    "puzzles?category=clear_in_one&game=tubes&difficulty=easy&search=quokka",
    "puzzles?sort=top&creator=CREATOR",
    "puzzles?sort=popular&after=DEEP",
    "puzzles?search=e",
    "puzzles?search=RIVER&sort=top",
    "puzzles?search=river&sort=gems&game=tubes",
    "puzzles?search=otter&sort=popular",
    "puzzles?search=lagoon&sort=top",
    "puzzles?search=quokka",
    "puzzles?search=numbat",
    "puzzles?search=river+of+nothing",
    "puzzles?search=zzz",
    "creators?",
];

const WORDS: [&str; 16] = [
    "amber", "river", "tight", "corner", "slow", "garden", "little", "tower", "blue", "morning",
    "double", "spiral", "quiet", "bridge", "last", "drop",
];

struct Library {
    server: TestServer,
    token: String,
    /// What stands for `CREATOR` and `DEEP`.
    creator: PlayerId,
    deep: String,
    _redis: Option<RedisServer>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let mut worst: f64 = 0.0;
    for store in ["SQLite", "Redis"] {
        println!("{store}");
        let both = [fill(store, SIZES[0]).await, fill(store, SIZES[1]).await];
        println!("{:>9} {:>9} {:>6} {:>6}  request", "1,000", "100,000", "ratio", "items");
        for path in REQUESTS {
            let (mut times, mut items) = ([vec![], vec![]], [0, 0]);
            for _ in 0..ROUNDS {
                for (index, library) in both.iter().enumerate() {
                    let (time, count) = library.page(path).await;
                    times[index].push(time);
                    items[index] = count;
                }
            }
            assert_eq!(items[0], items[1], "{path} gives pages of different lengths");
            // The least, since waiting for a busy machine would add the same to both, and hide the ratio.
            let [small, large] =
                times.map(|times| times.into_iter().min().unwrap().as_secs_f64() * 1e3);
            worst = worst.max(large / small);
            println!("{small:6.2} ms {large:6.2} ms {:6.2} {:6}  {path}", large / small, items[0]);
        }
    }
    println!("The worst ratio is {worst:.2}, and may be {MOST_RATIO}.");
    if worst <= MOST_RATIO { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Library {
    async fn page(&self, path: &str) -> (Duration, usize) {
        let path = path.replace("CREATOR", self.creator.as_str()).replace("DEEP", &self.deep);
        let (url, began) = (format!("/api/v1/{path}&limit=10"), Instant::now());
        let response = request(self.server.address, "GET", &url, Some(&self.token), None).await;
        (began.elapsed(), response.json()["items"].as_array().expect("a list").len())
    }
}

/// Stores records and rows as publishing does, but with made-up counts and a few boards for all.
async fn fill(store: &str, size: usize) -> Library {
    let mut server = TestServer::builder().config(|config| {
        config.store.sync = false;
        config.limits.requests_per_address = Rate::new(1_000_000, Span::seconds(1));
    });
    let redis = if store == "Redis" { Some(RedisServer::start().await) } else { None };
    if let Some(redis) = &redis {
        server = server.redis(redis);
    }
    let server = server.start().await;
    let (cx, mut dice) = (server.progress(), fastrand::Rng::with_seed(1));
    let games = [GameKind::Tubes, GameKind::Blocks].into_iter();
    let kinds = games.flat_map(|game| Category::ALL.iter().map(move |category| (game, *category)));
    let deals: Vec<_> = kinds
        .map(|(game, category)| Deal::challenge(game, Some(category), "bench").unwrap())
        .collect();

    let mut creators = Vec::new();
    for nth in 0..size / PUZZLES_PER_CREATOR {
        let animal = if nth == 7 { "Numbat" } else { ["Otter", "Heron", "Newt"][nth % 3] };
        let name = format!("{} {animal} {nth}", ["Brisk", "Calm"][nth % 2]);
        let id = sign_in::make_player(cx, &name).await.unwrap();
        Change::Creator(id.clone(), Some(name)).write(cx).await.unwrap();
        creators.push(id);
    }
    let puzzles = (0..size).map(|nth| {
        let plays = dice.u64(0..10) * if nth % 50 == 0 { 40 } else { 1 };
        let (up, words) = (dice.u64(0..=plays), [(); 3].map(|()| WORDS[dice.usize(..WORDS.len())]));
        LibraryPuzzle {
            id: cx.random(|entropy| entropy.puzzle_id()),
            title: match nth {
                500 => "The quokka".into(),
                // About the worst for a search: too few to meet soon, and too many to go through quickly.
                _ if nth % 100 == 33 => format!("{} lagoon {nth}", words[0]),
                _ => format!("{} {nth}", words.join(" ")),
            },
            creator: creators[nth % creators.len()].clone(),
            created: Time(nth as u64),
            dealt: deals[nth % deals.len()].clone(),
            fingerprint: nth.to_string(),
            estimate: Difficulty::ALL[nth / deals.len() % 4],
            audience: Audience::Public,
            status: Status { unique: true, ..Status::default() },
            tally: Tally { plays, solvers: plays / 2, up, down: (plays - up) / 3, reports: 0 },
        }
    });
    let write = |puzzle: LibraryPuzzle| async move {
        cx.records.create(puzzle.id.as_str(), &puzzle).await.unwrap();
        Change::Puzzle(puzzle.id.clone(), puzzle.row().map(Box::new)).write(cx).await.unwrap();
    };
    stream::iter(puzzles).for_each_concurrent(64, write).await;

    let (token, before) = (server.guest("Reader").await.token.clone(), resident_kib());
    let began = Instant::now();
    decant_progress::library::lists::creators(cx, &Default::default()).await.unwrap();
    let (took, grown) =
        (began.elapsed().as_secs_f64(), resident_kib().saturating_sub(before) >> 10);
    println!(
        "  {size} puzzles: the first list takes {took:.2} s, and the process grows by {grown} MiB"
    );
    Library { creator: creators[0].clone(), deep: "4-0-".into(), server, token, _redis: redis }
}

/// 0 where there is no `/proc`.
fn resident_kib() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    line.and_then(|line| line.split_whitespace().next()?.parse().ok()).unwrap_or(0)
}
