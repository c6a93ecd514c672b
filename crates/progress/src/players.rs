//! A player's data as a whole: keeping it alive, showing it and exporting it.

use decant_game::api::{Export, ProfileView};
use decant_game::profile::Profile;
use decant_protocol::{Player, PlayerId};

use crate::accounts::Account;
use crate::context::Progress;
use crate::error::Result;
use crate::friends::{self, FriendCode};
use crate::holdings::Holdings;
use crate::{events, groups, inbox};

/// Starts the time that a returning player's other records have left afresh.
pub async fn keep_alive(cx: &Progress, player: &PlayerId) -> Result<()> {
    let profile = cx.records.touch::<Profile>(player.as_str()).await?;
    if let Some(code) = profile.and_then(|profile| profile.friend_code) {
        cx.records.touch::<FriendCode>(&code).await?;
    }
    groups::keep_alive(cx, player).await?;
    events::strike_expired(cx, player).await?;
    cx.records.touch::<Holdings>(player.as_str()).await.map(drop)
}

pub fn view(cx: &Progress, profile: &Profile, player: Player) -> ProfileView {
    profile.view(player, cx.today(), cx.clock.now())
}

pub async fn export(cx: &Progress, account: Account) -> Result<Export> {
    let profile = cx.records.profile(&account.player.id).await?;
    let challenges = profile.challenges.iter().map(|(key, progress)| (key.id(), progress.view()));
    Ok(Export {
        created_ms: account.created.0,
        campaign: profile.campaign(),
        challenges: challenges.collect(),
        friends: friends::list(cx, &profile).await?,
        inbox: inbox::view(cx, &profile, None, usize::MAX).await?.items,
        events: events::of_player(cx, &account.player.id).await?,
        groups: groups::memberships(cx, &account.player.id).await?,
        room_names: account.room_names.into_iter().collect(),
        profile: view(cx, &profile, account.player),
    })
}
