//! Calling an event from any node, and following it through changes of owner.

use std::sync::Arc;
use std::time::Duration;

use decant_game::api::WhichRound;
use decant_game::events::Request;
use decant_game::live_room::Notice;
use decant_game::room::{RoomId, ServerCommand};
use decant_progress::{Error, Result, events};
use decant_protocol::{ErrorCode, EventId, EventPhase, PlayerId, ServerMessage};
use tokio::sync::mpsc;

use super::followers::{leaders, shown_to};
use super::{EventCall, Follower, Purpose, heats};
use crate::connection::{OwnerEvent, Sink};
use crate::node::commands::{Nobody, patiently};
use crate::node::routing::MOVING;
use crate::node::{Node, Opening, OwnerLink};

/// The pause before a follower that lost its link asks again.
const RETRY: Duration = Duration::from_millis(300);

/// What a session hears of an event. Its client is told the rest directly.
#[derive(Debug)]
pub enum EventNews {
    /// The heat that its player should now be in, if any.
    Seated(Option<RoomId>),
    /// There is no more to follow.
    Over,
}

impl Node {
    /// Waits until what comes of a request is stored.
    pub async fn ask_event(self: &Arc<Self>, id: &EventId, request: Request) -> Result<()> {
        let ask = || async {
            let opening = Opening::Event(id.clone(), EventCall::Ask(request.clone()));
            match self.open(opening, Arc::new(Nobody)).await?.event().await {
                Some(OwnerEvent::Accepted) => Ok(()),
                Some(OwnerEvent::Room(Notice::Refused(refusal))) => Err(refusal.into()),
                _ => Err(MOVING),
            }
        };
        match patiently(ask).await {
            Err(error) if error.is(ErrorCode::EventNotFound) => {
                self.decide_finished(id, Some(request)).await
            }
            answered => answered,
        }
    }

    /// The same, where an event that no longer exists needs nothing done.
    pub(in crate::node) async fn tell_event(
        self: &Arc<Self>,
        id: &EventId,
        request: Request,
    ) -> Result<()> {
        let told = self.ask_event(id, request).await;
        told.or_else(|error| if error.is(ErrorCode::EventNotFound) { Ok(()) } else { Err(error) })
    }

    /// Answers for an event that has no owner any more. Nothing changes one of those.
    pub async fn decide_finished(&self, id: &EventId, request: Option<Request>) -> Result<()> {
        events::heading(&self.progress, id).await?;
        let event = events::read(&self.progress, id).await?;
        if event.phase() != EventPhase::Finished {
            return Err(MOVING);
        }
        Ok(request.map_or(Ok(()), |request| event.decide(request).map(drop))?)
    }

    /// Ends a round's races as they stand. One that is still counting down goes on.
    pub async fn end_round(self: &Arc<Self>, id: &EventId, round: WhichRound) -> Result<()> {
        let heats = events::read(&self.progress, id).await?.running_in(round).cloned().collect();
        heats::command(self.clone(), heats, ServerCommand::EndIfRacing).await
    }

    /// Has the heat that an entrant is in, if any, show the name that they go by in its event.
    pub async fn show_entrant(self: &Arc<Self>, id: &EventId, player: &PlayerId) -> Result<()> {
        let event = events::read(&self.progress, id).await?;
        let Some(heat) = event.seat_of(player).cloned().map(RoomId::Heat) else { return Ok(()) };
        let name =
            events::names(&self.progress, &event, vec![player.clone()]).await?.remove(player);
        self.command(&heat, &ServerCommand::NameHere(player.clone(), name.unwrap_or_default()))
            .await
    }

    /// Follows an event, from a link that it has accepted if there is one, until the news is dropped.
    pub fn follow_event(
        self: &Arc<Self>,
        id: EventId,
        follower: Follower,
        sink: Arc<dyn Sink>,
        mut link: Option<OwnerLink>,
    ) -> mpsc::Receiver<EventNews> {
        let (node, (news, receiver)) = (self.clone(), mpsc::channel(4));
        let purpose =
            if follower.purpose == Purpose::Watch { Purpose::Watch } else { Purpose::Return };
        let follower = Follower { purpose, ..follower };
        self.spawn(async move {
            let follow = async {
                while Box::pin(node.follow_once(&id, &follower, &sink, link.take(), &news))
                    .await
                    .is_err_and(|error| error.is_transient())
                {
                    tokio::time::sleep(RETRY).await;
                }
                let _ = news.send(EventNews::Over).await;
            };
            tokio::select! {
                biased;
                () = news.closed() => {}
                () = follow => {}
            }
        });
        receiver
    }

    /// Follows one link to its end.
    async fn follow_once(
        self: &Arc<Self>,
        id: &EventId,
        follower: &Follower,
        sink: &Arc<dyn Sink>,
        link: Option<OwnerLink>,
        news: &mpsc::Sender<EventNews>,
    ) -> Result<()> {
        let relayed = async {
            let mut link = match link {
                Some(link) => link,
                None => {
                    let heading = events::heading(&self.progress, id).await?;
                    events::require_reader(&self.progress, &heading, Some(&follower.player))
                        .await?;
                    self.open(
                        Opening::Event(id.clone(), EventCall::Follow(follower.clone())),
                        sink.clone(),
                    )
                    .await?
                }
            };
            loop {
                match link.event().await.ok_or(MOVING)? {
                    OwnerEvent::Seated(room) => drop(news.send(EventNews::Seated(room)).await),
                    OwnerEvent::Room(Notice::Refused(refusal)) => {
                        return Err(Error::Refused(refusal));
                    }
                    OwnerEvent::Over => return Ok(()),
                    _ => {}
                }
            }
        };
        match relayed.await {
            Err(error) if error.is(ErrorCode::EventNotFound) => {
                self.tell_finished(id, follower, &**sink).await
            }
            ended => ended,
        }
    }

    async fn tell_finished(
        &self,
        id: &EventId,
        follower: &Follower,
        sink: &dyn Sink,
    ) -> Result<()> {
        self.decide_finished(id, None).await?;
        let (cx, event) = (&self.progress, events::read(&self.progress, id).await?);
        let (ranking, mut top) = leaders(&event);
        let names =
            events::names(cx, &event, top.iter().map(|row| row.id.clone()).collect()).await?;
        top.iter_mut().for_each(|row| row.name = names.get(&row.id).cloned().unwrap_or_default());
        let update =
            event.update(cx.clock.now(), &follower.player, &ranking, shown_to(follower, &top));
        sink.send(&ServerMessage::Event(Box::new(update)).to_json());
        sink.flush();
        Ok(())
    }
}
