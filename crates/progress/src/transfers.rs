//! The codes that sign a device in as a player: for a transfer, for recovery, on a pupil's card, and
//! for a reserved seat.

use std::time::Duration;

use decant_game::Time;
use decant_game::api::{Credentials, Transfer};
use decant_protocol::{ErrorCode, GroupId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::accounts::{Account, Card, CodeUse, Device, SignInCode, TransferState, hash};
use crate::codes::{canonical, grouped};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::players;
use crate::records::{Kind, Retention};

/// 60 bits, for ten minutes: short enough to type, and far too many to guess.
const LENGTH: usize = 12;
/// 100 bits, since it lasts for ever.
const RECOVERY_LENGTH: usize = 20;
const LIFE: Duration = Duration::from_secs(600);

/// Whose a transfer code is, under the code's hash. Only the account says whether it still works.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Pass {
    player: PlayerId,
    until: Time,
    /// When whoever made it had signed in.
    #[serde(default)]
    signed_in: Option<Time>,
}

impl Kind for Pass {
    const KIND: &'static str = "transfer";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        Some(LIFE)
    }
}

/// Makes a code, which voids the player's last one.
pub async fn offer(cx: &Progress, player: &PlayerId, signed_in: Option<Time>) -> Result<Transfer> {
    let code = cx.random(|entropy| entropy.text(LENGTH));
    let pass = Pass { player: player.clone(), until: cx.clock.now() + LIFE, signed_in };
    cx.records.create(&hash(&code), &pass).await?;
    let note = |account: &mut Account| {
        account.transfer = Some(TransferState::Open(hash(&code)));
        Ok(())
    };
    cx.records.change_account(player, note).await?;
    Ok(Transfer { code: grouped(&code), expires_in_ms: decant_game::millis(LIFE) })
}

/// Makes a recovery code, which voids the player's last one.
pub async fn recovery_code(
    cx: &Progress,
    player: &PlayerId,
    signed_in: Option<Time>,
) -> Result<String> {
    let code = store(cx, RECOVERY_LENGTH, player, CodeUse::Recovery, signed_in).await?;
    let keep = |account: &mut Account| {
        account.lasting = true;
        Ok(account.recovery.replace(hash(&code)))
    };
    players::make_lasting(cx, player).await?;
    replace(cx, player, &code, keep).await
}

/// Makes the code on a pupil's card, which voids their last. Only a player who was made just now
/// can get a first one.
pub async fn card(
    cx: &Progress,
    group: &GroupId,
    player: &PlayerId,
    is_new: bool,
) -> Result<String> {
    let code = store(cx, LENGTH, player, CodeUse::Card, None).await?;
    let keep = |account: &mut Account| {
        if !is_new && account.card.as_ref().is_none_or(|card| card.group != *group) {
            let why = "that member joined by themself, or has signed in since, and so has no card";
            return Err(Error::refused(ErrorCode::NotModerator, why));
        }
        let card = Card { group: group.clone(), hash: hash(&code) };
        Ok(account.card.replace(card).map(|card| card.hash))
    };
    replace(cx, player, &code, keep).await
}

/// Makes a code with which the operator vouches for a player until a time, as often as it is used.
pub async fn seat_code(cx: &Progress, player: &PlayerId, until: Time) -> Result<String> {
    Ok(grouped(&store(cx, RECOVERY_LENGTH, player, CodeUse::Seat { until }, None).await?))
}

/// Gives a token of its own for a code. Other devices keep theirs.
///
/// A code that works once is used up in the write that adds the token, so of two claims at once, one fails.
pub async fn claim(cx: &Progress, code: &str) -> Result<Credentials> {
    let spent = || Error::refused(ErrorCode::CodeNotFound, "that code is wrong, used or expired");
    let (code, now) = (hash(&canonical(code)), cx.clock.now());
    let (player, purpose, signed_in) = match cx.records.get::<Pass>(&code).await? {
        Some(pass) if now < pass.until => (pass.player, None, pass.signed_in),
        _ => {
            let found = cx.records.get::<SignInCode>(&code).await?.ok_or_else(spent)?;
            let is_seat = matches!(found.purpose, CodeUse::Seat { .. });
            (found.player, Some(found.purpose), found.signed_in.or(is_seat.then_some(now)))
        }
    };
    let works = |account: &mut Account| match purpose {
        None => {
            let before = account.transfer.replace(TransferState::Used);
            before.is_none_or(|before| before == TransferState::Open(code.clone()))
        }
        Some(CodeUse::Recovery) => account.recovery.take_if(|own| *own == code).is_some(),
        Some(CodeUse::Card) => account.card.as_ref().is_some_and(|card| card.hash == code),
        Some(CodeUse::Seat { until }) => now < until,
    };
    let token = cx.random(|entropy| Account::mint_token(&player, entropy));
    let claim = |account: &mut Option<Account>| {
        let account = account.as_mut().filter(|account| !account.deleted).ok_or_else(spent)?;
        // It has the token already if this very write landed, and is being tried again.
        if !account.accepts(&token) && !works(account) {
            return Err(spent());
        }
        account.add_token(&token, Device { signed_in, ..Device::new(now) });
        Ok(account.player.clone())
    };
    let player = cx.records.update(player.as_str(), claim).await?;
    if matches!(purpose, Some(CodeUse::Recovery)) {
        // The token must reach its player whether or not this is cleared away.
        let _ = cx.records.remove::<SignInCode>(&code).await;
    }
    Ok(Credentials { player, token })
}

async fn store(
    cx: &Progress,
    length: usize,
    player: &PlayerId,
    purpose: CodeUse,
    signed_in: Option<Time>,
) -> Result<String> {
    let code = cx.random(|entropy| entropy.text(length));
    let record = SignInCode { player: player.clone(), purpose, signed_in };
    cx.records.create(&hash(&code), &record).await.map(|_| code)
}

/// Puts a code into an account by `keep`, which gives the hash of the one that it replaces.
async fn replace(
    cx: &Progress,
    player: &PlayerId,
    code: &str,
    keep: impl Fn(&mut Account) -> Result<Option<String>>,
) -> Result<String> {
    let mut earlier = None;
    let keep = |account: &mut Account| keep(account).map(|replaced| earlier = replaced);
    cx.records.change_account(player, keep).await?;
    if let Some(earlier) = earlier.filter(|earlier| *earlier != hash(code)) {
        // It no longer works, whether or not it is cleared away.
        let _ = cx.records.remove::<SignInCode>(&earlier).await;
    }
    Ok(grouped(code))
}
