//! Keeps a snapshot of the room current between snapshots.

use decant_protocol::{Phase, RoomPlayer, Seat, ServerMessage, Snapshot};

use crate::games::Told;

pub(crate) fn update(room: &mut Snapshot, message: &ServerMessage) {
    match message {
        ServerMessage::Boards(update) => {
            for board in &update.boards {
                if let Some(player) = seated(room, board.seat) {
                    let told =
                        Told::new(Some(&board.tubes), board.grid.as_ref(), board.placed.as_deref());
                    told.into_iter().for_each(|told| told.show(player));
                    (player.moves, player.progress) = (board.moves, board.progress);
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
