//! `decant-bot play`: finds a race, plays it and shows it.

mod brain;
mod commentary;
mod entrant;
mod racer;
mod scene;
mod screen;

use std::io;
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use anyhow::Context;
use clap::value_parser;
use decant_bot::{Client, Config, Event};
use decant_engine::Difficulty;
use decant_protocol::{ClientMessage, EnterRoom, GameKind, Password, Queue, RoomCode};
use decant_solver::Skill;
use tokio::time::MissedTickBehavior;

use self::brain::Brain;
use self::entrant::Entrant;
use self::racer::{Progress, Racer};
use self::screen::Screen;
use decant_bot::load::signal::{INTERRUPTED, stop_signal};

/// The clock shows tenths of a second.
const FRAME: Duration = Duration::from_millis(100);

/// The command's arguments.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The server's WebSocket, such as ws://127.0.0.1:8080/ws
    #[arg(long, value_name = "WS_URL")]
    url: String,
    /// Join this private room, by its code or its link, and don't queue
    #[arg(long, value_name = "CODE", value_parser = RoomCode::from_str)]
    #[arg(conflicts_with_all = ["game", "players", "difficulty", "bots_after"])]
    room: Option<RoomCode>,
    /// Enter this event, by its code or its link, and play until it finishes
    #[arg(long, value_name = "CODE", value_parser = RoomCode::from_str)]
    #[arg(conflicts_with_all = ["room", "game", "players", "difficulty", "bots_after", "races"])]
    event: Option<RoomCode>,
    /// beginner, casual, skilled, expert or perfect
    #[arg(long, value_name = "LEVEL", default_value_t = Skill::Skilled, value_parser = Skill::from_str)]
    skill: Skill,
    /// The name that others see [default: the server makes one up]
    #[arg(long)]
    name: Option<String>,
    /// The password of a private server. Other users can see a flag, so prefer the variable
    #[arg(long, env = "DECANT_BOT_PASSWORD", hide_env_values = true)]
    password: Option<Password>,
    /// The game to queue for: tubes or blocks. In a room or an event it plays either
    #[arg(long, value_name = "NAME", default_value = "tubes", value_parser = GameKind::from_str)]
    game: GameKind,
    /// The size of race to queue for
    #[arg(long, value_name = "N", default_value_t = 2)]
    players: u32,
    /// The puzzle to queue for: easy, medium, hard or expert
    #[arg(long, value_name = "NAME", default_value = "easy", value_parser = Difficulty::from_str)]
    difficulty: Difficulty,
    /// Let the server's bots fill the race after a wait, such as 5s [default: never]
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    bots_after: Option<Duration>,
    /// How many races to play; in a room, the later ones are rematches
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    races: u32,
    /// Stop when the server has been out of reach this long [default: 10s at first, then 60s]
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    give_up_after: Option<Duration>,
}

impl Args {
    fn entry(&self) -> ClientMessage {
        if let Some(code) = &self.room {
            return ClientMessage::JoinRoom(EnterRoom::builder().code(code.as_str()).build());
        }
        let wait_ms = self.bots_after.map(|wait| wait.as_millis().try_into().unwrap_or(u64::MAX));
        let ticket = Queue::builder().players(self.players).difficulty(self.difficulty);
        ClientMessage::Queue(ticket.game(self.game).maybe_bots_after_ms(wait_ms).build())
    }
}

/// What the bot is there for.
enum Role {
    Racer(Racer),
    Entrant(Entrant),
}

impl Role {
    fn follow(&mut self, event: &Event, client: &mut Client) -> anyhow::Result<Progress> {
        match self {
            Self::Racer(racer) => racer.follow(event, client),
            Self::Entrant(entrant) => entrant.follow(event, client),
        }
    }

    fn check_overdue(&self) -> anyhow::Result<Progress> {
        match self {
            Self::Racer(racer) => racer.check_overdue().map(|()| Progress::Going),
            Self::Entrant(entrant) => Ok(entrant.progress()),
        }
    }
}

/// Runs the command.
pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let config = Config::builder()
        .games(GameKind::ALL)
        .maybe_name(args.name.clone())
        .maybe_password(args.password.clone())
        .maybe_connect_within(args.give_up_after)
        .maybe_reconnect_within(args.give_up_after);
    let mut client = Client::new(&args.url, config.build()).context("--url")?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let outcome = play(&args, &mut client).await;
        // However it ended, nobody should be left waiting for this player.
        client.send(ClientMessage::Leave);
        entrant::withdraw(&mut client);
        client.close().await;
        outcome
    });
    // A search that is still running has nobody to tell.
    runtime.shutdown_background();
    match outcome {
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Ok(ExitCode::SUCCESS),
        other => other,
    }
}

async fn play(args: &Args, client: &mut Client) -> anyhow::Result<ExitCode> {
    let mut role = match &args.event {
        Some(code) => Role::Entrant(Entrant::new(client, code)),
        None => Role::Racer(Racer::new(client, args.entry(), args.races)),
    };
    let mut brain = Brain::new(args.skill);
    let mut screen = Screen::new();
    let mut frames = tokio::time::interval(FRAME);
    frames.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let mut stop = std::pin::pin!(stop_signal());
    loop {
        let session = client.session();
        brain.consider(session.any_game().filter(|_| session.is_online()));
        tokio::select! {
            event = client.next() => {
                let event = event.with_context(|| args.url.clone())?;
                screen.tell(&event, client.session())?;
                if role.follow(&event, client)? == Progress::Done {
                    break;
                }
            }
            action = brain.decision() => {
                let action = action?;
                // It was legal when chosen. If it can't be sent now, the brain chooses again.
                if client.play(action).is_ok() {
                    screen.acted(action)?;
                }
            }
            _ = frames.tick() => {
                if role.check_overdue()? == Progress::Done {
                    break;
                }
                screen.draw(client.session())?;
            }
            stopped = &mut stop => {
                stopped.context("can't listen for signals")?;
                return Ok(ExitCode::from(INTERRUPTED));
            }
        }
    }
    screen.conclude(client.session())?;
    Ok(ExitCode::SUCCESS)
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
