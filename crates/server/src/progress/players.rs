//! A player's own data: keeping it alive, moving it to another device, exporting and deleting it.

use std::time::Duration;

use decant_game::Time;
use decant_game::api::{Credentials, Export, Transfer};
use decant_game::profile::Profile;
use decant_game::replay::Replay;
use decant_protocol::{ChallengeKind, ErrorCode, PlayerId, Refusal, RoomKind};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::bans::Ban;
use super::boards::Held;
use super::friends::{self, FriendCode};
use super::rows;
use crate::config::Retention;
use crate::data::account::{Account, hash};
use crate::data::whereabouts::Whereabouts;
use crate::data::{Data, Kind};
use crate::node::Node;

/// 60 bits, for ten minutes: short enough to type, and far too many to guess.
const TRANSFER_LENGTH: usize = 12;
const TRANSFER_LIFE: Duration = Duration::from_secs(600);

impl Kind for Profile {
    const KIND: &'static str = "profile";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(*retention.players)
    }
}

/// Whose a transfer code is. It is stored under the code's hash.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Pass {
    player: PlayerId,
    until: Time,
}

impl Kind for Pass {
    const KIND: &'static str = "transfer";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        Some(TRANSFER_LIFE)
    }
}

impl Data {
    /// A player who has done nothing yet has the default, and no record.
    pub async fn profile(&self, player: &PlayerId) -> Result<Profile, Refusal> {
        Ok(self.get(player.as_str()).await?.unwrap_or_default())
    }

    pub async fn change_profile<R>(
        &self,
        player: &PlayerId,
        mut change: impl FnMut(&mut Profile) -> Result<R, Refusal>,
    ) -> Result<R, Refusal> {
        self.update(player.as_str(), |profile: &mut Option<Profile>| {
            change(profile.get_or_insert_default())
        })
        .await
    }

    /// The present names of players, in order. A banned one's is shown no more than a deleted one's.
    pub async fn names(&self, ids: &[&str]) -> Result<Vec<String>, Refusal> {
        let accounts = self.get_many::<Account>(ids).await?.into_iter();
        Ok(accounts
            .map(|account| account.filter(|account| !account.banned))
            .map(|account| account.map_or("Former player".into(), |a| a.player.name))
            .collect())
    }

    /// Starts the time that a returning player's other records have left afresh.
    pub async fn keep_alive(&self, player: &PlayerId) -> Result<(), Refusal> {
        if let Some(code) =
            self.touch::<Profile>(player.as_str()).await?.and_then(|p| p.friend_code)
        {
            self.touch::<FriendCode>(&code).await?;
        }
        Ok(())
    }
}

/// The day of the current daily.
pub fn today(node: &Node) -> Date {
    node.config.challenges.calendar().current(ChallengeKind::Daily, node.clock.now()).first_day
}

/// A code as it is shown: in capitals, in groups of four.
pub(super) fn grouped(code: &str) -> String {
    let groups: Vec<_> = code.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
    groups.join("-").to_uppercase()
}

/// A typed code as it is stored. Codes have no I, L or O, so those are taken for digits.
pub(super) fn canonical(typed: &str) -> String {
    let symbols =
        typed.chars().filter(|c| !c.is_whitespace() && *c != '-').take(2 * TRANSFER_LENGTH);
    symbols.collect::<String>().to_lowercase().replace(['i', 'l'], "1").replace('o', "0")
}

pub async fn offer_transfer(node: &Node, player: &PlayerId) -> Result<Transfer, Refusal> {
    let code = node.random(|entropy| entropy.text(TRANSFER_LENGTH));
    let pass = Pass { player: player.clone(), until: node.clock.now() + TRANSFER_LIFE };
    node.data.create(&hash(&code), &pass).await?;
    Ok(Transfer { code: grouped(&code), expires_in_ms: decant_game::millis(TRANSFER_LIFE) })
}

/// Uses up a transfer code for a token of its own. The first device keeps its token.
pub async fn claim_transfer(node: &Node, code: &str) -> Result<Credentials, Refusal> {
    let pass = node
        .data
        .update(&hash(&canonical(code)), |pass: &mut Option<Pass>| Ok(pass.take()))
        .await?;
    let Some(Pass { player, .. }) = pass.filter(|pass| node.clock.now() < pass.until) else {
        return Err(Refusal::new(ErrorCode::CodeNotFound, "that code is wrong, used or expired"));
    };
    let token = node.random(|entropy| Account::mint_token(&player, entropy));
    let add = |account: &mut Account| {
        account.add_token(&token);
        Ok(())
    };
    Ok(Credentials { player: node.data.change_account(&player, add).await?.player, token })
}

pub async fn export(node: &Node, account: Account) -> Result<Export, Refusal> {
    let profile = node.data.profile(&account.player.id).await?;
    Ok(Export {
        created_ms: account.created.0,
        campaign: profile.campaign(),
        challenges: profile
            .challenges
            .iter()
            .map(|(id, progress)| (id.clone(), progress.view()))
            .collect(),
        friends: friends::list(node, &profile).await?,
        profile: profile.view(account.player, today(node)),
    })
}

/// The account goes last, so that after a failure its token still works for another try.
pub async fn delete(node: &Node, player: &PlayerId) -> Result<(), Refusal> {
    let (data, id) = (&node.data, player.as_str());
    node.announce_connection(player, u64::MAX).await;
    let profile = data.profile(player).await?;
    for friend in &profile.friends {
        friends::remove(node, player, friend).await?;
    }
    rows::remove(node, player, &rows::of(node, player, |_| true).await?).await?;
    // A race with others is theirs too, and stays without the name.
    let solo = profile
        .recent
        .iter()
        .filter(|game| !matches!(game.kind, RoomKind::Private | RoomKind::Matched));
    let bests = profile.challenges.values().filter_map(|progress| progress.best.as_ref());
    let replays = solo.map(|game| &game.replay).chain(bests.map(|best| &best.replay));
    for replay in
        replays.chain(profile.levels.iter().map(|level| &level.replay)).collect::<Vec<_>>()
    {
        data.set::<Held>(replay.as_str(), None).await?;
        data.set::<Replay>(replay.as_str(), None).await?;
    }
    if let Some(code) = &profile.friend_code {
        data.set::<FriendCode>(code, None).await?;
    }
    data.set::<Ban>(id, None).await?;
    data.set::<Profile>(id, None).await?;
    data.set::<Whereabouts>(id, None).await?;
    data.set::<Account>(id, None).await
}
