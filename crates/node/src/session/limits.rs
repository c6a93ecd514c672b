//! Which limits each message counts against.

use decant_protocol::{ClientMessage, ErrorCode, Refusal};

use super::Session;
use crate::guard::{Act, full};
use crate::node::DrainState;
use crate::setups::brings_puzzle;

impl Session {
    pub(super) fn check_limits(&self, message: &ClientMessage) -> Result<(), Refusal> {
        use ClientMessage as M;
        let acts: &[Act] = match message {
            M::CreateRoom(create) if brings_puzzle(&create.settings) => &[Act::Solve, Act::NewRoom],
            M::ChangeSettings(change) if brings_puzzle(&change.settings) => &[Act::Solve],
            M::ChangeSettings(change) if change.settings.puzzle_id.is_some() => &[Act::Request],
            M::CreateRoom(_)
            | M::Queue(_)
            | M::StartChallenge(_)
            | M::StartLevel(_)
            | M::StartPuzzle(_)
            | M::StartGhost(_) => &[Act::NewRoom],
            M::JoinRoom(_) | M::Spectate(_) | M::JoinEvent(_) => &[Act::TryCode],
            M::Hint | M::PowerUp(_) => &[Act::Solve],
            M::WatchLeaderboard(_) | M::WatchEvent(_) | M::LeaveEvent(_) => &[Act::Request],
            // `limits.messages` counts these, like every frame, and a room bounds what it takes.
            M::Hello(_)
            | M::Ping
            | M::Pour(_)
            | M::Place(_)
            | M::Undo(_)
            | M::Restart(_)
            | M::Ready
            | M::Start
            | M::Leave
            | M::ChangeSettings(_)
            | M::AddBot(_)
            | M::RemovePlayer(_)
            | M::ReadmitPlayer(_)
            | M::RenamePlayer(_)
            | M::LockRoom(_)
            | M::HandOver(_)
            | M::EndRace
            | M::UnwatchEvent
            | M::UnwatchLeaderboard => &[],
            // So a new message does nothing until it is listed above.
            _ => return Err(unknown_type()),
        };
        let starts = matches!(message, M::Ready | M::Start | M::AddBot(_));
        if (starts || acts.contains(&Act::NewRoom))
            && self.node.drain_state() == DrainState::Finishing
        {
            let why = "the server is about to stop, and starts no new games: try again later";
            return Err(Refusal::new(ErrorCode::Draining, why));
        }
        let most = self.node.config.limits.rooms;
        if acts.contains(&Act::NewRoom) && self.node.room_count() >= most {
            return Err(full("rooms", most));
        }
        let Some(visitor) = &self.visitor else { return Ok(()) };
        acts.iter().try_for_each(|act| visitor.allow(*act, Some(&self.player)))
    }
}

pub(super) fn unknown_type() -> Refusal {
    Refusal::new(ErrorCode::UnknownType, "the server has no message of that type")
}

/// Refuses JSON that nests deeper than `most`, without parsing it.
pub(super) fn check_depth(json: &str, most: usize) -> Result<(), Refusal> {
    // Much quicker, and enough for a pour: a fold with no early end is done many bytes at a time.
    let opens = |found, byte| found | (byte == b'[') | (byte == b'{');
    if most > 0 && !json.bytes().skip(1).fold(false, opens) {
        return Ok(());
    }
    let (mut depth, mut quoted, mut bytes) = (0usize, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match (byte, quoted) {
            (b'"', _) => quoted = !quoted,
            (b'\\', true) => drop(bytes.next()),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > most {
            let why = format!("the message nests too deeply (limits.message_depth is {most})");
            return Err(Refusal::new(ErrorCode::BadMessage, why));
        }
    }
    Ok(())
}
