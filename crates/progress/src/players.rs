//! A player's data as a whole: keeping it alive, showing it and exporting it.

use std::collections::BTreeSet;

use decant_game::api::{Export, ProfileView};
use decant_game::profile::Profile;
use decant_protocol::{ErrorCode, Player, PlayerId, RaceId};

use crate::accounts::{Account, DeviceId};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::friends::{self, FriendCode};
use crate::holdings::{self, Holdings};
use crate::notices::PlayerNotice;
use crate::{campaign, deletion, events, groups, inbox, library};

/// Starts the time that a returning player's other records have left afresh.
pub async fn keep_alive(cx: &Progress, account: &Account) -> Result<()> {
    let player = &account.player.id;
    let profile = cx.records.touch::<Profile>(player.as_str()).await?;
    if let Some(code) = profile.and_then(|profile| profile.friend_code) {
        // A lasting player may have outlived theirs.
        let keep = |kept: &mut Option<FriendCode>| {
            kept.get_or_insert(FriendCode(player.clone()));
            Ok(())
        };
        cx.records.update(&code, keep).await?;
    }
    cx.records.renew_ways_back(account).await?;
    groups::keep_alive(cx, player).await?;
    events::strike_expired(cx, player).await?;
    cx.records.touch::<Holdings>(player.as_str()).await.map(drop)
}

/// Has a player's other records last as long as their account, now that that is lasting.
pub(crate) async fn make_lasting(cx: &Progress, player: &PlayerId) -> Result<()> {
    if cx.records.profile(player).await?.lasting {
        return Ok(());
    }
    holdings::make_lasting(cx, player).await?;
    let mark = |profile: &mut Profile| Ok(std::mem::replace(&mut profile.lasting, true));
    cx.records.change_profile(player, mark).await.map(drop)
}

/// Signs a device out, and has its connection closed on whichever node it is.
pub async fn sign_out(cx: &Progress, player: &PlayerId, device: &DeviceId) -> Result<()> {
    let mut was_there = false;
    let remove = |account: &mut Account| {
        was_there |= account.has_device(device);
        account.sign_out(device);
        Ok(())
    };
    cx.records.change_account(player, remove).await?;
    PlayerNotice::SignedOut(player.clone(), device.clone()).publish(cx).await;
    let not_found =
        Error::refused(ErrorCode::DeviceNotFound, "the player has no device with that id");
    if was_there { Ok(()) } else { Err(not_found) }
}

pub async fn view(cx: &Progress, profile: &Profile, player: Player) -> Result<ProfileView> {
    Ok(profile.view(player, campaign::levels(cx).await?.as_deref(), cx.today(), cx.clock.now()))
}

/// A player's recent games and personal bests.
pub async fn races(
    cx: &Progress,
    player: &PlayerId,
    profile: &Profile,
) -> Result<BTreeSet<RaceId>> {
    let recent = profile.recent.iter().map(|game| &game.replay);
    let named = recent.chain(deletion::own_runs(profile)).cloned();
    Ok(library::people::runs(cx, player).await?.into_iter().chain(named).collect())
}

/// Without the replays of their [races], which may be too large to hold.
pub async fn export(cx: &Progress, account: Account) -> Result<Export> {
    let profile = cx.records.profile(&account.player.id).await?;
    let challenges =
        profile.challenges.iter().map(|(key, progress)| (key.to_string(), progress.view()));
    Ok(Export {
        created_ms: account.created.0,
        campaign: profile.campaign(campaign::levels(cx).await?.as_deref()),
        puzzles: library::people::export(cx, &account.player.id).await?,
        creator: profile.creator_earnings(cx.today()),
        challenges: challenges.collect(),
        friends: friends::list(cx, &profile).await?,
        inbox: inbox::view(cx, &profile, None, usize::MAX).await?.items,
        events: events::of_player(cx, &account.player.id).await?,
        groups: groups::memberships(cx, &account.player.id).await?,
        replays: Vec::new(),
        account: account.view(),
        devices: account.device_views(None),
        room_names: account.room_names.into_iter().collect(),
        profile: view(cx, &profile, account.player).await?,
    })
}
