//! Where the player has asked to be, so that the request can be made again until it is met.

use decant_protocol::{ClientMessage, ErrorCode, RaceId, ServerMessage, Snapshot};

#[derive(Clone, Debug, Default)]
pub(crate) struct Wish {
    request: Option<ClientMessage>,
    /// The race that the player was in when asking, whose snapshots are no answer.
    from: Option<RaceId>,
    met: bool,
}

impl Wish {
    pub(crate) fn asked(&mut self, request: &ClientMessage, room: Option<&Snapshot>) {
        if name(request).is_some() {
            let from = room.map(|room| room.race.clone());
            *self = Self { request: Some(request.clone()), from, met: false };
        }
    }

    /// The request to make again, if any.
    pub(crate) fn unmet(&self) -> Option<ClientMessage> {
        self.request.clone().filter(|_| !self.met)
    }

    pub(crate) fn is_named(&self, request: Option<&str>) -> bool {
        self.request.as_ref().is_some_and(|own| name(own) == request)
    }

    /// `room` is where the player was before this message.
    pub(crate) fn receive(&mut self, message: &ServerMessage, room: Option<&Snapshot>) {
        use {ClientMessage as Client, ServerMessage as Server};
        let Some(request) = &self.request else { return };
        match (request, message) {
            (_, Server::Error(refusal)) if self.is_named(refusal.request.as_deref()) => {
                self.met = refusal.code != ErrorCode::TryAgain;
            }
            (Client::Leave, Server::Left(_)) => self.met = true,
            (Client::Leave, Server::Welcome(welcome)) => self.met |= !welcome.in_room,
            (Client::Leave, _) => {}
            // A match that falls through gives the ticket back, and a ticket dies with its link.
            (Client::Queue(_), Server::Queued(_)) => self.met = false,
            (Client::Spectate(_), Server::Welcome(welcome))
                if !welcome.in_room && room.is_some() =>
            {
                (self.met, self.from) = (false, None);
            }
            (_, Server::Room(room)) => self.met |= self.from.as_ref() != Some(&room.race),
            _ => {}
        }
    }
}

/// The `type` of a request that moves the player.
fn name(request: &ClientMessage) -> Option<&'static str> {
    Some(match request {
        ClientMessage::Queue(_) => "queue",
        ClientMessage::CreateRoom(_) => "create_room",
        ClientMessage::JoinRoom(_) => "join_room",
        ClientMessage::Spectate(_) => "spectate",
        ClientMessage::Leave => "leave",
        _ => return None,
    })
}
