//! What a test's player does next, whatever carries it. It goes by where it finds itself, and not
//! by what it last asked, since any request may have been lost.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use decant_bot::{ActError, AnyGame, Client, Session};
use decant_protocol::{
    ClientMessage, ErrorCode, EventPhase, GameKind, Move, Phase, RoomCode, Seq, ServerMessage,
    Snapshot,
};
use decant_solver::{Bot, Skill, blocks};
use serde_json::{Value, json};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::ledger::Ledger;

/// The wait before a request that has had no effect is made again.
const REPEAT: Duration = Duration::from_secs(4);
/// How long a player waits in a room for others to come, or to agree to a rematch.
const BORED: Duration = Duration::from_secs(6);

/// A client, simulated or on a socket.
pub trait Controls {
    fn session(&self) -> &Session;
    fn send(&mut self, request: ClientMessage);
    fn act(&mut self, action: Move) -> Result<Seq, ActError>;
}

impl Controls for Client {
    fn session(&self) -> &Session {
        Self::session(self)
    }

    fn send(&mut self, request: ClientMessage) {
        Self::send(self, request);
    }

    fn act(&mut self, action: Move) -> Result<Seq, ActError> {
        Self::play(self, action)
    }
}

impl Controls for Session {
    fn session(&self) -> &Session {
        self
    }

    fn send(&mut self, request: ClientMessage) {
        Self::send(self, request);
    }

    fn act(&mut self, action: Move) -> Result<Seq, ActError> {
        Self::play(self, action)
    }
}

/// Where a host leaves the code of their room.
pub type Invitation = Arc<Mutex<Option<RoomCode>>>;

#[derive(Clone, Debug)]
pub enum Role {
    /// For races of this many.
    Queue(u32),
    Host(Invitation),
    Guest(Invitation),
    Spectator(Invitation),
    /// Of the event with this code. It stays until that has finished.
    Entrant(RoomCode),
    Daily,
}

#[derive(Debug)]
pub struct Player {
    pub ledger: Ledger,
    role: Role,
    /// The one that it asks for.
    game: GameKind,
    bot: Bot,
    blocks_bot: blocks::Bot,
    dice: fastrand::Rng,
    /// From then on it finishes its race and starts no other.
    closing: CancellationToken,
    asked: Option<(Value, Instant)>,
    /// When it last came to a room or to a phase.
    arrived: Instant,
    place: Option<(decant_protocol::RaceId, Phase)>,
    wants_rematch: bool,
    /// Whether it has sent a `leave` that is yet to be answered.
    leaving: bool,
    /// The latest that it has heard of its event.
    event: Option<EventPhase>,
    done: bool,
}

impl Player {
    pub fn new(role: Role, seed: u64, closing: CancellationToken) -> Self {
        Self {
            ledger: Ledger::default(),
            role,
            bot: Bot::new(Skill::Perfect, seed),
            blocks_bot: blocks::Bot::new(Skill::Perfect, seed),
            game: GameKind::Tubes,
            dice: fastrand::Rng::with_seed(seed),
            closing,
            asked: None,
            arrived: Instant::now(),
            place: None,
            wants_rematch: false,
            leaving: false,
            event: None,
            done: false,
        }
    }

    pub fn playing(self, game: GameKind) -> Self {
        Self { game, ..self }
    }

    /// Whether the server has confirmed that it left for the last time.
    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn hear(&mut self, message: &ServerMessage) {
        self.ledger.hear(message);
        match message {
            ServerMessage::Room(room) => {
                if self.leaving {
                    self.ledger.left.insert(room.race.clone());
                }
                let place = Some((room.race.clone(), room.phase));
                if place != self.place {
                    (self.place, self.arrived, self.asked) = (place, Instant::now(), None);
                    self.wants_rematch = self.dice.bool() && room.code.is_some();
                }
                if let Role::Host(invitation) = &self.role {
                    invitation.lock().expect("no holder panics").clone_from(&room.code);
                }
            }
            ServerMessage::Left(_) => {
                let asked = self.asked.take().is_some_and(|(asked, _)| asked["type"] == "leave");
                (self.done, self.leaving) = (asked && self.is_closing(), false);
            }
            ServerMessage::Event(event) => self.event = Some(event.phase),
            ServerMessage::Error(error) if error.code == ErrorCode::EntryClosed => {
                self.event = Some(EventPhase::Finished);
            }
            _ => {}
        }
    }

    /// Makes at most one move or request.
    pub fn step(&mut self, client: &mut impl Controls) {
        let session = client.session();
        if let (Some(room), Some(game)) = (session.room(), session.any_game()) {
            let race = room.race.clone();
            if let Some(action) = self.choose(game)
                && let Ok(seq) = client.act(action)
            {
                self.ledger.sent(&race, seq, action);
            }
        } else if let Some(wish) = self.wish(session.room()).filter(|_| session.is_online())
            && self.asked.as_ref().is_none_or(|(last, at)| *last != wish || at.elapsed() >= REPEAT)
        {
            self.leaving |= wish["type"] == "leave";
            client.send(ClientMessage::from_json(&wish.to_string()).expect("a request"));
            self.asked = Some((wish, Instant::now()));
        }
    }

    fn choose(&mut self, game: &AnyGame) -> Option<Move> {
        if game.is_won() || game.is_out_of_moves() {
            return None;
        }
        // An undo, unlike most pours, would be legal a second time.
        let may_undo = game.moves() > 0 && game.moves_left().is_none();
        if may_undo && self.dice.u8(..10) == 0 {
            return Some(Move::Undo);
        }
        match game {
            AnyGame::Tubes(game) => self.bot.turn(game).map(|turn| turn.action.into()),
            AnyGame::Blocks(game) => self.blocks_bot.turn(game).map(|turn| turn.action.into()),
        }
    }

    fn is_closing(&self) -> bool {
        match self.role {
            Role::Entrant(_) => self.event == Some(EventPhase::Finished),
            _ => self.closing.is_cancelled(),
        }
    }

    fn wish(&self, room: Option<&Snapshot>) -> Option<Value> {
        let (leave, closing) = (json!({"type": "leave"}), self.is_closing());
        let Some(room) = room else { return if closing { Some(leave) } else { self.entrance() } };
        let own = room.players.iter().find(|player| Some(player.seat) == room.seat);
        let staying = !closing && self.arrived.elapsed() < BORED;
        let Some(own) = own else { return (!staying).then_some(leave) };
        match room.phase {
            Phase::Countdown | Phase::Racing => None,
            Phase::Finished if !self.ledger.has_results(&room.race) => None,
            // Its next heat replaces this one.
            _ if room.event.is_some() && !closing => None,
            Phase::Finished if !self.wants_rematch => Some(leave),
            _ if !staying => Some(leave),
            _ => (!own.ready).then(|| json!({"type": "ready"})),
        }
    }

    fn entrance(&self) -> Option<Value> {
        let code = |invitation: &Invitation| invitation.lock().expect("no holder panics").clone();
        let game = self.game;
        Some(match &self.role {
            Role::Queue(size) => {
                json!({"type": "queue", "players": size, "difficulty": "easy", "game": game})
            }
            Role::Host(_) => {
                json!({"type": "create_room", "settings": {"players": 2, "game": game}})
            }
            Role::Guest(invitation) => json!({"type": "join_room", "code": code(invitation)?}),
            Role::Spectator(invitation) => json!({"type": "spectate", "code": code(invitation)?}),
            Role::Entrant(_) if self.event.is_some() => return None,
            Role::Entrant(code) => json!({"type": "join_event", "code": code}),
            Role::Daily => json!({"type": "start_challenge", "kind": "daily", "game": game}),
        })
    }
}
