//! Where a player is: nowhere, in the queue or in a room, and the moves between those.

use std::time::Duration;

use decant_game::live_room::{Entrance, Notice};
use decant_game::room::{Request, RoomId};
use decant_progress::whereabouts::Whereabouts;
use decant_protocol::{ErrorCode, Left, LeftReason, Refusal, RoomCode, ServerMessage};
use futures::FutureExt;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::queue::Wait;
use super::resume::Closing;
use super::{Fault, Handled, Session, refuse};
use crate::connection::{Goodbye, OwnerEvent, Transport};
use crate::node::{Opening, OwnerLink, Upstream};
use crate::refusals::try_again;

/// How long a request waits for a room or the queue before the client is told to try again.
pub(super) const PATIENCE: Duration = Duration::from_secs(3);
/// Coming back to a seat waits out a dead owner's lease.
pub(super) const RESUME_PATIENCE: Duration = Duration::from_secs(7);
/// The pause between tries at a room whose owner is changing.
const RETRY: Duration = Duration::from_millis(100);

pub(super) enum Place {
    Idle,
    /// Without a link while the queue's owner is changing.
    Queued {
        wait: Box<Wait>,
        link: Option<OwnerLink>,
        retry_at: Instant,
    },
    /// Matched, but yet to show a sign of life.
    Confirming {
        wait: Box<Wait>,
        room: RoomId,
        until: Instant,
    },
    Room(Stay),
    Closing(Closing),
}

/// A stay in a room.
pub(super) struct Stay {
    pub room: RoomId,
    pub link: OwnerLink,
    /// Whether another game may be started without `leave`.
    pub free: bool,
    /// Whether it is a seat or a host's place, which a new connection comes back to.
    pub kept: bool,
    /// Whether a new connection came back to it, and so may have missed results.
    pub resumed: bool,
    /// Whether it is a heat whose results the client has been sent.
    pub heat_over: bool,
    /// The ticket that led here, for if the match falls through.
    pub wait: Option<Box<Wait>>,
}

impl Place {
    /// The way to the room, if it is one, and the next event.
    pub(super) fn split(
        &mut self,
    ) -> (Option<&Upstream>, impl Future<Output = Option<OwnerEvent>>) {
        match self {
            Self::Room(stay) => {
                let (up, event) = stay.link.split();
                (Some(up), event.left_future())
            }
            other => (None, other.event().right_future()),
        }
    }

    /// The next event from the place. `None` if its link breaks or its time is up.
    async fn event(&mut self) -> Option<OwnerEvent> {
        match self {
            Self::Idle => std::future::pending().await,
            Self::Queued { link: Some(link), .. } | Self::Room(Stay { link, .. }) => {
                link.event().await
            }
            Self::Queued { retry_at: at, .. }
            | Self::Confirming { until: at, .. }
            | Self::Closing(Closing { until: at, .. }) => {
                Box::pin(sleep_until(*at)).await;
                None
            }
        }
    }
}

impl Session {
    pub(super) async fn hear(
        &mut self,
        event: Option<OwnerEvent>,
        transport: &mut impl Transport,
    ) -> Handled {
        match (&self.place, event) {
            (_, Some(OwnerEvent::Room(notice))) => self.notice(notice).await,
            (Place::Queued { .. }, Some(OwnerEvent::Matched(room))) => {
                self.matched(room, transport).await
            }
            (Place::Queued { .. }, None) => self.queue_again().await,
            (Place::Confirming { .. }, None) => {
                self.place = Place::Idle;
                self.say_left(LeftReason::Cancelled, None);
                Ok(())
            }
            (Place::Closing(_), None) => self.go_on_closing(transport).await,
            // Commands may have been lost on the way, and only a new connection resends them.
            (_, None) => Err(Fault::End(Goodbye::RECONNECT)),
            (_, Some(_)) => Ok(()),
        }
    }

    /// Passes a request to the player's room, which answers the client itself.
    pub(super) async fn ask(&mut self, request: Request) -> Handled {
        let Place::Room(stay) = &self.place else {
            let refusal = Refusal::new(ErrorCode::NotSeated, "you aren't in a room");
            return Err(refusal.answering(request.name()).into());
        };
        stay.link.up.ask(request).await;
        Ok(())
    }

    /// Passes on a request and waits for a notice, acting on any others that come first.
    pub(super) async fn ask_and_wait(
        &mut self,
        request: Request,
        patience: Duration,
        awaited: impl Fn(&Notice) -> bool,
    ) -> Handled {
        self.ask(request).await?;
        let deadline = Instant::now() + patience;
        while matches!(self.place, Place::Room(_)) {
            match tokio::time::timeout_at(deadline, self.place.event()).await {
                Err(_) => return Err(try_again("the server is slow").into()),
                Ok(None) => return Err(Fault::End(Goodbye::RECONNECT)),
                Ok(Some(OwnerEvent::Room(notice))) if awaited(&notice) => break,
                Ok(Some(OwnerEvent::Room(notice))) => self.notice(notice).await?,
                Ok(Some(_)) => {}
            }
        }
        Ok(())
    }

    pub(super) async fn leave(&mut self) -> Handled {
        self.vacate(Request::Leave).await?;
        self.say_left(LeftReason::Asked, None);
        // A heat can't be left before its start.
        self.offer_seats_again();
        Ok(())
    }

    /// Leaves the queue or the room, and waits until that is stored.
    pub(super) async fn vacate(&mut self, how: Request) -> Handled {
        let Place::Room(stay) = &mut self.place else {
            self.place = Place::Idle;
            return Ok(());
        };
        let kept = stay.kept;
        stay.wait = None;
        self.ask_and_wait(how, PATIENCE, |notice| matches!(notice, Notice::Released(_))).await?;
        self.place = Place::Idle;
        if kept { self.forget_room().await } else { Ok(()) }
    }

    /// Refuses to start anything new while that would forfeit something.
    pub(super) fn require_free(&self) -> Handled {
        match &self.place {
            Place::Idle | Place::Room(Stay { free: true, .. }) => Ok(()),
            Place::Room(_) => refuse(ErrorCode::Busy, "you are in a room: leave it first"),
            _ => refuse(ErrorCode::Busy, "you are in the queue: leave it first"),
        }
    }

    /// Moves to a room. If it refuses, the player stays where they were.
    pub(super) async fn enter(&mut self, room: RoomId, entrance: Entrance) -> Handled {
        let present = match &self.place {
            Place::Room(stay) if stay.kept => Some(stay.room.clone()),
            _ => None,
        };
        let before = present.clone().or_else(|| self.undrawn.clone());
        let returning = before.as_ref() == Some(&room);
        let kept = returning || !matches!(entrance, Entrance::Spectate(_));
        if kept && !returning {
            self.note_room(Some(room.clone())).await?;
        }
        let stay = match self.reach(&room, entrance, PATIENCE).await {
            Ok(stay) => Stay { kept, ..stay },
            // The seat may yet be stored, and the old link may have been silenced by the new.
            Err(refusal) if refusal.code == ErrorCode::TryAgain && before.is_some() => {
                return Err(Fault::End(Goodbye::TRY_LATER));
            }
            Err(refusal) => {
                if kept && refusal.code != ErrorCode::TryAgain {
                    self.note_room(before).await?;
                }
                return Err(refusal.into());
            }
        };
        if let Place::Room(old) = std::mem::replace(&mut self.place, Place::Room(stay))
            && old.room != room
        {
            old.link.up.ask(Request::StepOut).await;
        }
        // Left to run, an attempt there could be settled after a later one, which would count as first.
        if let Some(undrawn) = self.undrawn.take_if(|_| kept).filter(|_| !returning) {
            self.node.step_out(undrawn, self.player.clone());
        }
        if !kept && present.is_some() { self.forget_room().await } else { Ok(()) }
    }

    /// Opens a link to a room, and waits to be let in.
    pub(super) async fn reach(
        &self,
        room: &RoomId,
        entrance: Entrance,
        patience: Duration,
    ) -> Result<Stay, Refusal> {
        let link =
            self.connect(Opening::Room(room.clone(), entrance, self.games), patience).await?;
        Ok(Stay {
            room: room.clone(),
            link,
            free: false,
            kept: true,
            resumed: false,
            heat_over: false,
            wait: None,
        })
    }

    /// Opens a link and waits for its first event, again and again while its owner is changing.
    pub(super) async fn connect(
        &self,
        mut opening: Opening,
        patience: Duration,
    ) -> Result<OwnerLink, Refusal> {
        let (mut last, mut opened) = (try_again("the server is slow"), None);
        let tries = async {
            loop {
                match self.node.open(opening.clone(), self.sink.clone()).await {
                    Ok(link) => match opened.insert(link).event().await {
                        Some(OwnerEvent::Room(Notice::Refused(refusal))) => return Err(refusal),
                        Some(
                            OwnerEvent::Room(Notice::Entered)
                            | OwnerEvent::Queued
                            | OwnerEvent::Accepted,
                        ) => {
                            return Ok(());
                        }
                        Some(OwnerEvent::Room(Notice::MembersOnly(group))) => {
                            opened = None;
                            if let Opening::Room(_, entrance, _) = &mut opening {
                                *entrance = self.as_member(entrance.clone(), group).await?;
                            }
                            continue;
                        }
                        _ => opened = None,
                    },
                    Err(error) if error.is_transient() => last = error.into(),
                    Err(error) => return Err(error.into()),
                }
                sleep(RETRY).await;
            }
        };
        let answered = timeout(patience, tries).await.ok().transpose()?.is_some();
        // A room that let the player in at the last moment has shown itself to the client, so the
        // stay must begin. Its cut link then has the client reconnect.
        let is_in = |link: &mut OwnerLink| {
            answered || matches!(link.cut(), Some(OwnerEvent::Room(Notice::Entered)))
        };
        opened.take_if(is_in).ok_or(last)
    }

    /// Notes where a new connection should look, unless a newer one has taken over.
    pub(super) async fn note_room(&mut self, room: Option<RoomId>) -> Handled {
        let connection = self.handle.connection;
        let note = |whereabouts: &mut Option<Whereabouts>| {
            let newest = whereabouts.as_ref().is_none_or(|stored| stored.connection <= connection);
            if newest {
                let whereabouts = whereabouts.get_or_insert_default();
                whereabouts.move_to(room.clone());
                whereabouts.connection = connection;
                whereabouts.instance.clone_from(&self.handle.instance);
            }
            Ok(newest)
        };
        let (records, id) = (&self.node.progress.records, self.player.as_str());
        let newest = records.update_from(id, &mut self.whereabouts, note).await?;
        if newest { Ok(()) } else { Err(Fault::End(Goodbye::REPLACED)) }
    }

    /// A note that outlasts the stay does no harm, so a store's failure is passed over.
    pub(super) async fn forget_room(&mut self) -> Handled {
        match self.note_room(None).await {
            Err(Fault::Refused(_)) => Ok(()),
            other => other,
        }
    }

    async fn notice(&mut self, notice: Notice) -> Handled {
        match (notice, &mut self.place) {
            (Notice::Free(free), Place::Room(stay)) => stay.free = free,
            (Notice::HeatOver, Place::Room(stay)) => stay.heat_over = true,
            (Notice::MovedOn(race), Place::Room(stay)) if stay.resumed => {
                let room = stay.room.clone();
                self.tell_missed(&room, Some(&race)).await.map_err(Fault::End)?;
            }
            // A host is likely to remove someone whose connection has died unnoticed.
            (Notice::Released(LeftReason::Removed), Place::Room(stay)) if stay.kept => {
                self.place = Place::closing(stay.room.clone(), LeftReason::Removed);
            }
            (Notice::Released(reason), Place::Room(stay)) => {
                let (kept, wait) = (stay.kept, stay.wait.take());
                self.place = Place::Idle;
                self.say_left(reason, None);
                if kept {
                    self.forget_room().await?;
                }
                if let Some(wait) = wait.filter(|_| reason == LeftReason::Cancelled) {
                    self.requeue(wait);
                }
            }
            (Notice::Replaced, _) => {
                // An older connection's last request can arrive after this one's first.
                let stored =
                    self.node.progress.records.get::<Whereabouts>(self.player.as_str()).await;
                let newer =
                    stored.is_ok_and(|w| w.is_some_and(|w| w.connection > self.handle.connection));
                return Err(Fault::End(if newer { Goodbye::REPLACED } else { Goodbye::RECONNECT }));
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn say_left(&self, reason: LeftReason, code: Option<RoomCode>) {
        let message = match reason {
            LeftReason::Asked => "you have left",
            LeftReason::Removed => "you were removed from the room",
            LeftReason::Cancelled => "a player went missing before the start",
            LeftReason::Missed => "the next race began while you were away",
            LeftReason::Lost => "the server has lost the room",
            LeftReason::Closed => "the server's operator or an event's organiser closed the room",
            LeftReason::UnsupportedGame => "the room plays a game that this client can't draw",
            _ => "the room has closed",
        };
        let left = Left::builder().reason(reason).message(message).maybe_code(code);
        self.tell(&ServerMessage::Left(left.build()));
    }
}
