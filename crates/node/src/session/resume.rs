//! The way back to a player's seat, and telling them what they missed.

use std::time::Duration;

use decant_game::live_room::Entrance;
use decant_game::room::RoomId;
use decant_progress::settlement;
use decant_progress::whereabouts::Whereabouts;
use decant_protocol::{ErrorCode, LeftReason, RaceId, Refusal, ServerMessage};
use tokio::time::Instant;

use super::place::{Place, RESUME_PATIENCE, Stay};
use super::{Fault, Handled, Session};
use crate::connection::{Goodbye, Transport};

/// How long a client has to answer the ping that follows its last results.
const RECEIPT: Duration = Duration::from_secs(1);

/// The end of a stay whose last results may not have reached the client. The way back to them is
/// kept until it has answered a ping that was sent after them.
pub(super) struct Closing {
    pub room: RoomId,
    pub reason: LeftReason,
    pub pinged: bool,
    pub until: Instant,
}

impl Place {
    pub(super) fn closing(room: RoomId, reason: LeftReason) -> Self {
        Self::Closing(Closing { room, reason, pinged: false, until: Instant::now() })
    }
}

impl Session {
    /// Nothing else is done until it is known whether the player still has a seat.
    pub(super) async fn resume(&mut self, room: RoomId) -> Result<(), Goodbye> {
        let refusal = match self.reach_seat(&room).await {
            Ok(stay) => {
                self.place = Place::Room(Stay { resumed: true, ..stay });
                return Ok(());
            }
            Err(refusal) => refusal,
        };
        let reason = match refusal.code {
            ErrorCode::RoomNotFound => LeftReason::Expired,
            ErrorCode::NotSeated => LeftReason::Missed,
            ErrorCode::NotAdmitted => LeftReason::Removed,
            // The way back is kept, for the device that they were playing on.
            ErrorCode::UnsupportedGame => {
                self.undrawn = Some(room);
                // First, since until then a client may take an error for the answer to `hello`.
                self.say_left(LeftReason::UnsupportedGame, None);
                self.tell(&ServerMessage::Error(refusal));
                return Ok(());
            }
            _ => return Err(Goodbye::TRY_LATER),
        };
        let told = self.tell_missed(&room, None).await?;
        self.place = Place::closing(room, reason);
        if !told && let Err(Fault::End(goodbye)) = self.finish_closing(true).await {
            return Err(goodbye);
        }
        Ok(())
    }

    /// Sends the results that the player may have missed in a room, or in the heats that led
    /// to it, but for its `present` race. Gives whether there were any.
    pub(super) async fn tell_missed(
        &self,
        room: &RoomId,
        present: Option<&RaceId>,
    ) -> Result<bool, Goodbye> {
        let (records, mut rooms) = (&self.node.progress.records, vec![room.clone()]);
        if matches!(room, RoomId::Heat(_)) {
            let stored = or_later(records.get::<Whereabouts>(self.player.as_str()).await)?;
            rooms.extend(stored.flatten().iter().flat_map(Whereabouts::earlier_heats).cloned());
        }
        let Some(profile) = or_later(records.profile(&self.player).await)? else {
            return Ok(false);
        };
        let missed = profile.maybe_missed(&rooms, present);
        for settled in &missed {
            if let Some(results) = or_later(settlement::recall(&self.node.progress, settled).await)?
            {
                self.tell(&ServerMessage::Results(results));
            }
        }
        Ok(!missed.is_empty())
    }

    /// The time of a closing stay has come: first to ping, and then to give up on an answer.
    pub(super) async fn go_on_closing(&mut self, transport: &mut impl Transport) -> Handled {
        match &mut self.place {
            Place::Closing(closing) if !closing.pinged => {
                transport.probe();
                (closing.pinged, closing.until) = (true, Instant::now() + RECEIPT);
                Ok(())
            }
            _ => self.finish_closing(false).await,
        }
    }

    /// Ends a stay that is closing, if there is one.
    pub(super) async fn finish_closing(&mut self, answered: bool) -> Handled {
        let Place::Closing(Closing { room, reason, .. }) = &self.place else { return Ok(()) };
        let (code, reason) = (room.code().cloned(), *reason);
        self.place = Place::Idle;
        if answered {
            self.forget_room().await?;
        }
        self.say_left(reason, code.filter(|_| reason == LeftReason::Missed));
        Ok(())
    }

    async fn reach_seat(&self, room: &RoomId) -> Result<Stay, Refusal> {
        let reach = || self.reach(room, Entrance::Resume(self.player.clone()), RESUME_PATIENCE);
        match reach().await {
            Err(refusal) if refusal.code == ErrorCode::RoomNotFound && room.is_solo() => {
                match self.node.unpark(&self.player, room).await {
                    Ok(true) => reach().await,
                    Err(failure) if failure.is_transient() => Err(failure.into()),
                    _ => Err(refusal),
                }
            }
            reached => reached,
        }
    }
}

/// What can't be had just now is worth a new connection. What has expired is passed over.
fn or_later<T>(answer: decant_progress::Result<T>) -> Result<Option<T>, Goodbye> {
    match answer {
        Err(error) if error.is_transient() => Err(Goodbye::TRY_LATER),
        other => Ok(other.ok()),
    }
}
