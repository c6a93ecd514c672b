//! Runs a player over real connections, one after another.

use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use decant_protocol::ClientMessage;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::link::{Broken, Dialler, Link};
use super::player::{Exit, Player, about};
use super::stage::Stage;
use super::tally::Fault;
use crate::backoff::Backoff;

/// About how long a player that drops by choice stays away.
const AWAY: Duration = Duration::from_millis(200);

pub(super) struct Driver<D: Dialler> {
    pub stage: Rc<Stage>,
    pub dialler: Rc<D>,
    pub player: Player,
    /// Counts on with each connection, so that a player comes back through another node.
    pub url: usize,
    pub link: Option<D::Link>,
}

impl<D: Dialler> Driver<D> {
    pub(super) async fn run(mut self, arrives: Instant, mut stop: watch::Receiver<()>) {
        tokio::select! {
            biased;
            () = self.live(arrives) => {}
            _ = stop.changed() => {}
        }
        self.player.write_off(Instant::now());
        // Every player must have stopped checking before the first forfeits.
        tokio::task::yield_now().await;
        self.hang_up(true).await;
    }

    async fn live(&mut self, arrives: Instant) {
        let (mut backoff, mut next_try) = (Backoff::default(), arrives);
        loop {
            sleep_until(next_try).await;
            if self.player.settle() {
                return std::future::pending().await;
            }
            self.player.dialling(next_try);
            // Boxed, so that a connection doesn't hold room for its handshake for life.
            let exit = match Box::pin(self.dial()).await {
                Ok(()) => self.converse().await.unwrap_or_else(|why| {
                    self.player.fault(Fault::Disconnected(why));
                    Exit::Retry
                }),
                Err(why) => {
                    self.player.fault(Fault::FailedConnection(why));
                    Exit::Retry
                }
            };
            if self.player.disconnected(exit) {
                backoff = Backoff::default();
            }
            self.hang_up(exit == Exit::Retire).await;
            next_try =
                Instant::now() + if exit == Exit::Retry { backoff.fail() } else { about(AWAY) };
        }
    }

    async fn dial(&mut self) -> Result<(), String> {
        let args = &self.stage.args;
        let url = &args.urls[self.url % args.urls.len()];
        self.url += 1;
        let link = timeout(args.timeout, self.dialler.dial(url)).await;
        let link = link.map_err(|_| format!("no answer came in {:?}", args.timeout))?;
        self.link = Some(link.map_err(|error| format!("{error:#}"))?);
        self.stage.tally(Instant::now()).connected += 1;
        self.player.connected(Instant::now());
        Ok(())
    }

    async fn converse(&mut self) -> Result<Exit, String> {
        let Self { stage, player, link: Some(link), .. } = self else { return Ok(Exit::Retry) };
        let (mut timer, mut now) = (pin!(sleep(Duration::ZERO)), Instant::now());
        loop {
            let wake = if player.exit.is_none() { player.act(now) } else { now };
            for message in &player.outbox {
                stage.tally(now).count(|counts| match message {
                    ClientMessage::Pour(_) | ClientMessage::Place(_) => counts.pours_sent += 1,
                    _ => counts.other_messages += 1,
                });
                if let Err(error) = link.send(message).await {
                    player.exit = None;
                    return Err(format!("{error:#}"));
                }
            }
            player.outbox.clear();
            if let Some(exit) = player.exit.take() {
                return Ok(exit);
            }
            // Waking too early is harmless, and cheaper than moving the timer for each message.
            if wake < timer.deadline() || timer.deadline() <= now {
                timer.as_mut().reset(wake);
            }
            let heard = tokio::select! {
                biased;
                heard = link.receive() => Some(heard),
                () = &mut timer => None,
            };
            now = Instant::now();
            match heard {
                Some(Ok(message)) => {
                    player.count_bytes(&message, link.last_length(), now);
                    player.hear(&message, now);
                }
                Some(Err(Broken::Unreadable(why))) => {
                    player.fault(Fault::Wrong(format!("a message can't be read: {why}")));
                }
                Some(Err(Broken::Closed(why))) => return Err(why),
                None => {}
            }
        }
    }

    /// Without `leave` the connection is just cut, as a network would cut it.
    async fn hang_up(&mut self, leave: bool) {
        let Some(mut link) = self.link.take() else { return };
        self.stage.tally(Instant::now()).connected -= 1;
        if leave {
            let farewell = async move {
                if link.send(&ClientMessage::Leave).await.is_ok() {
                    link.close().await;
                }
            };
            let _ = Box::pin(timeout(self.stage.args.timeout, farewell)).await;
        }
    }
}
