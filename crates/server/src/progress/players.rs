//! A player's profile: reading and changing it, keeping it alive, and exporting it.

use std::time::Duration;

use decant_game::api::{Export, ProfileView};
use decant_game::profile::Profile;
use decant_protocol::{ChallengeKind, Player, PlayerId, Refusal};
use jiff::civil::Date;

use super::friends::{self, FriendCode};
use super::inbox;
use crate::config::Retention;
use crate::data::account::{Account, unknown_token};
use crate::data::{Data, Kind};
use crate::node::Node;

/// Longer than any code, so that a huge one isn't copied.
const LONGEST_CODE: usize = 24;

impl Kind for Profile {
    const KIND: &'static str = "profile";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(*retention.players)
    }
}

impl Data {
    /// A player who has done nothing yet has the default, and no record.
    pub async fn profile(&self, player: &PlayerId) -> Result<Profile, Refusal> {
        Ok(self.get(player.as_str()).await?.unwrap_or_default())
    }

    /// Refuses with `unknown_token` rather than bring a deleted player's profile back.
    pub async fn change_profile<R>(
        &self,
        player: &PlayerId,
        mut change: impl FnMut(&mut Profile) -> Result<R, Refusal>,
    ) -> Result<R, Refusal> {
        let id = player.as_str();
        let change = |profile: &mut Option<Profile>| {
            let is_new = profile.is_none();
            Ok((change(profile.get_or_insert_default())?, is_new))
        };
        let (answer, is_new) = self.update(id, change).await?;
        // Asked afterwards, since a deletion could come between an earlier look and the write.
        if is_new && self.get::<Account>(id).await?.is_none_or(|account| account.deleted) {
            self.remove::<Profile>(id).await?;
            return Err(unknown_token());
        }
        Ok(answer)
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
    let symbols = typed.chars().filter(|c| !c.is_whitespace() && *c != '-').take(LONGEST_CODE);
    symbols.collect::<String>().to_lowercase().replace(['i', 'l'], "1").replace('o', "0")
}

pub fn view(node: &Node, profile: &Profile, player: Player) -> ProfileView {
    profile.view(player, today(node), node.clock.now())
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
        inbox: inbox::view(node, &profile, None, usize::MAX).await?.items,
        room_names: account.room_names.into_iter().collect(),
        profile: view(node, &profile, account.player),
    })
}
