//! Telling every node that something has changed. A notice can be lost, so nothing depends on one.

use decant_protocol::{ChallengeKind, PlayerId};
use decant_store::value;
use serde::{Deserialize, Serialize};

use crate::accounts::DeviceId;
use crate::context::Progress;

/// Where [`PlayerNotice`]s are published.
pub const PLAYERS: &str = "players";
const VERSION: u32 = 1;

/// Something for the node that a player is connected to.
#[derive(Debug, Serialize, Deserialize)]
pub enum PlayerNotice {
    /// They are being deleted.
    Deleted(PlayerId),
    /// Their inbox has something new, and this many unread.
    Inbox(PlayerId, u32),
    SignedOut(PlayerId, DeviceId),
}

impl PlayerNotice {
    /// `None` for one from a later release.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        value::decode(VERSION, bytes).ok()
    }

    pub(crate) async fn publish(self, cx: &Progress) {
        let _ = cx.records.store.publish(PLAYERS, &value::encode(VERSION, &self)).await;
    }
}

/// Where it is said that a daily's or a weekly's boards have changed.
pub fn boards_topic(kind: ChallengeKind) -> &'static str {
    if kind == ChallengeKind::Weekly { "boards/weekly" } else { "boards/daily" }
}

pub(crate) async fn boards_changed(cx: &Progress, kind: ChallengeKind) {
    let _ = cx.records.store.publish(boards_topic(kind), &[]).await;
}
