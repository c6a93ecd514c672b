//! Leaderboards that clients follow. A node reads each once for all who follow it there.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use decant_progress::boards::{self, Board, Rows};
use decant_progress::{Progress, Result, challenges, notices};
use decant_protocol::{ServerMessage, WatchLeaderboard};
use decant_store::Subscription;
use futures::{FutureExt, StreamExt};
use tokio::sync::watch;

use super::Node;

const TOP: u32 = 50;
/// However busy a board is, it is sent no more often than this.
const THROTTLE: Duration = Duration::from_millis(250);
/// Notices can be lost, and renaming and midnight send none.
const POLL: Duration = Duration::from_secs(5);

pub(super) type Publisher = watch::Sender<Arc<str>>;
/// The latest `leaderboard` message. A slow reader skips those in between.
pub type Feed = watch::Receiver<Arc<str>>;

/// The boards that somebody follows here.
pub(super) type Followed = DashMap<WatchLeaderboard, Publisher>;

impl Node {
    pub async fn follow(self: &Arc<Self>, wish: WatchLeaderboard) -> Result<Feed> {
        if let Some(publisher) = self.followed.get(&wish) {
            return Ok(publisher.subscribe());
        }
        let notices = self.store().subscribe(notices::boards_topic(wish.kind)).await?;
        let first = read(&self.progress, &wish).await?;
        let publisher = self.followed.entry(wish.clone()).or_insert_with(|| {
            let publisher = Publisher::new(first);
            self.spawn(publish(self.clone(), wish, publisher.clone(), notices));
            publisher
        });
        Ok(publisher.subscribe())
    }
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
            () = node.progress.clock.sleep(POLL) => false,
        };
        while let Some(Some(_)) = notices.next().now_or_never() {}
        if node.followed.remove_if(&wish, |_, publisher| publisher.is_closed()).is_some() {
            return;
        }
        // A change below the top is news too, to a client that shows its player's neighbours.
        if let Ok(latest) = read(&node.progress, &wish).await {
            publisher.send_if_modified(|sent| std::mem::replace(sent, latest) != *sent || noticed);
        }
        tokio::time::sleep(THROTTLE).await;
    }
}

async fn read(cx: &Progress, wish: &WatchLeaderboard) -> Result<Arc<str>> {
    let id = wish.id.as_ref().map(|id| id.as_str());
    let challenge = challenges::find(cx, wish.game, wish.kind, id)?;
    let board = Board { challenge, kind: wish.board, bots: wish.bots };
    let top = boards::read(cx, board, Rows::From { offset: 0, limit: TOP }, None).await?;
    Ok(ServerMessage::Leaderboard(Box::new(top)).to_json().into())
}
