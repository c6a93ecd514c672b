//! Friends. Giving someone your code is the consent, so entering one makes both players friends.

use std::time::Duration;

use decant_game::api::{Friend, Friends, News};
use decant_game::profile::Profile;
use decant_protocol::{Cause, ErrorCode, GameKind, PlayerId};
use serde::{Deserialize, Serialize};

use crate::accounts::Account;
use crate::campaign;
use crate::codes::{canonical, grouped};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::notices::PlayerNotice;
use crate::records::{Kind, Retention};

/// 40 bits: short enough to read out, and a guess gains no more than a name on a list.
const CODE_LENGTH: usize = 8;
const MOST_FRIENDS: usize = 200;

/// Whose a friend code is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FriendCode(pub PlayerId);

impl Kind for FriendCode {
    const KIND: &'static str = "friend_code";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(retention.players)
    }
}

pub async fn list(cx: &Progress, profile: &Profile) -> Result<Friends> {
    let ids: Vec<_> = profile.friends.iter().map(PlayerId::as_str).collect();
    let accounts = cx.records.get_readable::<Account>(&ids).await?;
    let profiles = cx.records.get_readable::<Profile>(&ids).await?;
    let own = campaign::levels(cx).await?;
    let friend = |(account, profile): (Option<Account>, Option<Profile>)| {
        let profile = profile.unwrap_or_default();
        Some(Friend {
            player: account.filter(Account::is_active)?.player,
            rating: profile.rating.shown(),
            ratings: GameKind::ALL.map(|game| (game, profile.rating_in(game).shown())).into(),
            streak: profile.streak.days(cx.today()),
            stars: profile.levels_and_stars(own.as_deref()).1,
            latest: profile.recent.into_iter().find(|game| game.time_ms.is_some()),
        })
    };
    let mut friends: Vec<_> = accounts.into_iter().zip(profiles).filter_map(friend).collect();
    friends.sort_by_cached_key(|friend| friend.player.name.to_lowercase());
    Ok(Friends { code: profile.friend_code.as_deref().map(grouped), friends })
}

/// Gives a player a friend code, unless they have one.
pub async fn make_code(cx: &Progress, player: &PlayerId) -> Result<()> {
    while cx.records.profile(player).await?.friend_code.is_none() {
        let code = cx.random(|entropy| entropy.text(CODE_LENGTH));
        if cx.records.create(&code, &FriendCode(player.clone())).await?.is_none() {
            let keep =
                |profile: &mut Profile| Ok(profile.friend_code.get_or_insert(code.clone()).len());
            cx.records.change_profile(player, keep).await?;
        }
    }
    Ok(())
}

pub async fn add(cx: &Progress, player: &PlayerId, code: &str) -> Result<()> {
    let unknown = |why| Error::refused(ErrorCode::CodeNotFound, why);
    let nobodys = || unknown("no player has that friend code").because(Cause::NoSuchFriendCode);
    let code = canonical(code);
    let FriendCode(friend) = cx.records.get(&code).await?.ok_or_else(nobodys)?;
    let account = cx.records.get::<Account>(friend.as_str()).await?;
    account.filter(Account::is_active).ok_or_else(nobodys)?;
    if friend == *player {
        return Err(unknown("that is your own friend code").because(Cause::OwnFriendCode));
    }
    let befriend = |profile: &mut Profile, other: &PlayerId| {
        if profile.friends.len() >= MOST_FRIENDS && !profile.friends.contains(other) {
            let why = format!("a player may have {MOST_FRIENDS} friends");
            return Err(Error::refused(ErrorCode::TooManyFriends, why));
        }
        Ok(profile.friends.insert(other.clone()))
    };
    // Tried on a copy first, so that a full list doesn't leave the friendship one-sided.
    befriend(&mut make_room(cx, player).await?, &friend)?;
    make_room(cx, &friend).await?;
    let accept = |profile: &mut Profile| {
        // The code may have been replaced since it was looked up.
        if profile.friend_code.as_ref() != Some(&code) {
            return Err(nobodys());
        }
        let is_new = befriend(profile, player)?;
        if is_new {
            profile.inbox.add(cx.clock.now(), Some(player), News::NewFriend);
        }
        Ok(is_new.then(|| profile.inbox.unread()))
    };
    let unread = cx.records.change_profile(&friend, accept).await?;
    cx.records.change_profile(player, |profile| befriend(profile, &friend)).await?;
    if let Some(unread) = unread {
        PlayerNotice::Inbox(friend, unread).publish(cx).await;
    }
    Ok(())
}

/// Gives a player's profile, after taking those who have expired off a list that is full.
async fn make_room(cx: &Progress, player: &PlayerId) -> Result<Profile> {
    let profile = cx.records.profile(player).await?;
    if profile.friends.len() < MOST_FRIENDS {
        return Ok(profile);
    }
    let ids: Vec<_> = profile.friends.iter().map(PlayerId::as_str).collect();
    let accounts = profile.friends.iter().zip(cx.records.get_many::<Account>(&ids).await?);
    let gone: Vec<_> =
        accounts.filter(|(_, account)| account.is_none()).map(|(id, _)| id).collect();
    let prune = |profile: &mut Profile| {
        profile.friends.retain(|friend| !gone.contains(&friend));
        Ok(profile.clone())
    };
    cx.records.change_profile(player, prune).await
}

/// Ends a friendship, and replaces the player's code: whoever knows it could come straight back,
/// as themself or as a new guest. The player's own list goes last, so that after a failure the
/// friend is still there to remove.
pub async fn remove(cx: &Progress, player: &PlayerId, friend: &PlayerId) -> Result<()> {
    if !cx.records.profile(player).await?.friends.contains(friend) {
        return forget(cx, friend, player).await;
    }
    let code = cx.records.change_profile(player, |profile| Ok(profile.friend_code.take())).await?;
    forget(cx, friend, player).await?;
    forget(cx, player, friend).await?;
    let Some(code) = code else { return Ok(()) };
    cx.records.remove::<FriendCode>(&code).await?;
    make_code(cx, player).await
}

/// Takes one player off another's list. A list that can't be read shows nobody anything.
pub(crate) async fn forget(cx: &Progress, whose: &PlayerId, whom: &PlayerId) -> Result<()> {
    let forget =
        |profile: &mut Option<Profile>| Ok(profile.as_mut().map(|p| p.friends.remove(whom)));
    match cx.records.update(whose.as_str(), forget).await {
        Err(error) if error.is_transient() => Err(error),
        _ => Ok(()),
    }
}
