//! A racer's commands, and the answers to them.

use bon::Builder;
use decant_engine::blocks::{self, Place};
use decant_engine::{Board, Illegal, Pour};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{RaceId, Seat, Seq, is_default};

/// A numbered pour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct PourCommand {
    /// One more than the seat's last command.
    pub seq: Seq,
    /// The tube that gives, from 0.
    pub from: i64,
    /// The tube that takes, from 0.
    pub to: i64,
    /// The race meant, so that a late command can't land in a rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceId>,
}

impl PourCommand {
    /// The pour asked for. A negative number becomes a tube that doesn't exist.
    pub fn pour(&self) -> Pour {
        Pour::new(index(self.from), index(self.to))
    }

    /// Reads a pour that has `type` first, no spaces and nothing unusual, as nearly every message
    /// does. That is several times quicker than serde, which gets all the rest.
    pub(crate) fn from_plain_json(text: &str) -> Option<Self> {
        let (mut seq, mut from, mut to, mut race) = (None, None, None, None);
        let fields = text.strip_prefix(r#"{"type":"pour","#)?.strip_suffix('}')?;
        for field in fields.as_bytes().split(|byte| *byte == b',') {
            if let Some(value) = field.strip_prefix(br#""seq":"#) {
                seq = Some(number(value)?);
            } else if let Some(value) = field.strip_prefix(br#""from":"#) {
                from = Some(number(value)?);
            } else if let Some(value) = field.strip_prefix(br#""to":"#) {
                to = Some(number(value)?);
            } else {
                race = Some(word(field.strip_prefix(br#""race":"#)?)?.into());
            }
        }
        Some(Self { seq: Seq(seq?.into()), from: from?.into(), to: to?.into(), race })
    }
}

#[inline]
fn index(number: i64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

fn number(json: &[u8]) -> Option<u32> {
    let digit = |byte: &u8| char::from(*byte).to_digit(10);
    let plain = matches!(json, [_] | [b'1'..=b'9', ..]) && json.len() < 10;
    plain.then(|| json.iter().try_fold(0, |number, byte| Some(number * 10 + digit(byte)?)))?
}

fn word(json: &[u8]) -> Option<&str> {
    let [b'"', word @ .., b'"'] = json else { return None };
    word.iter().all(u8::is_ascii_alphanumeric).then(|| str::from_utf8(word).ok())?
}

/// A numbered move in Blocks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct PlaceCommand {
    /// One more than the seat's last command.
    pub seq: Seq,
    /// Which of the puzzle's pieces, from 0.
    pub piece: i64,
    /// The row of the top left corner of its shape, from 0.
    pub row: i64,
    /// The column of that corner, from 0.
    pub col: i64,
    /// The race meant, so that a late command can't land in a rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceId>,
}

impl PlaceCommand {
    /// The move asked for. A negative number becomes a piece or a cell that doesn't exist.
    pub fn place(&self) -> Place {
        Place::new(index(self.piece), index(self.row), index(self.col))
    }
}

/// A numbered command that needs no more said.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Step {
    /// One more than the seat's last command.
    pub seq: Seq,
    /// The race meant, so that a late command can't land in a rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceId>,
}

/// How far a seat's commands are stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Ack {
    /// The race.
    pub race: RaceId,
    /// The last command stored.
    pub seq: Seq,
}

/// An illegal command, and the board that it left unchanged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Reject {
    /// The race.
    pub race: RaceId,
    /// The command.
    pub seq: Seq,
    /// Why, for a program.
    pub code: RejectCode,
    /// Why, for a person.
    #[serde(default)]
    #[builder(into)]
    pub message: String,
    /// In tubes, your board.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub tubes: Board,
    /// In Blocks, your grid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grid: Option<blocks::Board>,
    /// In Blocks, the pieces on your line, in the order played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub placed: Option<Vec<usize>>,
    /// The moves on your line.
    pub moves: u32,
}

/// Why a command was illegal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RejectCode {
    /// The seat has finished.
    #[error("you have already finished")]
    Finished,
    /// The line is as long as a line may be.
    #[error("that is too many pours: undo or restart")]
    LineTooLong,
    /// It is a move of another game than the race's.
    #[error("that is a move of another game")]
    WrongGame,
    /// The rules of tubes forbid it. A code that both games have is read as this.
    #[error(transparent)]
    #[serde(untagged)]
    Illegal(Illegal),
    /// The rules of Blocks forbid it.
    #[error(transparent)]
    #[serde(untagged)]
    IllegalInBlocks(blocks::Illegal),
    /// A code that this version doesn't know.
    #[error("the server rejected the command")]
    #[serde(untagged)]
    #[schemars(skip)]
    Unknown(String),
}

/// Your board just after one command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct OwnBoard {
    /// The race.
    pub race: RaceId,
    /// The command.
    pub seq: Seq,
    /// Your board.
    pub tubes: Board,
    /// The pours on your line.
    pub moves: u32,
}

/// Others' boards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Boards {
    /// One for each seat that has moved.
    pub boards: Vec<SeatBoard>,
}

/// Another racer's whole board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct SeatBoard {
    /// Whose.
    pub seat: Seat,
    /// In tubes, their board. Units that were hidden at the deal stay hidden here.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub tubes: Board,
    /// In Blocks, their grid.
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
}
