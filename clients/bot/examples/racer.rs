//! A whole racer: it queues for a race of two, and plays a shortest solution.
//!
//! Run two: `cargo run -p decant-bot --example racer -- ws://127.0.0.1:8080/ws`

use std::error::Error;

use decant_bot::{Client, Config, Event};
use decant_engine::{Action, Difficulty};
use decant_protocol::{ClientMessage, Queue, ServerMessage};
use decant_solver::{Limits, Outcome, solve_from};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let url = std::env::args().nth(1).ok_or("give the server's ws:// or wss:// address")?;
    let mut client = Client::new(&url, Config::builder().name("Racer").build())?;
    let ticket = Queue::builder().players(2).difficulty(Difficulty::Easy).build();
    client.send(ClientMessage::Queue(ticket));

    let results = loop {
        match client.next().await? {
            Event::Message(ServerMessage::Results(results)) => break results,
            Event::Message(ServerMessage::Error(refusal)) => return Err(refusal.message.into()),
            _ => {}
        }
        // The game is the prediction, so it is won as soon as the last pour is sent.
        if let Some(game) = client.session().game().filter(|game| !game.is_won())
            && let Outcome::Solved(solution) = solve_from(game, &Limits::default())
        {
            for &pour in solution.pours() {
                client.act(Action::Pour(pour))?;
            }
        }
    };
    for standing in results.standings.iter().filter(|standing| standing.finished) {
        println!("{}: {} moves, {} points", standing.name, standing.moves, standing.score);
    }
    client.close().await;
    Ok(())
}
