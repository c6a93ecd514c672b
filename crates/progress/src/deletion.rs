//! Deleting a player: [`begin`], then freeing their seat, which is the caller's to do, then [`finish`].

use decant_game::name::FORMER_PLAYER;
use decant_game::profile::Profile;
use decant_game::room::ModeRules;
use decant_protocol::{PlayerId, RaceId};

use crate::accounts::Account;
use crate::bans::Ban;
use crate::boards::FlaggedRun;
use crate::context::Progress;
use crate::error::Result;
use crate::friends::{self, FriendCode};
use crate::holdings::Holdings;
use crate::journals::Parked;
use crate::notices::PlayerNotice;
use crate::outbox::{self, Task};
use crate::whereabouts::Whereabouts;
use crate::{library, replays, rows};

/// Marks the account, so that whoever is writing the player's data at this moment sees that and
/// takes it back. From here on the outbox sees the deletion through, whatever becomes of the caller.
pub async fn begin(cx: &Progress, player: &PlayerId) -> Result<()> {
    // Only a later release knows all that such a profile leads to.
    cx.records.get_undamaged::<Profile>(player.as_str()).await?;
    outbox::note_in_case(cx, &task_id(player), Task::Delete(player.clone())).await?;
    let mark = |account: &mut Option<Account>| {
        if let Some(account) = account {
            (account.deleted, account.player.name) = (true, FORMER_PLAYER.into());
            account.room_names.clear();
        }
        Ok(())
    };
    cx.records.update(player.as_str(), mark).await?;
    PlayerNotice::Deleted(player.clone()).publish(cx).await;
    Ok(())
}

/// The account outlasts their data, so that after a failure its token works for another try.
pub async fn finish(cx: &Progress, player: &PlayerId) -> Result<()> {
    let (records, id) = (&cx.records, player.as_str());
    let profile = records.get_undamaged::<Profile>(id).await?.unwrap_or_default();
    for friend in &profile.friends {
        friends::forget(cx, friend, player).await?;
    }
    rows::remove(cx, player, &rows::of(cx, player).await?).await?;
    for run in own_runs(&profile).into_iter().chain(&library::people::runs(cx, player).await?) {
        erase_run(cx, run).await?;
    }
    library::people::refresh(cx, player).await?;
    if let Some(code) = &profile.friend_code {
        records.remove::<FriendCode>(code).await?;
    }
    records.remove::<Ban>(id).await?;
    records.remove::<Parked>(id).await?;
    records.remove::<Profile>(id).await?;
    records.remove::<Whereabouts>(id).await?;
    if let Some(account) = records.get_undamaged::<Account>(id).await? {
        records.remove_ways_back(&account).await?;
    }
    records.remove::<Account>(id).await?;
    // Whoever adds to the list from here on finds no account, and removes it again.
    records.remove::<Holdings>(id).await?;
    outbox::remove(cx, &task_id(player)).await
}

/// Deletes a game that was played alone.
pub(crate) async fn erase_run(cx: &Progress, race: &RaceId) -> Result<()> {
    cx.records.remove::<FlaggedRun>(race.as_str()).await?;
    replays::delete(cx, race.as_str()).await
}

fn task_id(player: &PlayerId) -> String {
    format!("delete/{player}")
}

/// A race with others is theirs too, and stays without the name.
pub(crate) fn own_runs(profile: &Profile) -> Vec<&RaceId> {
    let is_solo = |kind| ModeRules::of(kind).is_some_and(|rules| rules.solo);
    let solo = profile.recent.iter().filter(|game| is_solo(game.kind)).map(|game| &game.replay);
    let bests = profile.challenges.values().filter_map(|progress| progress.best.as_ref());
    let levels = profile.levels_ever().map(|level| &level.replay);
    solo.chain(bests.map(|best| &best.replay)).chain(levels).collect()
}
