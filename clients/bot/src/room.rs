//! Keeps a snapshot of the room current between snapshots.

use decant_protocol::{Phase, RoomPlayer, Seat, ServerMessage, Snapshot};

pub(crate) fn update(room: &mut Snapshot, message: &ServerMessage) {
    match message {
        ServerMessage::Boards(update) => {
            for board in &update.boards {
                if let Some(player) = seated(room, board.seat) {
                    player.tubes = Some(board.tubes.clone());
                    player.moves = board.moves;
                }
            }
        }
        ServerMessage::Racer(status) if status.race == room.race => {
            room.ends_at_ms = status.ends_at_ms;
            if let Some(player) = seated(room, status.seat) {
                (player.finished, player.time_ms) = (status.finished, status.time_ms);
                (player.away, player.left, player.out) = (status.away, status.left, status.out);
            }
        }
        ServerMessage::Results(results) if results.race == room.race => {
            room.phase = Phase::Finished;
            for standing in &results.standings {
                if let Some(player) = seated(room, standing.seat) {
                    (player.finished, player.time_ms) = (standing.finished, standing.time_ms);
                    player.moves = standing.moves;
                }
            }
        }
        _ => {}
    }
}

fn seated(room: &mut Snapshot, seat: Seat) -> Option<&mut RoomPlayer> {
    room.players.iter_mut().find(|player| player.seat == seat)
}
