//! The start of a conversation: `hello`, and who the player is.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use decant_game::games::Games;
use decant_progress::accounts::{Account, Device, DeviceId, hash};
use decant_progress::records::Known;
use decant_progress::whereabouts::Whereabouts;
use decant_progress::{library, players, rows};
use decant_protocol::{
    Cause, ClientMessage, ErrorCode, Hello, PROTOCOL, Player, Refusal, ServerMessage, Token,
    Welcome,
};

use decant_term::plain;

use super::place::Place;
use super::{Session, answering, read, tell};
use crate::access;
use crate::connection::{Goodbye, Incoming, Sink, Transport};
use crate::guard::{Act, Visitor, full};
use crate::node::{Node, SessionHandle};
use crate::sign_in;

/// `seen` may get stale by this share of a player's retention, so that a reconnection isn't a
/// write. By default that is a day.
const SEEN_SHARES: u32 = 365;
const LONGEST_LABEL: usize = 40;
/// Longer than passwords that merely arrive together wait for each other.
const BRIEF_WAIT: Duration = Duration::from_millis(250);

/// Waits for an acceptable `hello`. `None` if the client goes first.
pub(super) async fn greet(
    node: Arc<Node>,
    sink: Arc<dyn Sink>,
    visitor: Option<Visitor>,
    transport: &mut impl Transport,
) -> Option<Result<Session, Goodbye>> {
    let clock = node.progress.clock.clone();
    let mut deadline = pin!(clock.sleep(*node.config.connection.handshake_timeout));
    let ((account, token, whereabouts, known), games) = loop {
        let incoming = tokio::select! {
            biased;
            () = &mut deadline => return Some(Err(Goodbye::NO_HELLO)),
            incoming = transport.next() => incoming?,
        };
        let refusal = match read(&node, &incoming) {
            Ok(None) => continue,
            Ok(Some(ClientMessage::Hello(mut hello))) => {
                let games = Games::listed(hello.games.as_deref());
                let identity = match recognise(&node, &mut hello).await {
                    Ok(account) => {
                        let kept = account.as_ref().and_then(|known| known.admission.as_deref());
                        let (given, visitor) = (hello.password.as_ref(), visitor.as_ref());
                        let check = access::check_password(&node, kept, given, visitor);
                        match while_connected(check, &*sink, transport).await? {
                            Ok(admission) => {
                                identify(&node, hello, account, admission, visitor).await
                            }
                            Err(refusal) => Err(refusal),
                        }
                    }
                    Err(refusal) => Err(refusal),
                };
                match identity {
                    Ok(identity) => break (identity, games),
                    Err(refusal) => refusal,
                }
            }
            Ok(Some(_)) => Refusal::new(ErrorCode::HelloFirst, "say hello first"),
            Err(refusal) => refusal,
        };
        node.metrics.refused(refusal.code);
        tell(&*sink, &ServerMessage::Error(answering(refusal, &incoming)));
    };

    let Whereabouts { room, connection, instance, events, .. } = whereabouts;
    let device = DeviceId::of(&token);
    let handle = Arc::new(SessionHandle::new(connection, instance, device.clone()));
    let id = account.player.id.clone();
    if connection > 0 {
        node.announce_connection(&id, connection).await;
    }
    if !node.sessions.add(&id, &handle) {
        return Some(Err(handle.excuse(&node.progress, &id, Goodbye::REPLACED).await));
    }

    tracing::debug!(player = %id, "welcome");
    let signed_in_until = access::signed_in_until(&node, &account, &device);
    let mut session = Session {
        node,
        sink,
        player: id,
        visitor,
        handle,
        games,
        place: Place::Idle,
        whereabouts: known,
        undrawn: None,
        feed: None,
        events: vec![],
        ended_events: vec![],
        signed_in_until,
    };
    // A new password, or a signing out, that came before the session was listed couldn't end it.
    let records = &session.node.progress.records;
    if access::admit(&session.node, &account, &device).is_err()
        || connection > 0
            && records.authenticate(&token).await.is_err_and(|error| !error.is_transient())
    {
        return Some(Err(Goodbye::RECONNECT));
    }
    let welcome = Welcome::builder().player(account.player).token(token).in_room(room.is_some());
    session.tell(&ServerMessage::Welcome(welcome.build()));
    if let Some(room) = room
        && let Err(goodbye) = session.resume(room).await
    {
        return Some(Err(session
            .handle
            .excuse(&session.node.progress, &session.player, goodbye)
            .await));
    }
    let _ = session.handle.sink.set(session.sink.clone());
    session.return_to_events(events);
    if let Some(announcement) = session.node.announcement() {
        session.tell(&ServerMessage::Announcement(announcement));
    }
    Some(Ok(session))
}

/// The account of a player who is coming back, or signing in. Then `hello` has their token.
async fn recognise(node: &Arc<Node>, hello: &mut Hello) -> Result<Option<Account>, Refusal> {
    if hello.protocol != PROTOCOL {
        let why = format!("this server speaks protocol {PROTOCOL}, not {}", hello.protocol);
        return Err(Refusal::new(ErrorCode::UnsupportedProtocol, why));
    }
    if let Some(assertion) = &hello.assertion {
        hello.token =
            Some(sign_in::by_assertion(node, assertion, hello.token.as_ref()).await?.token);
    }
    let Some(token) = &hello.token else { return access::admit_stranger(node).map(|()| None) };
    let account = node.progress.records.authenticate(token).await?;
    account.require_active()?;
    access::require_sign_in(node, access::signed_in_until(node, &account, &DeviceId::of(token)))?;
    Ok(Some(account))
}

/// Gives up on a password that is waiting its turn if its client goes, so that it holds nobody up.
async fn while_connected<T>(
    check: impl Future<Output = T>,
    sink: &dyn Sink,
    transport: &mut impl Transport,
) -> Option<T> {
    // Only a real wait may read on, or a message sent right behind `hello` would be refused.
    let mut check = pin!(check);
    if let Ok(checked) = tokio::time::timeout(BRIEF_WAIT, &mut check).await {
        return Some(checked);
    }
    loop {
        let incoming = tokio::select! {
            biased;
            checked = &mut check => return Some(checked),
            incoming = transport.next() => incoming?,
        };
        if !matches!(incoming, Incoming::Alive) {
            let why = "many wrong passwords have come from your address: yours is waiting its turn";
            let refusal = Refusal::new(ErrorCode::RateLimited, why).because(Cause::PasswordWaiting);
            tell(sink, &ServerMessage::Error(answering(refusal, &incoming)));
        }
    }
}

/// Makes a guest, or notes that a player is back. `admission` is new, and is theirs to keep.
async fn identify(
    node: &Node,
    hello: Hello,
    account: Option<Account>,
    admission: Option<String>,
    visitor: Option<&Visitor>,
) -> Result<(Account, Token, Whereabouts, Known), Refusal> {
    let (now, bot) = (node.progress.clock.now(), hello.bot.unwrap_or(false));
    let most = node.config.limits.players;
    let crowded = node.sessions.count() >= most;
    let instance = hello.instance.as_deref().map(hash);
    let label = hello
        .device
        .as_deref()
        .map(|label| plain(label.trim()).chars().take(LONGEST_LABEL).collect());
    let Some((token, mut account)) = hello.token.zip(account) else {
        if crowded {
            return Err(full("players", most));
        }
        let name = match hello.name.filter(|name| !name.trim().is_empty()) {
            Some(name) => access::choose_name(node, &name)?,
            None => access::invent_name(node),
        };
        visitor.map_or(Ok(()), |visitor| visitor.allow(Act::NewGuest, None))?;
        let id = node.progress.random(|entropy| entropy.player_id());
        let token = node.progress.random(|entropy| Account::mint_token(&id, entropy));
        let mut account = Account::new(now, Player::builder().id(id).name(name).bot(bot).build());
        account.add_token(&token, Device { label, ..Device::new(now) });
        account.admission = admission;
        node.progress.records.create(account.player.id.as_str(), &account).await?;
        let whereabouts = Whereabouts { instance, ..Whereabouts::default() };
        return Ok((account, token, whereabouts, Known::default()));
    };

    let turns_bot = bot && !account.player.bot;
    // First, so that after a failure the next `hello` does it again.
    if turns_bot {
        rows::move_to_bots(&node.progress, &account.player.id).await?;
    }
    let stale = account.seen + *node.config.retention.players / SEEN_SHARES <= now;
    let device = DeviceId::of(&token);
    let note = |device: &mut Device| {
        device.label = label.clone().or(device.label.take());
        device.unused &= hello.assertion.is_some();
    };
    let mut noted = account.device(&device);
    note(&mut noted);
    if turns_bot || stale || admission.is_some() || noted != account.device(&device) {
        let refresh = |account: &mut Account| {
            account.change_device(&device, note);
            account.seen = now;
            account.player.bot |= bot;
            account.admission = admission.clone().or(account.admission.take());
            Ok(())
        };
        players::keep_alive(&node.progress, &account).await?;
        account = node.progress.records.change_account(&account.player.id, refresh).await?;
    }
    if turns_bot {
        library::people::follow(&node.progress, &account.player.id).await?;
    }
    let count = |whereabouts: &mut Option<Whereabouts>| {
        let whereabouts = whereabouts.get_or_insert_default();
        // A full server still lets its racers back to their races.
        if crowded && whereabouts.room.is_none() && !node.sessions.contains(&account.player.id) {
            return Err(full("players", most).into());
        }
        whereabouts.connection += 1;
        whereabouts.instance.clone_from(&instance);
        Ok(whereabouts.clone())
    };
    let (records, id) = (&node.progress.records, account.player.id.as_str());
    let mut known = records.known::<Whereabouts>(id).await?;
    let whereabouts = records.update_from(id, &mut known, count).await?;
    Ok((account, token, whereabouts, known))
}
