//! One player for each person whom the operator's issuer vouches for.

use decant_game::api::Credentials;
use decant_protocol::{ErrorCode, Player, PlayerId, Token};

use crate::accounts::{Account, Device, DeviceId, Subject, SubjectLink, TransferState, hash};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::library;
use crate::notices::PlayerNotice;
use crate::players;

/// Each try is lost only to another sign-in of the same person, or to their deletion.
const MOST_TRIES: usize = 4;

/// Someone whom the issuer has vouched for.
#[derive(Clone, Debug)]
pub struct Person {
    pub subject: Subject,
    /// The name that it gave, if players may have that one.
    pub name: Option<String>,
    /// For a new player with no other.
    pub made_up_name: String,
    /// The entry of `admin.claims` that they match.
    pub operator: Option<String>,
}

/// Gives a token of the person's player: the one that is `held`, if it is theirs or becomes theirs.
/// Gives too whether the player has a new name.
pub async fn sign_in(
    cx: &Progress,
    person: &Person,
    held: Option<&Token>,
) -> Result<(Credentials, bool)> {
    let holder = match held {
        Some(token) => match cx.records.authenticate(token).await {
            Err(error) if error.is(ErrorCode::UnknownToken) => None,
            account => Some(account?),
        },
        None => None,
    };
    let guest = holder.filter(|account| account.subject.is_none() && account.is_active());
    let Player { id, name, .. } =
        player_of(cx, person, guest.map(|guest| guest.player.id)).await?.player;
    let (now, fresh) = (cx.clock.now(), cx.random(|entropy| Account::mint_token(&id, entropy)));
    let (mut token, mut ousted) = (fresh.clone(), Vec::new());
    let note = |account: &mut Account| {
        account.require_active()?;
        token = held.filter(|held| account.accepts(held)).unwrap_or(&fresh).clone();
        account.add_token(&token, Device { unused: true, ..Device::new(now) });
        let own = DeviceId::of(&token);
        account.change_device(&own, |device| {
            (device.signed_in, device.operator) = (Some(now), person.operator.clone());
        });
        // Whoever printed a card could have used it, and the player is no longer theirs to enter.
        if account.card.take().is_some() {
            ousted = account.device_ids().filter(|other| *other != own).collect();
            ousted.iter().for_each(|other| account.sign_out(other));
            (account.recovery, account.transfer) = (None, Some(TransferState::Used));
        }
        take_name(account, person);
        Ok(())
    };
    let player = cx.records.change_account(&id, note).await?.player;
    for device in ousted {
        PlayerNotice::SignedOut(id.clone(), device).publish(cx).await;
    }
    let is_renamed = player.name != name;
    if is_renamed {
        library::people::rename(cx, &id).await?;
    }
    Ok((Credentials { player, token }, is_renamed))
}

/// The person's player. If they have none, the `guest` becomes it, or else a new one is made.
pub async fn player_of(
    cx: &Progress,
    person: &Person,
    mut guest: Option<PlayerId>,
) -> Result<Account> {
    let key = person.subject.key();
    for _ in 0..MOST_TRIES {
        let link = cx.records.get::<SubjectLink>(&key).await?;
        if let Some(link) = &link
            && let Some(account) = follow(cx, link, &person.subject).await?
        {
            return players::make_lasting(cx, &account.player.id).await.map(|()| account);
        }
        // A new player exists before it is linked, so a link to nobody is always a stale one. It
        // lasts only once it is linked, so one that loses to another is left to expire.
        let player = match guest.take() {
            Some(guest) => guest,
            None => make_player(cx, person.name.as_ref().unwrap_or(&person.made_up_name)).await?,
        };
        let replace = |stored: &mut Option<SubjectLink>| {
            if *stored == link {
                *stored = Some(SubjectLink { player: player.clone(), banned: false });
            }
            Ok(())
        };
        cx.records.update(&key, replace).await?;
    }
    Err(Error::Unavailable("too many sign-ins at once"))
}

/// The player of someone who has signed in.
pub async fn find(cx: &Progress, subject: &Subject) -> Result<Option<Account>> {
    let Some(link) = cx.records.get::<SubjectLink>(&subject.key()).await? else { return Ok(None) };
    let account = cx.records.get::<Account>(link.player.as_str()).await?;
    Ok(account.filter(|account| account.sub() == Some(&subject.sub)))
}

/// Lifts the ban on someone who has deleted their data since. Gives the player that they were.
pub async fn pardon(cx: &Progress, subject: &Subject) -> Result<Option<PlayerId>> {
    let pardon = |link: &mut Option<SubjectLink>| Ok(link.take_if(|link| link.banned));
    Ok(cx.records.update(&subject.key(), pardon).await?.map(|link| link.player))
}

/// Makes a guest who has no token yet.
pub async fn make_player(cx: &Progress, name: &str) -> Result<PlayerId> {
    let id = cx.random(|entropy| entropy.player_id());
    let account = Account::new(cx.clock.now(), Player::builder().id(id.clone()).name(name).build());
    cx.records.create(id.as_str(), &account).await.map(|_| id)
}

/// Gives the account that a link leads to, completing the link if need be. `None` if it is stale.
async fn follow(cx: &Progress, link: &SubjectLink, subject: &Subject) -> Result<Option<Account>> {
    let banned = || Error::refused(ErrorCode::Banned, "the server's operator has banned you");
    let is_theirs =
        |account: &Account| account.subject.as_ref().is_some_and(|own| own.key() == subject.key());
    let account = match cx.records.get::<Account>(link.player.as_str()).await? {
        _ if link.banned => return Err(banned()),
        Some(account) if account.subject.is_none() && !account.deleted => {
            let complete = |account: &mut Account| {
                account.subject.get_or_insert_with(|| subject.clone());
                account.lasting = true;
                Ok(())
            };
            match cx.records.change_account(&link.player, complete).await {
                Err(error) if error.is(ErrorCode::UnknownToken) => None,
                account => Some(account?),
            }
        }
        account => account,
    };
    match account.filter(is_theirs) {
        Some(account) if account.banned => Err(banned()),
        account => Ok(account.filter(|account| !account.deleted)),
    }
}

fn take_name(account: &mut Account, person: &Person) {
    if let (Some(name), Some(subject)) = (&person.name, &mut account.subject)
        && subject.named.replace(hash(name)) != Some(hash(name))
        && !account.name_locked
    {
        account.player.name.clone_from(name);
    }
}
