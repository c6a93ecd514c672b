//! Who plays what, and with whom.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::str::FromStr;

use decant_protocol::RoomCode;
use serde::Serialize;
use tokio::time::Instant;

const KINDS: &str = "private, queue, challenge, spectator or idle";

/// An amount of each kind of player: shares as the user gives them, or heads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Mix {
    pub private: u32,
    pub queue: u32,
    pub challenge: u32,
    pub spectator: u32,
    pub idle: u32,
}

impl FromStr for Mix {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut mix = Self::default();
        for part in text.split(',') {
            let (kind, share) = part.split_once('=').unwrap_or((part, "1"));
            *match kind.trim() {
                "private" => &mut mix.private,
                "queue" => &mut mix.queue,
                "challenge" => &mut mix.challenge,
                "spectator" => &mut mix.spectator,
                "idle" => &mut mix.idle,
                _ => return Err(format!("{kind:?} is not {KINDS}")),
            } = share.trim().parse().map_err(|_| format!("{share:?} is not a whole number"))?;
        }
        if mix.spectator > 0 && mix.private == 0 {
            return Err("spectators watch private rooms: give those a share too".into());
        }
        if mix == Self::default() { Err("every share is 0".into()) } else { Ok(mix) }
    }
}

impl Mix {
    /// Shares out the players, so that nobody waits for a room that can't fill.
    pub(super) fn heads(self, players: u32, room_size: u32) -> Self {
        let shares =
            [self.private, self.queue, self.challenge, self.spectator, self.idle].map(u64::from);
        let (all, mut so_far, mut given) = (shares.iter().sum::<u64>(), 0, 0);
        let [mut private, mut queue, mut challenge, mut spectator, idle] = shares.map(|share| {
            so_far += share;
            let end = (u64::from(players) * so_far).div_ceil(all) as u32;
            end - std::mem::replace(&mut given, end)
        });
        private += queue % room_size;
        queue -= queue % room_size;
        if private % room_size == 1 {
            (private, spectator) = (private - 1, spectator + 1);
        }
        if private == 0 {
            challenge += std::mem::take(&mut spectator);
        }
        Self { private, queue, challenge, spectator, idle }
    }

    /// Every player of these heads in order of arrival: a party together, and the kinds mingled.
    pub(super) fn cast(self, room_size: u32) -> Vec<(Role, Rc<Party>)> {
        let rooms: Vec<Rc<Party>> =
            (0..self.private.div_ceil(room_size)).map(|_| Rc::default()).collect();
        let mut cast = Vec::new();
        let mut add = |index: u32, of: u32, role, party| {
            cast.push((f64::from(index) / f64::from(of), role, party));
        };
        for index in 0..self.private {
            let first = index - index % room_size;
            let seats = room_size.min(self.private - first);
            let role = if index == first { Role::Host { seats } } else { Role::Guest };
            add(first, self.private, role, rooms[(index / room_size) as usize].clone());
        }
        for index in 0..self.queue {
            add(index, self.queue, Role::Queuer, Rc::default());
        }
        for index in 0..self.challenge {
            add(index, self.challenge, Role::Challenger, Rc::default());
        }
        for index in 0..self.spectator {
            let room = index as usize * rooms.len() / self.spectator as usize;
            add(index, self.spectator, Role::Spectator, rooms[room].clone());
        }
        for index in 0..self.idle {
            add(index, self.idle, Role::Idler, Rc::default());
        }
        cast.sort_by(|a, b| a.0.total_cmp(&b.0));
        cast.into_iter().map(|(_, role, party)| (role, party)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Host {
        seats: u32,
    },
    Guest,
    Queuer,
    Challenger,
    Spectator,
    Entrant,
    /// Connected, as on the home page, and never in a game.
    Idler,
}

/// Those who come and go together: a private room with its spectators, or one player.
#[derive(Debug, Default)]
pub(super) struct Party {
    pub code: RefCell<Option<RoomCode>>,
    /// Members of an earlier generation make way for new guests.
    pub generation: Cell<u32>,
    pub leaves_at: Cell<Option<Instant>>,
}

impl Party {
    pub(super) fn dissolve(&self) {
        self.code.take();
        self.leaves_at.take();
        self.generation.set(self.generation.get() + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::Role;

    #[test]
    fn every_player_is_cast_and_every_room_can_fill() {
        for mix in
            ["private", "queue", "private,queue", "private=2,queue,challenge,spectator=5,idle"]
        {
            for (players, size) in (1..60).flat_map(|players| [2, 4, 50].map(|s| (players, s))) {
                let heads = mix.parse::<super::Mix>().unwrap().heads(players, size);
                let cast = heads.cast(size);
                assert_eq!((cast.len(), heads.queue % size), (players as usize, 0));
                for (role, party) in &cast {
                    let Role::Host { seats } = *role else { continue };
                    let with = cast.iter().filter(|(_, other)| std::rc::Rc::ptr_eq(party, other));
                    let guests = with.filter(|(role, _)| *role == Role::Guest).count();
                    assert!(seats >= 2 && guests + 1 == seats as usize, "{mix} {players} {size}");
                }
            }
        }
    }

    #[test]
    fn shares_that_add_up_to_the_players_are_heads() {
        let mix: super::Mix = "private=50,spectator=1000".parse().unwrap();
        assert_eq!(mix.heads(1050, 50), mix);
    }
}
