//! One connection's view of a room.

use decant_protocol::{
    ErrorCode, GroupId, LeftReason, Player, PlayerId, RaceId, Refusal, Seat, Seq, ServerMessage,
};
use serde::{Deserialize, Serialize};

use super::wire;
use crate::Time;
use crate::games::Games;
use crate::room::{Lobby, ServerCommand};

/// The far end of a viewer. None of its methods may block.
pub trait ViewerSink {
    /// The games that the client can draw.
    fn games(&self) -> Games;
    /// Queues a message for the client.
    fn send(&mut self, json: &str);
    /// Writes out what is queued, in one system call if it can.
    fn flush(&mut self);
    /// Whether earlier writes are still waiting for the client to read.
    fn is_congested(&self) -> bool;
    /// Reads what a write will need, to bring it into the processor's cache.
    fn warm(&self) {}
    /// Tells the connection's session, not its client.
    fn notify(&mut self, notice: Notice);
    /// Tells whoever keeps the metrics.
    fn mark(&mut self, _: Mark) {}
}

/// Something that has happened to a viewer, and is worth counting or timing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A command was judged, for the first time.
    Judged {
        seq: Seq,
        pour: bool,
    },
    Acked(Seq),
    Rejected,
    Refused(ErrorCode),
}

/// Tells one connection to a room from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ViewerId(pub u64);

/// How a connection comes to a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entrance {
    /// To a seat that the player holds, or as the host.
    Resume(PlayerId),
    Join(Player),
    Spectate(PlayerId),
    /// One of those, from a member of this group, with their made-up name there if they need one.
    AsMember(Box<Self>, GroupId, Option<String>),
    /// Not to stay: it hears `Answered` or `Refused`, and no more.
    ServerCommand(ServerCommand),
}

impl Entrance {
    pub fn player(&self) -> Option<&PlayerId> {
        match self {
            Self::Resume(id) | Self::Spectate(id) => Some(id),
            Self::Join(player) => Some(&player.id),
            Self::AsMember(entrance, ..) => entrance.player(),
            Self::ServerCommand(_) => None,
        }
    }
}

/// What a room tells a session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    /// The viewer is in, and its snapshot follows.
    Entered,
    Refused(Refusal),
    /// It takes only this group's members, who must come [as such](Entrance::AsMember).
    MembersOnly(GroupId),
    /// A heat's results have been sent, so its player may be taken to the next.
    HeatOver,
    /// The room or its event has moved on to this race, and the player may have missed earlier results.
    MovedOn(RaceId),
    /// Whether the player may now start another game without `leave`.
    Free(bool),
    /// A request for help, or a server command, has had its answer.
    Answered,
    /// The viewer is out.
    Released(LeftReason),
    /// The player has entered again on another connection.
    Replaced,
}

/// A viewer's coming and going wait for the journal to reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Entering(u64),
    In,
    Leaving(u64),
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Seats(u64);

impl Seats {
    pub(super) fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    pub(super) fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.0);
    }

    pub(super) fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.0) != 0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Seat> {
        let end = (u64::BITS - self.0.leading_zeros()) as u8;
        (0..end).map(Seat).filter(move |seat| self.contains(*seat))
    }
}

#[derive(Debug)]
pub(super) struct Viewer<P> {
    pub id: ViewerId,
    pub player: PlayerId,
    /// Whether it came for a seat.
    pub racing: bool,
    /// Its seat in the stored room.
    pub seat: Option<Seat>,
    pub presence: Presence,
    pub sink: P,
    /// What its session was last told.
    pub free: Option<bool>,
    /// The seats whose latest boards it hasn't had. This is all that a slow reader costs.
    pub behind: Seats,
    /// When it was last sent boards.
    pub boards_at: Time,
    /// When to try again, if it was congested.
    pub retry_at: Time,
    /// An ack that is waiting for a ride, and when it must go alone.
    pub ack: Option<(Seq, Time)>,
    /// Whether anything has been sent since the last flush.
    pub unflushed: bool,
}

impl<P: ViewerSink> Viewer<P> {
    pub(super) fn new(
        id: ViewerId,
        player: PlayerId,
        racing: bool,
        presence: Presence,
        sink: P,
    ) -> Self {
        Self {
            id,
            player,
            racing,
            seat: None,
            presence,
            sink,
            free: None,
            behind: Seats::default(),
            boards_at: Time::default(),
            retry_at: Time::default(),
            ack: None,
            unflushed: false,
        }
    }

    pub(super) fn is_in(&self) -> bool {
        self.presence == Presence::In
    }

    pub(super) fn send(&mut self, json: &str) {
        self.sink.send(json);
        self.unflushed = true;
    }

    pub(super) fn tell(&mut self, message: &ServerMessage) {
        self.send(&message.to_json());
    }

    pub(super) fn send_results(&mut self, json: &str, lobby: &Lobby) {
        self.send(json);
        if lobby.mode.heat().is_some() {
            self.sink.notify(Notice::HeatOver);
        }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.sink.mark(Mark::Refused(refusal.code));
        self.tell(&ServerMessage::Error(refusal));
    }

    pub(super) fn send_ack(&mut self, race: &RaceId) {
        if let Some((seq, _)) = self.ack.take() {
            self.sink.mark(Mark::Acked(seq));
            self.send(&wire::ack(race, seq));
        }
    }
}
