//! Transfer codes, which sign another device in as a player.

use std::time::Duration;

use decant_game::Time;
use decant_game::api::{Credentials, Transfer};
use decant_protocol::{ErrorCode, PlayerId};
use serde::{Deserialize, Serialize};

use crate::accounts::{Account, TransferState, hash};
use crate::codes::{canonical, grouped};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::records::{Kind, Retention};

/// 60 bits, for ten minutes: short enough to type, and far too many to guess.
const LENGTH: usize = 12;
const LIFE: Duration = Duration::from_secs(600);

/// Whose a transfer code is, under the code's hash. Only the account says whether it still works.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Pass {
    player: PlayerId,
    until: Time,
}

impl Kind for Pass {
    const KIND: &'static str = "transfer";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        Some(LIFE)
    }
}

/// Makes a code, which voids the player's last one.
pub async fn offer(cx: &Progress, player: &PlayerId) -> Result<Transfer> {
    let code = cx.random(|entropy| entropy.text(LENGTH));
    let pass = Pass { player: player.clone(), until: cx.clock.now() + LIFE };
    cx.records.create(&hash(&code), &pass).await?;
    let note = |account: &mut Account| {
        account.transfer = Some(TransferState::Open(hash(&code)));
        Ok(())
    };
    cx.records.change_account(player, note).await?;
    Ok(Transfer { code: grouped(&code), expires_in_ms: decant_game::millis(LIFE) })
}

/// Uses up a code for a token of its own. The first device keeps its token.
///
/// The code is used up in the write that adds the token, so of two claims at once, one fails.
pub async fn claim(cx: &Progress, code: &str) -> Result<Credentials> {
    let spent = || Error::refused(ErrorCode::CodeNotFound, "that code is wrong, used or expired");
    let code = hash(&canonical(code));
    let pass = cx.records.get::<Pass>(&code).await?.filter(|pass| cx.clock.now() < pass.until);
    let Pass { player, .. } = pass.ok_or_else(spent)?;
    let token = cx.random(|entropy| Account::mint_token(&player, entropy));
    let claim = |account: &mut Option<Account>| {
        let account = account.as_mut().filter(|account| !account.deleted).ok_or_else(spent)?;
        // It has the token already if this very write landed, and is being tried again.
        if !account.accepts(&token) {
            let before = account.transfer.replace(TransferState::Used);
            if before.is_some_and(|before| before != TransferState::Open(code.clone())) {
                return Err(spent());
            }
        }
        account.add_token(&token);
        Ok(account.player.clone())
    };
    Ok(Credentials { player: cx.records.update(player.as_str(), claim).await?, token })
}
