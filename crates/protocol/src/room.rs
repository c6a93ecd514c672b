//! What a client is told of its room.

use bon::Builder;
use decant_engine::blocks::{self, Place};
use decant_engine::{Board, Difficulty, Pour, Variation};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Challenge, EventRound, GameKind, GroupId, Hint, LineMove, Player, PlayerId, PuzzleData,
    PuzzleId, RaceId, RoomCode, Seat, Seq, is_default,
};

/// A whole room, as one player or spectator may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Snapshot {
    /// Lets others in. Null for a one-seat room and for a heat.
    pub code: Option<RoomCode>,
    /// New for each race, a rematch too.
    pub race: RaceId,
    /// How far it has got.
    pub phase: Phase,
    /// How it came to be.
    #[serde(default)]
    pub kind: RoomKind,
    /// What it plays.
    #[serde(default)]
    pub settings: RoomSettings,
    /// The challenge being attempted, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::decode::if_known")]
    pub challenge: Option<Challenge>,
    /// The campaign level being played, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    /// The event that it is a heat of, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<EventRound>,
    /// Whether the operator made it ahead. Its seats are reserved, and it has no host and no rematch.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub booked: bool,
    /// The group whose room it is, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<GroupId>,
    /// Whether the race changes ratings.
    #[serde(default)]
    #[builder(default)]
    pub rated: bool,
    /// Who may start it and remove players. Null unless it is private.
    pub host: Option<PlayerId>,
    /// While the host is away, the time until any seated player may `start`. 0 once they may.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub anyone_starts_in_ms: Option<u64>,
    /// Whether the host keeps newcomers out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub locked: bool,
    /// For the host alone: the last ten players whom they removed, latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[builder(default)]
    pub removed: Vec<Player>,
    /// The room's races and running score are at `/api/v1/histories/{history}`, also after it
    /// has closed. Left out in a one-seat room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub history: Option<RaceId>,
    /// Yours, or null for a spectator. Seats close up when someone leaves before a race.
    pub seat: Option<Seat>,
    /// In order of seat.
    pub players: Vec<RoomPlayer>,
    /// Null before `racing`.
    pub puzzle: Option<PuzzleData>,
    /// Your last stored command. The snapshot acknowledges all up to it.
    #[builder(default)]
    pub last_seq: Seq,
    /// Your moves that undo would take back, oldest first.
    #[serde(default)]
    #[schemars(with = "Vec<LineMove>")]
    #[builder(default)]
    pub line: Vec<Pour>,
    /// What the message's `line` holds in Blocks.
    #[serde(skip)]
    #[builder(default)]
    pub places: Vec<Place>,
    /// In tubes, how many units each pour of `line` moved.
    #[serde(default)]
    #[builder(default)]
    pub line_units: Vec<usize>,
    /// Your moves in all, those taken back too: what a move limit counts.
    #[serde(default)]
    #[builder(default)]
    pub pours: u32,
    /// In `countdown`, the time to the start. Otherwise null.
    pub starts_in_ms: Option<u64>,
    /// The race's clock.
    #[builder(default)]
    pub elapsed_ms: u64,
    /// The time on that clock at which the race ends at the latest. Null if there is none.
    pub limit_ms: Option<u64>,
    /// Once someone has finished, the time on that clock at which the grace period ends.
    pub ends_at_ms: Option<u64>,
    /// After a recovery the clock stands still while racers come back. Play goes on.
    #[serde(default)]
    #[builder(default)]
    pub clock_held: bool,
    /// The time until a held clock goes on, once that has been decided.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resumes_in_ms: Option<u64>,
    /// The hint that you were given for your present board, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
}

/// A `room` has one `line` for either game, which a [`Snapshot`] keeps in a list of each's type.
pub(crate) mod one_line {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

    use super::{LineMove, Snapshot};

    pub(crate) fn serialize<S: Serializer>(room: &Snapshot, to: S) -> Result<S::Ok, S::Error> {
        if room.places.is_empty() {
            return room.serialize(to);
        }
        let mut fields = serde_json::to_value(room).map_err(ser::Error::custom)?;
        fields["line"] = serde_json::json!(room.places);
        fields.serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Box<Snapshot>, D::Error> {
        #[derive(Deserialize)]
        struct Message {
            line: Vec<LineMove>,
            #[serde(flatten)]
            room: Box<Snapshot>,
        }
        let Message { line, mut room } = Message::deserialize(from)?;
        room.line = line.iter().filter_map(|play| play.pour()).collect();
        room.places = line.iter().filter_map(|play| play.place()).collect();
        Ok(room)
    }
}

/// How far a room has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Waiting for players.
    Lobby,
    /// About to start.
    Countdown,
    /// The puzzle is dealt, and commands are taken.
    Racing,
    /// The results are in.
    Finished,
    /// A phase that this version doesn't know.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// How a room came to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RoomKind {
    /// Made by a host.
    Private,
    /// Made by matchmaking.
    Matched,
    /// An attempt at a daily or weekly challenge.
    Challenge,
    /// A campaign level.
    Level,
    /// A race against a replay.
    Ghost,
    /// One race of an event.
    Heat,
    /// A puzzle of the library, played alone.
    Library,
    /// A kind that this version doesn't know.
    #[default]
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// What a room plays.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct RoomSettings {
    /// Tubes if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub game: GameKind,
    /// The number of seats.
    pub players: u32,
    /// Null if the puzzle is not dealt by size, as when the host brought it.
    #[serde(default, deserialize_with = "crate::decode::if_known")]
    pub difficulty: Option<Difficulty>,
    /// Null if `difficulty` is.
    #[serde(default, deserialize_with = "crate::decode::if_known")]
    pub variation: Option<Variation>,
    /// Set if the host brought the puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_puzzle: Option<OwnPuzzle>,
    /// Set if the puzzle is from the library. A heat has it only from its start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_id: Option<PuzzleId>,
}

/// What anyone in the room may know of a host's puzzle before the race.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct OwnPuzzle {
    /// In tubes, how many it has.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub tubes: usize,
    /// In tubes, how many colours.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub colors: usize,
    /// In Blocks, the rows of its grid.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub rows: usize,
    /// In Blocks, the columns.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub cols: usize,
    /// In Blocks, how many pieces it has.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub pieces: usize,
    /// The fewest moves that solve it.
    pub par: u32,
}

/// A seated player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct RoomPlayer {
    /// Their seat.
    pub seat: Seat,
    /// Their id.
    pub id: PlayerId,
    /// Their name.
    pub name: String,
    /// Their board. Null before `racing`, and in Blocks.
    pub tubes: Option<Board>,
    /// In Blocks, from `racing` on, their grid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grid: Option<blocks::Board>,
    /// In Blocks, the pieces on their line, in the order played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub placed: Option<Vec<usize>>,
    /// In Blocks, how near their line has come to the goal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<blocks::Progress>,
    /// The moves on their line.
    pub moves: u32,
    /// Whether they have solved the puzzle.
    pub finished: bool,
    /// When they did, on the race's clock.
    pub time_ms: Option<u64>,
    /// Whether they are a declared program.
    #[serde(default)]
    pub bot: bool,
    /// Whether they are ready, or after a race, want a rematch.
    #[serde(default)]
    pub ready: bool,
    /// Whether their connection is down. They keep their seat.
    #[serde(default)]
    pub away: bool,
    /// Whether they have left the room since the race began.
    #[serde(default)]
    pub left: bool,
    /// Whether they have used up their moves.
    #[serde(default)]
    pub out: bool,
}

/// What has changed of a racer, boards aside. The fields mean what they do in `room`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct RacerStatus {
    /// The race.
    pub race: RaceId,
    /// Whose.
    pub seat: Seat,
    /// Whether they have solved the puzzle.
    pub finished: bool,
    /// When they did.
    pub time_ms: Option<u64>,
    /// Whether their connection is down.
    pub away: bool,
    /// Whether they have left.
    pub left: bool,
    /// Whether they have used up their moves.
    pub out: bool,
    /// When the grace period ends, once it has begun.
    pub ends_at_ms: Option<u64>,
}

/// The end of a stay in the queue or a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Left {
    /// Why, for a program.
    pub reason: LeftReason,
    /// Why, for a person.
    #[builder(into)]
    pub message: String,
    /// With `missed`, the room's code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<RoomCode>,
}

/// Why a player is no longer in the queue or a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LeftReason {
    /// They sent `leave`.
    Asked,
    /// The host removed them.
    Removed,
    /// Nothing happened in the room for too long, or all its players left.
    Expired,
    /// A matched player went missing before the start. The others get `queued` again.
    Cancelled,
    /// The room's next race began without them, while they were away. The room is still open.
    Missed,
    /// The store no longer holds the room.
    Lost,
    /// The operator closed the room, or an organiser voided its round. A race in it is void.
    Closed,
    /// The room plays a game that this client can't draw. A seat there is kept for one that can.
    UnsupportedGame,
    /// A reason that this version doesn't know.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}
