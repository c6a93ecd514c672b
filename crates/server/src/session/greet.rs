//! The start of a conversation: `hello`, and the way back to the player's seat.

use std::pin::pin;
use std::sync::Arc;

use decant_game::table::Entrance;
use decant_protocol::{
    ClientMessage, ErrorCode, Hello, LeftReason, PROTOCOL, Player, Refusal, Results, ServerMessage,
    Token, Welcome,
};

use super::place::{Place, RESUME_PATIENCE};
use super::{Eviction, Fault, Goodbye, Session, Transport, answering, read, tell};
use crate::data::account::{Account, hash};
use crate::data::whereabouts::Whereabouts;
use crate::guard::{Act, Visitor, full};
use crate::node::{Node, RoomId, Sink};
use crate::progress::{access, replays, rows, settle};

/// `seen` may get stale by this share of a player's retention, so that a reconnection isn't a
/// write. By default that is a day.
const SEEN_SHARES: u32 = 365;

/// Waits for an acceptable `hello`. `None` if the client goes first.
pub(super) async fn greet(
    node: Arc<Node>,
    sink: Arc<dyn Sink>,
    transport: &mut impl Transport,
) -> Option<Result<Session, Goodbye>> {
    let (clock, visitor) = (node.clock.clone(), transport.visitor());
    let mut deadline = pin!(clock.sleep(*node.config.connection.handshake_timeout));
    let (player, token, whereabouts) = loop {
        let incoming = tokio::select! {
            biased;
            () = &mut deadline => return Some(Err(Goodbye::NO_HELLO)),
            incoming = transport.next() => incoming?,
        };
        let refusal = match read(&node, &incoming) {
            Ok(None) => continue,
            Ok(Some(ClientMessage::Hello(hello))) => {
                match identify(&node, hello, visitor.as_ref()).await {
                    Ok(identity) => break identity,
                    Err(refusal) => refusal,
                }
            }
            Ok(Some(_)) => Refusal::new(ErrorCode::HelloFirst, "say hello first"),
            Err(refusal) => refusal,
        };
        node.metrics.refused(refusal.code);
        tell(&*sink, &ServerMessage::Error(answering(refusal, &incoming)));
    };

    let Whereabouts { room, connection, instance } = whereabouts;
    let eviction = Arc::new(Eviction::new(connection, instance));
    let id = player.id.clone();
    if connection > 0 {
        node.announce_connection(&id, connection).await;
    }
    // Of two hellos at once, the later in the store wins, whichever gets here first.
    let is_latest = {
        let mut live = node.sessions.entry(id.clone()).or_insert_with(|| eviction.clone());
        live.supersede(connection);
        if live.connection <= connection {
            *live = eviction.clone();
        }
        live.connection == connection
    };
    if !is_latest {
        return Some(Err(eviction.excuse(&node, &id, Goodbye::REPLACED).await));
    }

    tracing::debug!(player = %id, "welcome");
    let mut session =
        Session { node, sink, player: id, visitor, eviction, place: Place::Idle, feed: None };
    let welcome = Welcome::builder().player(player).token(token).in_room(room.is_some());
    session.tell(&ServerMessage::Welcome(welcome.build()));
    if let Some(room) = room
        && let Err(goodbye) = session.resume(room).await
    {
        return Some(Err(session.eviction.excuse(&session.node, &session.player, goodbye).await));
    }
    let _ = session.eviction.sink.set(session.sink.clone());
    if let Some(announcement) = session.node.announcement() {
        session.tell(&ServerMessage::Announcement(announcement));
    }
    Some(Ok(session))
}

async fn identify(
    node: &Node,
    hello: Hello,
    visitor: Option<&Visitor>,
) -> Result<(Player, Token, Whereabouts), Refusal> {
    if hello.protocol != PROTOCOL {
        let why = format!("this server speaks protocol {PROTOCOL}, not {}", hello.protocol);
        return Err(Refusal::new(ErrorCode::UnsupportedProtocol, why));
    }
    let (now, bot) = (node.clock.now(), hello.bot.unwrap_or(false));
    let most = node.config.limits.players;
    let crowded = node.sessions.len() >= most;
    let instance = hello.instance.as_deref().map(hash);
    let password = hello.password.as_ref();
    let Some(token) = hello.token else {
        let admission = access::check_password(node, None, password, visitor)?;
        if crowded {
            return Err(full("players", most));
        }
        let name = match hello.name.filter(|name| !name.trim().is_empty()) {
            Some(name) => access::choose_name(node, &name)?,
            None => access::invent_name(node),
        };
        visitor.map_or(Ok(()), |visitor| visitor.allow(Act::NewGuest, None))?;
        let id = node.random(|entropy| entropy.player_id());
        let token = node.random(|entropy| Account::mint_token(&id, entropy));
        let mut account = Account::new(now, Player::builder().id(id).name(name).bot(bot).build());
        account.add_token(&token);
        account.admission = admission;
        node.data.create(account.player.id.as_str(), &account).await?;
        return Ok((account.player, token, Whereabouts { instance, ..Whereabouts::default() }));
    };

    let mut account = node.data.authenticate(&token).await?;
    account.require_unbanned()?;
    let admission = access::check_password(node, account.admission.as_deref(), password, visitor)?;
    let turns_bot = bot && !account.player.bot;
    // First, so that after a failure the next `hello` does it again.
    if turns_bot {
        rows::move_to_bots(node, &account.player.id).await?;
    }
    let stale = account.seen + *node.config.retention.players / SEEN_SHARES <= now;
    if turns_bot || stale || admission.is_some() {
        let refresh = |account: &mut Account| {
            account.seen = now;
            account.player.bot |= bot;
            account.admission = admission.clone().or(account.admission.take());
            Ok(())
        };
        node.data.keep_alive(&account.player.id).await?;
        account = node.data.change_account(&account.player.id, refresh).await?;
    }
    let count = |whereabouts: &mut Option<Whereabouts>| {
        let whereabouts = whereabouts.get_or_insert_default();
        // A full server still lets its racers back to their races.
        if crowded && whereabouts.room.is_none() && !node.sessions.contains_key(&account.player.id)
        {
            return Err(full("players", most));
        }
        whereabouts.connection += 1;
        whereabouts.instance.clone_from(&instance);
        Ok(whereabouts.clone())
    };
    let whereabouts = node.data.update(account.player.id.as_str(), count).await?;
    Ok((account.player, token, whereabouts))
}

impl Session {
    /// The results of the player's last race in a room that can no longer give them.
    async fn missed_results(&self, room: &RoomId) -> Result<Option<Results>, Refusal> {
        let profile = self.node.data.profile(&self.player).await?;
        let Some(settled) = profile.settled_in(room.as_str()) else { return Ok(None) };
        let replay = replays::load(&self.node, settled.race.as_str()).await?;
        let outcome = settle::recall(&self.node, settled, &replay).await?;
        let results = Results::builder().race(replay.race.clone()).replay(replay.race);
        Ok(Some(results.standings(replay.standings).outcome(Box::new(outcome)).build()))
    }

    /// Nothing else is done until it is known whether the player still has a seat.
    async fn resume(&mut self, room: RoomId) -> Result<(), Goodbye> {
        let entrance = Entrance::Resume(self.player.clone());
        let refusal = match self.reach(&room, entrance, RESUME_PATIENCE).await {
            Ok(stay) => {
                self.place = Place::Room(stay);
                return Ok(());
            }
            Err(refusal) => refusal,
        };
        if !matches!(refusal.code, ErrorCode::RoomNotFound | ErrorCode::NotSeated) {
            return Err(Goodbye::TRY_LATER);
        }
        match self.missed_results(&room).await {
            Ok(Some(results)) => self.tell(&ServerMessage::Results(results)),
            Err(refusal) if refusal.code == ErrorCode::TryAgain => return Err(Goodbye::TRY_LATER),
            Ok(None) | Err(_) => {}
        }
        self.say_left(LeftReason::Expired);
        match self.note_room(None).await {
            Err(Fault::End(goodbye)) => Err(goodbye),
            _ => Ok(()),
        }
    }
}
