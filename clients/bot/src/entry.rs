//! The event that the player has asked to enter or leave, so that the request can be made again
//! until it is met. It is apart from a [`Wish`](crate::wish::Wish), since an entrant who is waiting
//! may play other games.

use decant_protocol::{
    ClientMessage, EntrantStatus, ErrorCode, EventPhase, EventUpdate, RoomCode, ServerMessage,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    request: Option<ClientMessage>,
    met: bool,
    latest: Option<Box<EventUpdate>>,
}

impl Entry {
    pub(crate) fn asked(&mut self, request: &ClientMessage) {
        if name(request).is_some() {
            (self.request, self.met) = (Some(request.clone()), false);
        }
    }

    /// The request to make again, if any.
    pub(crate) fn unmet(&self) -> Option<ClientMessage> {
        self.request.clone().filter(|_| !self.met)
    }

    pub(crate) fn is_named(&self, request: Option<&str>) -> bool {
        self.request.as_ref().is_some_and(|own| name(own) == request)
    }

    pub(crate) fn latest(&self) -> Option<&EventUpdate> {
        self.latest.as_deref()
    }

    pub(crate) fn receive(&mut self, message: &ServerMessage) {
        match message {
            ServerMessage::Error(refusal) if self.is_named(refusal.request.as_deref()) => {
                self.met = refusal.code != ErrorCode::TryAgain;
            }
            ServerMessage::Event(event) => {
                self.met |= self.request.as_ref().is_some_and(|request| meets(event, request));
                self.latest = Some(event.clone());
            }
            _ => {}
        }
    }
}

/// `event` also comes unasked, to a watcher or after `welcome`, so only its content is an answer.
fn meets(event: &EventUpdate, request: &ClientMessage) -> bool {
    use EntrantStatus::{Away, Left, Removed};
    let (status, is_over) =
        (event.you.as_ref().map(|you| you.status), event.phase == EventPhase::Finished);
    match request {
        ClientMessage::JoinEvent(join) => {
            join.code.parse::<RoomCode>().is_ok_and(|code| code == event.code)
                && status.is_some_and(|status| is_over || !matches!(status, Away | Left))
        }
        ClientMessage::LeaveEvent(leave) => {
            leave.id == event.id && (is_over || matches!(status, None | Some(Left | Removed)))
        }
        _ => false,
    }
}

fn name(request: &ClientMessage) -> Option<&'static str> {
    match request {
        ClientMessage::JoinEvent(_) => Some("join_event"),
        ClientMessage::LeaveEvent(_) => Some("leave_event"),
        _ => None,
    }
}
