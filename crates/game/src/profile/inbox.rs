//! A player's inbox. It is part of the profile, so news is stored in the same write as its cause.

use std::collections::VecDeque;

use decant_protocol::{Player, PlayerId};
use serde::{Deserialize, Serialize};

use crate::Time;
use crate::api::{Inbox, InboxItem, News};
use crate::room::Names;

const MOST_ITEMS: usize = 50;
/// Anyone can race a ghost or solve a puzzle, and a popular one must not push out news of a prize.
const MOST_FROM_ANYONE: usize = 20;

/// A player's inbox, as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredInbox {
    /// Latest first.
    items: VecDeque<Item>,
    /// The id of the last item that has been read.
    read: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Item {
    id: u64,
    at: Time,
    player: Option<PlayerId>,
    news: News,
}

impl StoredInbox {
    /// Adds news, perhaps about another player. The same news at the same time is added once.
    pub fn add(&mut self, at: Time, player: Option<&PlayerId>, news: News) {
        let same =
            |item: &Item| item.at == at && item.player.as_ref() == player && item.news == news;
        if self.items.iter().any(same) {
            return;
        }
        let id = self.items.front().map_or(self.read, |latest| latest.id) + 1;
        self.items.push_front(Item { id, at, player: player.cloned(), news });
        let mut from_anyone = 0;
        self.items.retain(|item| {
            let is_such = matches!(item.news, News::GhostRaced { .. } | News::PuzzleSolved { .. });
            from_anyone += usize::from(is_such);
            !is_such || from_anyone <= MOST_FROM_ANYONE
        });
        self.items.truncate(MOST_ITEMS);
    }

    pub fn unread(&self) -> u32 {
        self.items.iter().filter(|item| item.id > self.read).count() as u32
    }

    pub fn mark_read(&mut self, id: u64) {
        let latest = self.items.front().map_or(0, |latest| latest.id);
        self.read = self.read.max(id.min(latest));
    }

    /// Those whose names [`StoredInbox::view`] needs.
    pub fn people(&self) -> impl Iterator<Item = &PlayerId> {
        self.items.iter().filter_map(|item| item.player.as_ref())
    }

    /// At most `limit` items that are older than the one `after`.
    pub fn view(&self, after: Option<u64>, limit: usize, names: &Names) -> Inbox {
        let player =
            |id: &PlayerId| Some(Player::builder().id(id.clone()).name(names.get(id)?).build());
        let view = |item: &Item| InboxItem {
            id: item.id,
            at_ms: item.at.0,
            unread: item.id > self.read,
            player: item.player.as_ref().and_then(player),
            news: item.news.clone(),
        };
        let mut older = self.items.iter().filter(|item| after.is_none_or(|after| item.id < after));
        let items: Vec<_> = older.by_ref().take(limit).map(view).collect();
        let next = older.next().and(items.last()).map(|last| last.id);
        Inbox { items, next, unread: self.unread() }
    }
}
