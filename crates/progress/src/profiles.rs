//! Reading and changing a player's profile.

use std::time::Duration;

use decant_game::profile::Profile;
use decant_protocol::PlayerId;

use crate::accounts::{Account, unknown_token};
use crate::error::Result;
use crate::records::{Kind, Known, Records, Retention};

impl Kind for Profile {
    const KIND: &'static str = "profile";
    const VERSION: u32 = 2;

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        retention.of_player(self.lasting)
    }
}

impl Records {
    /// A player who has done nothing yet has the default, and no record.
    pub async fn profile(&self, player: &PlayerId) -> Result<Profile> {
        Ok(self.get(player.as_str()).await?.unwrap_or_default())
    }

    /// Refuses with `unknown_token` rather than bring a deleted player's profile back.
    pub async fn change_profile<R>(
        &self,
        player: &PlayerId,
        change: impl FnMut(&mut Profile) -> Result<R>,
    ) -> Result<R> {
        self.change_known_profile(player, self.known::<Profile>(player.as_str()).await?, change)
            .await
    }

    pub(crate) async fn change_known_profile<R>(
        &self,
        player: &PlayerId,
        mut known: Known,
        mut change: impl FnMut(&mut Profile) -> Result<R>,
    ) -> Result<R> {
        let id = player.as_str();
        let change = |profile: &mut Option<Profile>| {
            let is_new = profile.is_none();
            Ok((change(profile.get_or_insert_default())?, is_new))
        };
        let (answer, is_new) = self.update_from(id, &mut known, change).await?;
        // Asked afterwards, since a deletion could come between an earlier look and the write.
        if is_new && self.get::<Account>(id).await?.is_none_or(|account| account.deleted) {
            self.remove::<Profile>(id).await?;
            return Err(unknown_token());
        }
        Ok(answer)
    }
}
