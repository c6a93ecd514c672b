//! A player's side of the protocol, across any number of connections.

use std::collections::VecDeque;

use decant_engine::{Action, Board, Game, blocks};
use decant_protocol::{
    ClientMessage, ErrorCode, EventUpdate, Hello, Move, Phase, Player, Refusal, Seq, ServerMessage,
    Snapshot, Token, Welcome,
};

use crate::entry::Entry;
use crate::games::{AnyGame, Told};
use crate::prediction::Prediction;
use crate::wish::Wish;
use crate::{ActError, room};

/// A player's side of the protocol, with no socket and no clock.
///
/// Tell it of each new connection and each message, and send what [`Session::next_outgoing`] gives.
///
/// ```
/// use decant_bot::Session;
/// use decant_engine::{Action, Pour};
/// use decant_protocol::{Hello, ServerMessage};
///
/// let mut session = Session::new(Hello::builder().build());
/// session.connected();
/// assert_eq!(session.next_outgoing().unwrap().to_json(), r#"{"type":"hello","protocol":1}"#);
/// for frame in [
///     r#"{"type":"welcome","protocol":1,"player":{"id":"p","name":"Ada"},"token":"t"}"#,
///     r#"{"type":"room","race":"r","phase":"racing","seat":0,"last_seq":0,"line":[],
///         "elapsed_ms":0,"puzzle":{"capacity":2,"tubes":[[0,1],[1,0],[]]},"players":[{"seat":0,
///         "id":"p","name":"Ada","tubes":[[0,1],[1,0],[]],"moves":0,"finished":false}]}"#,
/// ] {
///     session.receive(&ServerMessage::from_json(frame)?);
/// }
///
/// session.act(Action::Pour(Pour::new(0, 2)))?;
/// assert_eq!((session.game().unwrap().moves(), session.pending()), (1, 1));
/// session.receive(&ServerMessage::from_json(r#"{"type":"ack","race":"r","seq":1}"#)?);
/// assert_eq!(session.pending(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    hello: Hello,
    player: Option<Player>,
    stage: Stage,
    outgoing: VecDeque<ClientMessage>,
    /// Requests made while not online.
    held: Vec<ClientMessage>,
    wish: Wish,
    entry: Entry,
    room: Option<Box<Snapshot>>,
    prediction: Option<Prediction>,
    refused: Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Offline,
    Greeting,
    /// Welcomed, and the snapshot is still to come.
    Resuming,
    Online,
}

/// What the server has turned away for now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Refused {
    wish: bool,
    entry: bool,
    commands: bool,
    /// It has lost commands that it acknowledged.
    history: bool,
}

/// What a [`Session`] needs if it is still needed after a short wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repair {
    /// Call [`Session::resend`].
    Resend,
    /// Connect again, for a fresh snapshot.
    Reconnect,
}

impl Session {
    /// A session that is not yet connected.
    pub fn new(hello: Hello) -> Self {
        Self {
            hello,
            player: None,
            stage: Stage::Offline,
            outgoing: VecDeque::new(),
            held: Vec::new(),
            wish: Wish::default(),
            entry: Entry::default(),
            room: None,
            prediction: None,
            refused: Refused::default(),
        }
    }

    /// Says `hello`: on each new connection, and again if that is refused with `try_again`.
    pub fn connected(&mut self) {
        self.disconnected();
        self.stage = Stage::Greeting;
        self.outgoing.push_back(ClientMessage::Hello(self.hello.clone()));
    }

    /// Notes that the connection is gone. Play may go on, and is sent after the next snapshot.
    pub fn disconnected(&mut self) {
        (self.stage, self.refused) = (Stage::Offline, Refused::default());
        self.outgoing.clear();
    }

    /// The next message to write to the connection.
    pub fn next_outgoing(&mut self) -> Option<ClientMessage> {
        self.outgoing.pop_front()
    }

    /// Sends a request, now or once connected. For moves, undo and restart, use [`Session::play`].
    ///
    /// `queue`, `create_room`, `join_room`, `spectate` and `leave` are sent again after a drop or
    /// a `try_again`, until they take effect or another of them is sent. So are `join_event` and
    /// `leave_event`. Any other request is sent once.
    pub fn send(&mut self, request: ClientMessage) {
        self.wish.asked(&request, self.room.as_deref());
        self.entry.asked(&request);
        match self.stage {
            Stage::Online => self.outgoing.push_back(request),
            _ => self.held.push(request),
        }
    }

    /// Pours, undoes or restarts, and gives the command's number.
    ///
    /// While [`Session::game`] is `None` the action goes unchecked, for the server to judge.
    pub fn act(&mut self, action: Action) -> Result<Seq, ActError> {
        self.play(action)
    }

    /// [`Session::act`] for an action of either game.
    pub fn play(&mut self, play: impl Into<Move>) -> Result<Seq, ActError> {
        let action = play.into();
        let prediction = self.prediction.as_mut().ok_or(ActError::NotRacing)?;
        let seq = prediction.act(action)?;
        if self.stage == Stage::Online && !self.refused.commands {
            self.outgoing.push_back(ClientMessage::play(prediction.race().clone(), seq, action));
        }
        Ok(seq)
    }

    /// Takes in a message from the server.
    pub fn receive(&mut self, message: &ServerMessage) {
        if let Some(room) = &mut self.room {
            room::update(room, message);
        }
        self.wish.receive(message, self.room.as_deref());
        self.entry.receive(message);
        match (message, &mut self.prediction) {
            (ServerMessage::Welcome(welcome), _) => self.welcomed(welcome),
            (ServerMessage::Room(room), _) => self.entered(room),
            (ServerMessage::Error(refusal), _) => self.was_refused(refusal),
            (ServerMessage::Left(_), _) => self.outside(),
            (ServerMessage::Ack(ack), Some(own)) if *own.race() == ack.race => own.ack(ack.seq),
            (ServerMessage::Board(told), Some(own)) if *own.race() == told.race => {
                own.correct(told.seq, Told::Tubes(told.tubes.clone()), told.moves, true);
            }
            (ServerMessage::Reject(told), Some(own)) if *own.race() == told.race => {
                let board =
                    Told::new(Some(&told.tubes), told.grid.as_ref(), told.placed.as_deref());
                board.into_iter().for_each(|board| own.correct(told.seq, board, told.moves, false));
            }
            (ServerMessage::Results(results), Some(own)) if *own.race() == results.race => {
                self.stop_playing();
            }
            _ => {}
        }
    }

    /// What has gone wrong that a new message may not mend, if anything.
    pub fn repair(&self) -> Option<Repair> {
        let in_doubt = self.prediction.as_ref().is_some_and(Prediction::is_in_doubt);
        if self.stage != Stage::Online {
            None
        } else if self.refused.history || in_doubt {
            Some(Repair::Reconnect)
        } else {
            (self.refused != Refused::default()).then_some(Repair::Resend)
        }
    }

    /// Sends again what the server turned away for the moment.
    pub fn resend(&mut self) {
        if std::mem::take(&mut self.refused.wish) {
            self.outgoing.extend(self.wish.unmet());
        }
        if std::mem::take(&mut self.refused.entry) {
            self.outgoing.extend(self.entry.unmet());
        }
        if self.refused.commands {
            self.send_pending();
        }
    }

    /// Whether the server has welcomed this connection and told it all that it missed.
    pub fn is_online(&self) -> bool {
        self.stage == Stage::Online
    }

    /// The player, from the first `welcome` on.
    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    /// The secret that resumes the player in another session.
    pub fn token(&self) -> Option<&Token> {
        self.hello.token.as_ref()
    }

    /// The last snapshot, with others' boards and everyone's status kept current.
    pub fn room(&self) -> Option<&Snapshot> {
        self.room.as_deref()
    }

    /// The latest news of an event that the player has entered or is watching.
    pub fn event(&self) -> Option<&EventUpdate> {
        self.entry.latest()
    }

    /// The player's game after every command so far. `None` outside a race, under rules that this
    /// version doesn't know, and while the server has still to tell what a command uncovered.
    pub fn any_game(&self) -> Option<&AnyGame> {
        self.prediction.as_ref()?.game()
    }

    /// [`Session::any_game`], if it is of tubes.
    pub fn game(&self) -> Option<&Game> {
        self.any_game()?.tubes()
    }

    /// [`Session::any_game`], if it is of Blocks.
    pub fn blocks(&self) -> Option<&blocks::Game> {
        self.any_game()?.blocks()
    }

    /// The tubes to show during a race: as far as they can be predicted, or as the server last told.
    pub fn board(&self) -> Option<&Board> {
        self.prediction.as_ref()?.board()
    }

    /// The same for the grid of Blocks.
    pub fn grid(&self) -> Option<&blocks::Board> {
        self.prediction.as_ref()?.grid()
    }

    /// The length of the line that leads to [`Session::board`] or [`Session::grid`].
    pub fn moves(&self) -> Option<u32> {
        self.prediction.as_ref().map(Prediction::moves)
    }

    /// How many commands are not yet known to be stored.
    pub fn pending(&self) -> usize {
        self.prediction.as_ref().map_or(0, |prediction| prediction.pending().count())
    }

    pub(crate) fn forget_token(&mut self) {
        self.hello.token = None;
    }

    fn welcomed(&mut self, welcome: &Welcome) {
        self.player = Some(welcome.player.clone());
        self.hello.token = Some(welcome.token.clone());
        self.stage = Stage::Resuming;
        if !welcome.in_room {
            self.outside();
        }
    }

    fn outside(&mut self) {
        (self.room, self.prediction) = (None, None);
        self.go_online();
    }

    fn entered(&mut self, room: &Snapshot) {
        self.room = Some(Box::new(room.clone()));
        let earlier = self.prediction.take();
        if room.phase == Phase::Racing {
            self.prediction = Prediction::new(room, earlier);
        }
        self.refused.history = false;
        self.send_pending();
        self.go_online();
    }

    fn go_online(&mut self) {
        if self.stage == Stage::Resuming {
            self.stage = Stage::Online;
            let unmet = self.wish.unmet().into_iter().chain(self.entry.unmet());
            self.outgoing.extend(unmet.filter(|request| !self.held.contains(request)));
            self.outgoing.extend(self.held.drain(..));
        }
    }

    fn was_refused(&mut self, refusal: &Refusal) {
        let request = refusal.request.as_deref();
        let passing = matches!(refusal.code, ErrorCode::TryAgain | ErrorCode::SeqGap);
        if matches!(request, Some("pour" | "place" | "undo" | "restart"))
            || refusal.last_seq.is_some()
        {
            let Some(prediction) = &self.prediction else { return };
            self.refused.commands |= passing;
            self.refused.history |=
                refusal.last_seq.is_some_and(|s| !prediction.follows_on_from(s));
            if refusal.code == ErrorCode::TooManyCommands {
                self.stop_playing();
            }
        } else if passing {
            self.refused.wish |= self.wish.is_named(request);
            self.refused.entry |= self.entry.is_named(request);
        }
    }

    /// Leaves the last board in the room's snapshot.
    fn stop_playing(&mut self) {
        if let (Some(prediction), Some(room)) = (self.prediction.take(), &mut self.room)
            && let Some(own) = room.players.iter_mut().find(|p| Some(p.seat) == room.seat)
        {
            prediction.end(own);
        }
    }

    fn send_pending(&mut self) {
        self.refused.commands = false;
        if let Some(prediction) = &self.prediction {
            let command =
                |(seq, action)| ClientMessage::play(prediction.race().clone(), seq, action);
            self.outgoing.extend(prediction.pending().map(command));
        }
    }
}
