//! The index of what a player has outside their own records, so that a ban or a deletion needn't
//! look everywhere. Each thing is noted here before it is written, so the list may name too much
//! but never too little.

use std::collections::BTreeSet;
use std::time::Duration;

use decant_game::challenge::ChallengeKey;
use decant_game::profile::{MOST_CHALLENGES, Profile};
use decant_protocol::{EventId, GroupId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::boards::Index;
use crate::context::Progress;
use crate::error::Result;
use crate::records::{Kind, Retention};

/// Something that a player may have a part in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Holding {
    /// Rows on a challenge's boards.
    Boards(ChallengeKey),
    /// A place in an event, or among its organisers.
    Event(EventId),
    /// A place on a group's roster or in its tables.
    Group(GroupId),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Holdings {
    all: BTreeSet<Holding>,
    /// As in their account.
    lasting: bool,
}

impl Kind for Holdings {
    const KIND: &'static str = "holdings";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        retention.of_player(self.lasting)
    }
}

impl Holdings {
    pub(crate) fn challenges(&self) -> impl Iterator<Item = ChallengeKey> {
        self.all
            .iter()
            .filter_map(|held| if let Holding::Boards(key) = held { Some(*key) } else { None })
    }

    pub(crate) fn events(&self) -> Vec<&str> {
        self.all
            .iter()
            .filter_map(|held| if let Holding::Event(id) = held { Some(id.as_str()) } else { None })
            .collect()
    }

    pub(crate) fn groups(&self) -> Vec<&str> {
        self.all
            .iter()
            .filter_map(|held| if let Holding::Group(id) = held { Some(id.as_str()) } else { None })
            .collect()
    }
}

pub(crate) async fn of(cx: &Progress, player: &PlayerId) -> Result<Holdings> {
    match cx.records.get_undamaged(player.as_str()).await? {
        Some(holdings) => Ok(holdings),
        None => rebuilt(cx, player).await,
    }
}

pub(crate) async fn note(cx: &Progress, player: &PlayerId, holding: Holding) -> Result<()> {
    change(cx, player, |holdings| holdings.all.insert(holding.clone())).await
}

pub(crate) async fn make_lasting(cx: &Progress, player: &PlayerId) -> Result<()> {
    change(cx, player, |holdings| !std::mem::replace(&mut holdings.lasting, true)).await
}

/// `change` gives whether it changed anything.
async fn change(
    cx: &Progress,
    player: &PlayerId,
    change: impl Fn(&mut Holdings) -> bool,
) -> Result<()> {
    let earlier = match cx.records.get::<Holdings>(player.as_str()).await? {
        Some(mut stored) => {
            if !change(&mut stored) {
                return Ok(());
            }
            Holdings::default()
        }
        None => rebuilt(cx, player).await?,
    };
    let change = |holdings: &mut Option<Holdings>| {
        let holdings = holdings.get_or_insert_default();
        holdings.all.extend(earlier.all.iter().cloned());
        Ok(change(holdings))
    };
    cx.records.update(player.as_str(), change).await.map(drop)
}

/// Strikes off what no longer exists.
pub(crate) async fn strike(cx: &Progress, player: &PlayerId, gone: Vec<Holding>) -> Result<()> {
    let strike = |holdings: &mut Option<Holdings>| {
        holdings
            .iter_mut()
            .for_each(|Holdings { all, .. }| all.retain(|held| !gone.contains(held)));
        Ok(())
    };
    if gone.is_empty() { Ok(()) } else { cx.records.update(player.as_str(), strike).await }
}

/// A player of format 1 has no list. Their profile names every challenge that they have played,
/// unless it is full or damaged.
async fn rebuilt(cx: &Progress, player: &PlayerId) -> Result<Holdings> {
    let profile = cx.records.get_each::<Profile>(&[player.as_str()]).await?.pop();
    let challenges: Vec<_> = match profile.and_then(Result::ok).map(Option::unwrap_or_default) {
        Some(profile) if profile.challenges.len() < MOST_CHALLENGES => {
            profile.challenges.into_keys().collect()
        }
        _ => {
            let names = cx.records.store.index_names().await?;
            names.iter().filter_map(|name| Index::parse(name)?.challenge()).collect()
        }
    };
    Ok(Holdings { all: challenges.into_iter().map(Holding::Boards).collect(), lasting: false })
}
