//! A session's time in the queue, up to its seat in a matched room.

use std::time::Duration;

use decant_game::Time;
use decant_game::games::Recipe;
use decant_game::live_room::Entrance;
use decant_game::matchmaker::Ticket;
use decant_game::room::{Request, RoomId, Setup, Source};
use decant_protocol::{Queue, Queued, ServerMessage};
use tokio::time::Instant;

use super::place::{PATIENCE, Place};
use super::{Fault, Handled, Session};
use crate::connection::Transport;
use crate::node::{Opening, OwnerLink};

/// A client that asked to queue this recently is taken to be there, without a ping: a simple
/// program may answer none until it next reads.
const FRESH: Duration = Duration::from_secs(2);
/// How long a matched client has to answer a ping: less than its room waits.
const ANSWER: Duration = Duration::from_secs(3);
/// The pause before a ticket that lost its link asks again.
const REQUEUE: Duration = Duration::from_millis(200);

/// A ticket, and since when its player has waited.
pub(super) struct Wait {
    ticket: Ticket,
    since: Time,
}

impl Wait {
    fn is_for(&self, wish: &Queue) -> bool {
        let Ticket { game, players, difficulty, .. } = self.ticket;
        (game, players, difficulty) == (wish.game, wish.players, wish.difficulty)
    }
}

impl Session {
    pub(super) async fn queue(&mut self, wish: Queue) -> Handled {
        self.games.require(wish.game)?;
        Setup::shared(wish.players, Source::Fresh(Recipe::classic(wish.game, wish.difficulty)))?;
        let mut since = self.node.progress.clock.now();
        match &self.place {
            Place::Queued { wait, .. } => {
                if wait.is_for(&wish) {
                    since = wait.since;
                }
            }
            _ => self.require_free()?,
        }
        let (player, profile) = self.entrant().await?;
        let ticket = Ticket {
            player,
            game: wish.game,
            rating: profile.rating_at(wish.game, self.node.progress.clock.now()),
            sit_outs: profile.sit_outs,
            players: wish.players,
            difficulty: wish.difficulty,
            bots_after_ms: wish.bots_after_ms,
            waited_ms: 0,
        };
        if let Place::Queued { wait, .. } = &self.place
            && (wait.since, wait.ticket.bots_after_ms) == (since, ticket.bots_after_ms)
            && wait.is_for(&wish)
        {
            // The ticket stands, and so does any match that is on its way.
            self.say_queued(wait);
            return Ok(());
        }
        self.vacate(Request::StepOut).await?;
        let wait = Box::new(Wait { ticket, since });
        let link = self.hand_in(&wait).await?;
        self.say_queued(&wait);
        self.place = Place::Queued { wait, link: Some(link), retry_at: Instant::now() };
        Ok(())
    }

    /// Goes back to the queue after a match fell through, keeping the time waited.
    pub(super) fn requeue(&mut self, wait: Box<Wait>) {
        self.say_queued(&wait);
        self.place = Place::Queued { wait, link: None, retry_at: Instant::now() };
    }

    /// The ticket's link has broken, or it is time to try for a new one.
    pub(super) async fn queue_again(&mut self) -> Handled {
        let Place::Queued { wait, link, .. } = std::mem::replace(&mut self.place, Place::Idle)
        else {
            return Ok(());
        };
        let link = if link.is_none() { self.hand_in(&wait).await.ok() } else { None };
        self.place = Place::Queued { wait, link, retry_at: Instant::now() + REQUEUE };
        Ok(())
    }

    /// A locked phone keeps its connection, so the client must first show that it is there.
    pub(super) async fn matched(
        &mut self,
        room: RoomId,
        transport: &mut impl Transport,
    ) -> Handled {
        let Place::Queued { wait, .. } = std::mem::replace(&mut self.place, Place::Idle) else {
            return Ok(());
        };
        let waited = Duration::from_millis(self.node.progress.clock.now().since(wait.since));
        self.place = Place::Confirming { wait, room, until: Instant::now() + ANSWER };
        if waited < FRESH {
            return self.confirm().await;
        }
        transport.probe();
        Ok(())
    }

    pub(super) async fn confirm(&mut self) -> Handled {
        let Place::Confirming { wait, room, .. } = std::mem::replace(&mut self.place, Place::Idle)
        else {
            return Ok(());
        };
        let entered = self.enter(room, Entrance::Resume(self.player.clone())).await;
        match (entered, &mut self.place) {
            (Err(Fault::End(goodbye)), _) => return Err(Fault::End(goodbye)),
            (Ok(()), Place::Room(stay)) => stay.wait = Some(wait),
            _ => self.requeue(wait),
        }
        Ok(())
    }

    async fn hand_in(&self, wait: &Wait) -> Handled<OwnerLink> {
        let ticket = Ticket {
            waited_ms: self.node.progress.clock.now().since(wait.since),
            ..wait.ticket.clone()
        };
        Ok(self.connect(Opening::Queue(ticket, self.node.id().into()), PATIENCE).await?)
    }

    fn say_queued(&self, Wait { ticket, .. }: &Wait) {
        let queued = Queued::builder().game(ticket.game).players(ticket.players);
        self.tell(&ServerMessage::Queued(queued.difficulty(ticket.difficulty).build()));
    }
}
