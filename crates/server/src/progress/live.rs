//! Leaderboards that clients follow. A node reads each once for all who follow it there.

use std::sync::Arc;
use std::time::Duration;

use decant_protocol::{ChallengeKind, Refusal, ServerMessage, WatchLeaderboard};
use decant_store::Subscription;
use futures::{FutureExt, StreamExt};
use tokio::sync::watch;

use super::boards::{self, Board, Rows};
use super::challenges;
use crate::data::failed;
use crate::node::Node;

const TOP: u32 = 50;
/// However busy a board is, it is sent no more often than this.
const THROTTLE: Duration = Duration::from_millis(250);
/// Notices can be lost, and renaming and midnight send none.
const POLL: Duration = Duration::from_secs(5);

pub(super) type Publisher = watch::Sender<Arc<str>>;
/// The latest `leaderboard` message. A slow reader skips those in between.
pub type Feed = watch::Receiver<Arc<str>>;

fn topic(kind: ChallengeKind) -> &'static str {
    if kind == ChallengeKind::Weekly { "boards/weekly" } else { "boards/daily" }
}

/// Tells every node that a daily's or a weekly's boards have changed.
pub async fn announce(node: &Node, kind: ChallengeKind) {
    let _ = node.data.store.publish(topic(kind), &[]).await;
}

pub async fn follow(node: &Arc<Node>, wish: WatchLeaderboard) -> Result<Feed, Refusal> {
    if let Some(publisher) = node.caches.watched.get(&wish) {
        return Ok(publisher.subscribe());
    }
    let notices = node.data.store.subscribe(topic(wish.kind)).await.map_err(failed)?;
    let first = read(node, &wish).await?;
    let publisher = node.caches.watched.entry(wish.clone()).or_insert_with(|| {
        let publisher = Publisher::new(first);
        node.spawn(publish(node.clone(), wish, publisher.clone(), notices));
        publisher
    });
    Ok(publisher.subscribe())
}

async fn publish(
    node: Arc<Node>,
    wish: WatchLeaderboard,
    publisher: Publisher,
    mut notices: Subscription,
) {
    loop {
        let noticed = tokio::select! {
            biased;
            Some(_) = notices.next() => true,
            () = node.clock.sleep(POLL) => false,
        };
        while let Some(Some(_)) = notices.next().now_or_never() {}
        if node.caches.watched.remove_if(&wish, |_, publisher| publisher.is_closed()).is_some() {
            return;
        }
        // A change below the top is news too, to a client that shows its player's neighbours.
        if let Ok(latest) = read(&node, &wish).await {
            publisher.send_if_modified(|sent| std::mem::replace(sent, latest) != *sent || noticed);
        }
        tokio::time::sleep(THROTTLE).await;
    }
}

async fn read(node: &Node, wish: &WatchLeaderboard) -> Result<Arc<str>, Refusal> {
    let period = challenges::find(node, wish.kind, wish.id.as_ref().map(|id| id.as_str()))?;
    let board = Board { period, kind: wish.board, bots: wish.bots };
    let top = boards::read(node, board, Rows::From { offset: 0, limit: TOP }, None).await?;
    Ok(ServerMessage::Leaderboard(Box::new(top)).to_json().into())
}
