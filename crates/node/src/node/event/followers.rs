//! Who follows an event, and when each is told what.
//!
//! A follower hears at once of what concerns them, and everyone of a round's start and end. Lesser
//! news goes round the more seldom the more followers there are, so that what each is sent doesn't
//! grow with the size of the event.

use std::collections::{BTreeMap, BTreeSet};

use decant_game::Time;
use decant_game::events::{Action, Change, Ranking, Request, Tournament};
use decant_game::live_room::{ViewerId, ViewerSink};
use decant_game::room::{Names, RoomId};
use decant_progress::events;
use decant_protocol::{EventPhase, EventStanding, GameKind, PlayerId, RaceId, ServerMessage};

use super::{Follower, Purpose};
use crate::connection::OwnerEvent;
use crate::node::{Downstream, Node};

const LEADERS_FOR_ENTRANTS: usize = 5;
const LEADERS_FOR_WATCHERS: usize = 20;
/// Lesser news goes to so many followers a second, and to each at most four times.
const LESSER_NEWS_PER_SECOND: u64 = 100;
const LESSER_NEWS_MS: u64 = 250;
/// Sorting the standings is put off by a millisecond for this many entrants.
const ENTRANTS_PER_MS: u64 = 50;
/// How long the leaders' names are taken to be unchanged.
const NAMES_MS: u64 = 2_000;

#[derive(Default)]
pub(super) struct Followers {
    links: BTreeMap<ViewerId, Link>,
    /// The link of each entrant who is connected.
    entrants: BTreeMap<PlayerId, ViewerId>,
    watchers: BTreeSet<ViewerId>,
    /// Those who are to be told as soon as may be.
    owed: BTreeSet<ViewerId>,
    /// For the entrants and for the watchers: whether there is lesser news, and when it may next go.
    lesser: [(bool, Time); 2],
    publishes_at: Time,
    revision: u32,
    names: Names,
    names_expire: Time,
}

struct Link {
    follower: Follower,
    down: Downstream,
    /// The heat that its session was last told of. `None` before the first time.
    seat: Option<Option<RaceId>>,
}

/// The order of the standings, and their top rows with blank names.
pub(super) fn leaders(event: &Tournament) -> (Ranking, Vec<EventStanding>) {
    let ranking = event.ranking();
    let top = event.standings(&ranking).take(LEADERS_FOR_WATCHERS).collect();
    (ranking, top)
}

pub(super) fn shown_to<'a>(follower: &Follower, top: &'a [EventStanding]) -> &'a [EventStanding] {
    if follower.purpose == Purpose::Watch {
        top
    } else {
        &top[..top.len().min(LEADERS_FOR_ENTRANTS)]
    }
}

impl Followers {
    /// The node that an entrant is connected to, if any.
    pub(super) fn node_of(&self, player: &PlayerId) -> Option<&str> {
        Some(&self.links.get(self.entrants.get(player)?)?.follower.node)
    }

    /// Whether an entrant is connected, with a client that can draw a game.
    pub(super) fn can_play(&self, player: &PlayerId, game: GameKind) -> bool {
        let link = self.entrants.get(player).and_then(|id| self.links.get(id));
        link.is_some_and(|link| link.follower.games.contains(game))
    }

    /// An entrant's newer link replaces their older, which breaks.
    pub(super) fn add(&mut self, follower: Follower, down: Downstream) {
        let id = down.id;
        if follower.purpose == Purpose::Watch {
            self.watchers.insert(id);
        } else {
            self.entrants
                .get(&follower.player)
                .copied()
                .into_iter()
                .for_each(|older| self.remove(older));
            self.entrants.insert(follower.player.clone(), id);
        }
        self.owed.insert(id);
        self.links.insert(id, Link { follower, down, seat: None });
    }

    pub(super) fn remove(&mut self, id: ViewerId) {
        let Some(link) = self.links.remove(&id) else { return };
        if !self.watchers.remove(&id) {
            self.entrants.remove(&link.follower.player);
        }
        self.owed.remove(&id);
    }

    /// For what a request does besides changing the event.
    pub(super) fn note_request(&mut self, request: &Request) {
        let (Request::Expel(player) | Request::Organise(_, Action::Rename(player))) = request
        else {
            return;
        };
        self.names.remove(player);
        self.lesser.iter_mut().for_each(|(is_news, _)| *is_news = true);
        if matches!(request, Request::Expel(_)) {
            // Their sessions ask again, and find out whether they may still watch.
            let theirs: Vec<_> = self
                .watchers
                .iter()
                .filter(|id| self.links[id].follower.player == *player)
                .copied()
                .collect();
            theirs.into_iter().for_each(|id| self.remove(id));
        }
    }

    /// For a change that is about to be made.
    pub(super) fn note(&mut self, event: &Tournament, change: &Change) {
        let concerned: Vec<_> = match change {
            Change::Entered(player) | Change::Left(player) | Change::Removed(player) => {
                vec![player]
            }
            Change::HeatEnded { race, .. } | Change::HeatLost { race } => {
                event.racers_in(race).iter().collect()
            }
            Change::RoundOpened(serial) if event.is_in_arena() => {
                event.racers_of(*serial).collect()
            }
            Change::RoundPlanned(round) => round.bye.iter().collect(),
            _ => return self.owed.extend(self.links.keys()),
        };
        self.owed.extend(concerned.into_iter().filter_map(|player| self.entrants.get(player)));
        self.lesser.iter_mut().for_each(|(is_news, _)| *is_news = true);
    }

    pub(super) fn next_deadline(&self) -> Option<Time> {
        let lesser = self.lesser.iter().filter(|(is_news, _)| *is_news).map(|(_, at)| *at);
        lesser
            .chain((!self.owed.is_empty()).then_some(Time::default()))
            .min()
            .map(|at| at.max(self.publishes_at))
    }

    /// Tells those who are due of an event that is all stored. Of its finish they hear only once it
    /// is concluded, so that they find its table and its successor.
    pub(super) async fn publish(&mut self, node: &Node, event: &Tournament, is_concluded: bool) {
        let now = node.progress.clock.now();
        if std::mem::replace(&mut self.revision, event.revision()) != event.revision()
            && !event.is_in_arena()
        {
            self.owed.extend(self.links.keys());
        }
        if event.phase() == EventPhase::Finished && !is_concluded {
            self.publishes_at = now.plus(LESSER_NEWS_MS);
            return;
        }
        if !is_concluded && self.next_deadline().is_none_or(|at| now < at) {
            return;
        }
        self.owe_lesser_news(now);
        if self.owed.is_empty() {
            return;
        }
        let (ranking, mut top) = leaders(event);
        self.name(node, event, &mut top, now).await;
        self.publishes_at = now.plus(self.entrants.len() as u64 / ENTRANTS_PER_MS);
        for id in std::mem::take(&mut self.owed) {
            if self
                .links
                .get_mut(&id)
                .is_some_and(|link| !link.tell(event, &ranking, &top, node.progress.clock.now()))
            {
                self.remove(id);
            }
        }
    }

    fn owe_lesser_news(&mut self, now: Time) {
        let audiences: [&mut dyn ExactSizeIterator<Item = &ViewerId>; 2] =
            [&mut self.entrants.values(), &mut self.watchers.iter()];
        for (audience, (is_news, at)) in audiences.into_iter().zip(&mut self.lesser) {
            if *is_news && *at <= now {
                let pause =
                    (audience.len() as u64 * 1_000 / LESSER_NEWS_PER_SECOND).max(LESSER_NEWS_MS);
                (*is_news, *at) = (false, now.plus(pause));
                self.owed.extend(audience);
            }
        }
    }

    /// If the store is away, the names that are known will do.
    async fn name(
        &mut self,
        node: &Node,
        event: &Tournament,
        top: &mut [EventStanding],
        now: Time,
    ) {
        if (self.names_expire <= now || top.iter().any(|row| !self.names.contains_key(&row.id)))
            && let Ok(names) =
                events::names(&node.progress, event, top.iter().map(|row| row.id.clone()).collect())
                    .await
        {
            (self.names, self.names_expire) = (names, now.plus(NAMES_MS));
        }
        top.iter_mut()
            .for_each(|row| row.name = self.names.get(&row.id).cloned().unwrap_or_default());
    }
}

impl Link {
    /// Gives whether there is more to follow.
    fn tell(
        &mut self,
        event: &Tournament,
        ranking: &Ranking,
        top: &[EventStanding],
        now: Time,
    ) -> bool {
        let Self { follower, down, seat } = self;
        // One whose entry was lost on its way would take the message for its answer.
        if follower.purpose != Purpose::Return || event.knows(&follower.player) {
            let update = event.update(now, &follower.player, ranking, shown_to(follower, top));
            down.send(&ServerMessage::Event(Box::new(update)).to_json());
            down.flush();
        }
        let (watches, heat) =
            (follower.purpose == Purpose::Watch, event.seat_of(&follower.player).cloned());
        let goes_on = watches || event.is_in(&follower.player);
        if !watches && goes_on && seat.replace(heat.clone()).as_ref() != Some(&heat) {
            down.say(OwnerEvent::Seated(heat.map(RoomId::Heat)));
        }
        let goes_on = goes_on && event.phase() != EventPhase::Finished;
        if !goes_on {
            down.say(OwnerEvent::Over);
        }
        goes_on
    }
}
