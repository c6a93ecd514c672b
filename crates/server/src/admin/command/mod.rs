//! The `admin` command.

mod actions;
mod library;
mod report;
mod results;
mod table;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Context;
use decant_config::Flags;
use decant_game::millis;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::actions::{Action, HeldAction, Limit, Nodes, OutboxAction};
use self::library::{DailyAction, PuzzleAction};
use super::PREFIX;
use super::bodies::{Drained, Listing, RoomView};
use crate::remote::Client;

/// How often `drain --wait` looks.
const LOOK: Duration = Duration::from_millis(500);

/// The command's arguments.
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    /// Print the server's answer as JSON
    #[arg(long, global = true)]
    json: bool,
    /// A server elsewhere. Its admin.token must be in DECANT_ADMIN_TOKEN, or in the --config file
    #[arg(long, global = true, value_name = "URL")]
    url: Option<String>,
    #[command(flatten)]
    flags: Flags,
}

struct Console {
    client: Client,
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let config = args.flags.load()?;
    // A URL may hold a password, and its user knows where it leads.
    if args.url.is_none() {
        eprintln!("Using {}", config.store.place());
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let done = runtime.block_on(async {
        let find = async || Client::find(&config, args.url.as_deref()).await;
        Console { client: find().await?, json: args.json }.perform(args.action, find).await
    });
    // A look-up of a name may still be running.
    runtime.shutdown_background();
    done
}

impl Console {
    async fn perform(
        &self,
        action: Action,
        find: impl AsyncFn() -> anyhow::Result<Client>,
    ) -> anyhow::Result<()> {
        match action {
            Action::Status => self.show(self.get("status").await?, report::status),
            Action::Rooms { room, limit: Limit { limit } } => {
                let path = format!("rooms?limit={limit}{}", parameter("search", room));
                self.show(self.get(&path).await?, report::rooms)
            }
            Action::Close { room } => {
                self.show(self.post("close", json!({"room": room})).await?, report::closed)
            }
            Action::Events(Limit { limit }) => {
                self.show(self.get(&format!("events?limit={limit}")).await?, report::events)
            }
            Action::CloseEvent { event } => self.show(
                self.post("close_event", json!({"event": event})).await?,
                report::closed_event,
            ),
            Action::Results(wish) => {
                results::print(self.client.clone(), wish, self.json, find).await
            }
            Action::ForgetArchive => {
                self.show(self.post("forget_archive", json!({})).await?, report::forgotten)
            }
            Action::Webhooks => self.show(self.get("webhooks").await?, report::webhooks),
            Action::Deliveries { webhook, failed, limit: Limit { limit } } => {
                let path = format!(
                    "deliveries?limit={limit}&failed={failed}{}",
                    parameter("webhook", webhook)
                );
                self.show(self.get(&path).await?, report::deliveries)
            }
            Action::Resend { id, webhook } => {
                let body = json!({"id": id, "webhook": webhook});
                self.show(self.post("deliveries/resend", body).await?, report::resent)
            }
            Action::Log { search, limit: Limit { limit } } => {
                let path = format!("log?limit={limit}{}", parameter("search", search));
                self.show(self.get(&path).await?, report::actions)
            }
            Action::SignOut { player } => self
                .show(self.post("sign_out", json!({"player": player})).await?, report::signed_out),
            Action::Announce { message: Some(message), lasting, .. } => {
                let body = json!({"message": message, "expires_in_ms": millis(*lasting)});
                self.show(self.post("announce", body).await?, report::announced)
            }
            Action::Announce { .. } => {
                self.show(self.post("withdraw", json!({})).await?, report::announced)
            }
            Action::Drain { nodes: Nodes { node, all }, wait } => {
                let answer = self.post("drain", json!({"node": node, "all": all})).await?;
                self.show(answer.clone(), report::drained)?;
                if wait { self.outlast_races(read(answer)?).await } else { Ok(()) }
            }
            Action::Undrain(Nodes { node, all }) => {
                let body = json!({"node": node, "all": all});
                self.show(self.post("undrain", body).await?, report::drained)
            }
            Action::Players { search, banned, limit: Limit { limit } } => {
                let search = parameter("search", search);
                let path = format!("players?limit={limit}&banned={banned}{search}");
                self.show(self.get(&path).await?, report::players)
            }
            Action::Rename { player, name, lock } => {
                let body = json!({"player": player, "name": name, "lock": lock});
                self.show(self.post("rename", body).await?, report::renamed)
            }
            Action::Ban { player, reason } => {
                let body = json!({"player": player, "reason": reason});
                self.show(self.post("ban", body).await?, report::standing)
            }
            Action::Unban { player } => {
                self.show(self.post("unban", json!({"player": player})).await?, report::standing)
            }
            Action::Board { challenge, game, limit: Limit { limit }, .. }
                if challenge.trim().eq_ignore_ascii_case("ratings") =>
            {
                let path = format!("ratings?game={game}&limit={limit}");
                self.show(self.get(&path).await?, report::ratings)
            }
            Action::Board { challenge, game, board, bots, limit: Limit { limit } } => {
                let query = format!("limit={limit}&board={}&bots={bots}", board.to_lowercase());
                let path = format!("boards/{}?game={game}&{query}", encoded(&challenge));
                self.show(self.get(&path).await?, report::board)
            }
            Action::RemoveResult { player, challenge, game } => {
                let body = json!({"player": player, "challenge": challenge, "game": game});
                self.show(self.post("remove_result", body).await?, report::removed)
            }
            Action::Held { action: None, limit: Limit { limit } }
            | Action::Held { action: Some(HeldAction::List(Limit { limit })), .. } => {
                self.show(self.get(&format!("held?limit={limit}")).await?, report::held)
            }
            Action::Held { action: Some(HeldAction::Clear { replay }), .. } => self
                .show(self.post("held/clear", json!({"replay": replay})).await?, report::cleared),
            Action::Held { action: Some(HeldAction::Reject { replay }), .. } => {
                let body = json!({"replay": replay});
                self.show(self.post("held/reject", body).await?, report::rejected)
            }
            Action::Outbox { action: None, limit: Limit { limit } }
            | Action::Outbox { action: Some(OutboxAction::List(Limit { limit })), .. } => {
                self.show(self.get(&format!("outbox?limit={limit}")).await?, report::tasks)
            }
            Action::Outbox { action: Some(OutboxAction::Retry { id }), .. } => {
                self.show(self.post("outbox/retry", json!({"id": id})).await?, report::retried)
            }
            Action::Outbox { action: Some(OutboxAction::Discard { id }), .. } => {
                self.show(self.post("outbox/discard", json!({"id": id})).await?, report::discarded)
            }
            Action::Puzzles { action } => {
                self.puzzles(action.unwrap_or(PuzzleAction::List(Default::default()))).await
            }
            Action::Dailies { action } => self.dailies(action.unwrap_or(DailyAction::List)).await,
            Action::Replay { replay } => {
                print(table::json(&self.get(&format!("replays/{}", encoded(&replay))).await?))
            }
        }
    }

    async fn outlast_races(&self, drained: Drained) -> anyhow::Result<()> {
        let mut told = false;
        for node in drained.nodes {
            let path = format!("rooms?limit=0&racing=true{}", parameter("node", Some(node.id)));
            while read::<Listing<RoomView>>(self.get(&path).await?)?.more {
                if !std::mem::replace(&mut told, true) {
                    let _ = writeln!(io::stderr(), "Waiting until no race is running there.");
                }
                tokio::time::sleep(LOOK).await;
            }
        }
        if self.json {
            Ok(())
        } else {
            print("No race is running there: it is safe to stop.".into())
        }
    }

    async fn get(&self, path: &str) -> anyhow::Result<Value> {
        self.client.call(&format!("{PREFIX}/{path}"), None).await
    }

    async fn post(&self, path: &str, body: Value) -> anyhow::Result<Value> {
        self.client.call(&format!("{PREFIX}/{path}"), Some(body)).await
    }

    /// Whatever a report holds, only its line breaks reach the terminal as they are.
    fn show<T: DeserializeOwned>(
        &self,
        answer: Value,
        report: fn(T) -> Vec<String>,
    ) -> anyhow::Result<()> {
        if self.json {
            return print(table::json(&answer));
        }
        let lines = report(read(answer)?);
        print(lines.iter().map(|line| decant_term::plain(line)).collect::<Vec<_>>().join("\n"))
    }
}

fn read<T: DeserializeOwned>(answer: Value) -> anyhow::Result<T> {
    serde_json::from_value(answer).ok().context("this version can't read the server's answer")
}

fn print(text: String) -> anyhow::Result<()> {
    crate::output::print((text + "\n").as_bytes())
}

fn parameter(name: &str, value: Option<String>) -> String {
    value.map(|value| format!("&{name}={}", encoded(&value))).unwrap_or_default()
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(text.trim(), NON_ALPHANUMERIC).to_string()
}
