//! A group, such as a club or a class: its roster, who may do what, and its seasons.

mod table;

use std::collections::{BTreeMap, VecDeque};

use decant_protocol::{Cause, ErrorCode, EventId, GroupId, PlayerId, Refusal};
use serde::{Deserialize, Serialize};

pub use self::table::{Addition, Origin, Table, Tallies, Tally};
use crate::Time;
use crate::api::{Membership, Role};

/// A season a week for four years.
const MOST_SEASONS: usize = 200;
/// Older events are still found by their ids.
const MOST_EVENTS: usize = 200;
/// Those who have gone keep their made-up names, until there are this many.
const MOST_FORMER: usize = 500;

/// A group.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub id: GroupId,
    pub code: String,
    pub name: String,
    pub made_up_names: bool,
    /// When each began.
    pub seasons: Vec<Time>,
    /// Latest first.
    pub events: VecDeque<EventId>,
    people: BTreeMap<PlayerId, Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Person {
    standing: Standing,
    made_up_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Standing {
    In(Role),
    Left,
    /// The code no longer admits them.
    Removed,
}

fn refuse<T>(code: ErrorCode, why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::new(code, why))
}

impl Group {
    /// It has no owner until the first player joins.
    pub fn new(id: GroupId, code: String, name: String, made_up_names: bool, now: Time) -> Self {
        let (events, people) = Default::default();
        Self { id, code, name, made_up_names, seasons: vec![now], events, people }
    }

    pub fn members(&self) -> impl Iterator<Item = (&PlayerId, Role)> {
        self.people.keys().filter_map(|id| Some((id, self.role_of(id)?)))
    }

    pub fn removed(&self) -> impl Iterator<Item = &PlayerId> {
        self.people
            .iter()
            .filter(|(_, person)| person.standing == Standing::Removed)
            .map(|(id, _)| id)
    }

    pub fn role_of(&self, player: &PlayerId) -> Option<Role> {
        if let Standing::In(role) = self.people.get(player)?.standing { Some(role) } else { None }
    }

    /// Gives the player's role, if it is at least this.
    pub fn require(&self, player: &PlayerId, least: Role) -> Result<Role, Refusal> {
        match self.role_of(player) {
            None => refuse(ErrorCode::NotMember, "that is for a group's members: join it first"),
            Some(role) if role >= least => Ok(role),
            Some(_) if least == Role::Owner => {
                refuse(ErrorCode::NotModerator, "only the group's owner may do that")
            }
            Some(_) => {
                refuse(ErrorCode::NotModerator, "only the group's owner or a moderator may do that")
            }
        }
    }

    /// The name that a player goes by here, if that isn't their own. Its owner and moderators keep theirs.
    pub fn made_up_name(&self, player: &PlayerId) -> Option<&str> {
        let is_staff = self.role_of(player).is_some_and(|role| role > Role::Member);
        let person = self.people.get(player).filter(|_| self.made_up_names && !is_staff)?;
        Some(&person.made_up_name)
    }

    pub fn membership(&self, player: &PlayerId) -> Option<Membership> {
        Some(Membership {
            id: self.id.clone(),
            name: self.name.clone(),
            role: self.role_of(player)?,
            members: self.members().count() as u32,
            made_up_name: self.made_up_name(player).map(String::from),
        })
    }

    /// Joining again changes nothing. A name that is made up is numbered if another has it.
    pub fn join(&mut self, player: &PlayerId, made_up: &str, most: usize) -> Result<(), Refusal> {
        match self.people.get(player).map(|person| person.standing) {
            Some(Standing::In(_)) => return Ok(()),
            Some(Standing::Removed) => {
                return Err(Refusal::new(
                    ErrorCode::NotAdmitted,
                    "you were removed from that group",
                )
                .because(Cause::RemovedFromGroup));
            }
            _ if self.members().count() >= most => {
                return refuse(
                    ErrorCode::GroupFull,
                    format!("that group has {most} members, which is the most"),
                );
            }
            _ => {}
        }
        let role = if self.people.is_empty() { Role::Owner } else { Role::Member };
        let numbered = (2..).map(|number| format!("{made_up} {number}"));
        let is_free =
            |name: &String| self.people.values().all(|person| person.made_up_name != *name);
        let made_up_name =
            [made_up.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let person = Person { standing: Standing::Left, made_up_name };
        self.people.entry(player.clone()).or_insert(person).standing = Standing::In(role);
        Ok(())
    }

    /// A member may remove themself, and come back. Removing again changes nothing.
    pub fn remove(&mut self, by: &PlayerId, player: &PlayerId) -> Result<(), Refusal> {
        let role = self.require(by, if by == player { Role::Member } else { Role::Moderator })?;
        match self.role_of(player) {
            None if self.people.contains_key(player) => {}
            None => return no_such_member(),
            Some(Role::Owner) if by == player && self.heir().is_none() => {
                let why = "a group needs an owner: name a moderator first, or delete the group";
                return refuse(ErrorCode::NotModerator, why);
            }
            Some(theirs) if by != player && theirs >= role => {
                return refuse(
                    ErrorCode::NotModerator,
                    "only the owner may remove a moderator, and nobody the owner",
                );
            }
            Some(_) => {}
        }
        self.set(player, if by == player { Standing::Left } else { Standing::Removed });
        Ok(())
    }

    /// Lets a removed player join again.
    pub fn readmit(&mut self, by: &PlayerId, player: &PlayerId) -> Result<(), Refusal> {
        self.require(by, Role::Moderator)?;
        if self.removed().any(|removed| removed == player) {
            self.set(player, Standing::Left);
        }
        Ok(())
    }

    pub fn set_role(
        &mut self,
        by: &PlayerId,
        player: &PlayerId,
        role: Role,
    ) -> Result<(), Refusal> {
        if self.require(by, Role::Member).is_ok() && self.role_of(player) == Some(role) {
            return Ok(());
        }
        self.require(by, Role::Owner)?;
        if by == player || self.role_of(player).is_none() {
            return no_such_member();
        }
        self.set(player, Standing::In(role));
        if role == Role::Owner {
            self.set(by, Standing::In(Role::Moderator));
        }
        Ok(())
    }

    /// Forgets a player who has been deleted. Gives whether the group still has an owner: a pupil
    /// is never left with a class.
    pub fn forget(&mut self, player: &PlayerId) -> bool {
        self.set(player, Standing::Left);
        self.people.remove(player);
        self.members().any(|(_, role)| role == Role::Owner)
    }

    /// Asking twice within a minute begins one season.
    pub fn begin_season(&mut self, by: &PlayerId, now: Time) -> Result<(), Refusal> {
        self.require(by, Role::Moderator)?;
        if self.seasons.len() >= MOST_SEASONS {
            return refuse(
                ErrorCode::InvalidSettings,
                format!("a group may have {MOST_SEASONS} seasons"),
            );
        }
        if !matches!(self.seasons[..], [_, .., last] if now.since(last) < 60_000) {
            self.seasons.push(now);
        }
        Ok(())
    }

    /// The season, from 1, that something which began at this time counts in.
    pub fn season_at(&self, time: Time) -> u32 {
        self.seasons.iter().filter(|began| **began <= time).count().max(1) as u32
    }

    pub fn add_event(&mut self, event: &EventId) {
        if !self.events.contains(event) {
            self.events.push_front(event.clone());
            self.events.truncate(MOST_EVENTS);
        }
    }

    fn heir(&self) -> Option<PlayerId> {
        self.members().find(|(_, role)| *role == Role::Moderator).map(|(id, _)| id.clone())
    }

    /// An owner who goes leaves the group to a moderator.
    fn set(&mut self, player: &PlayerId, standing: Standing) {
        let goes = !matches!(standing, Standing::In(_));
        if let Some(heir) =
            self.heir().filter(|_| goes && self.role_of(player) == Some(Role::Owner))
        {
            self.set(&heir, Standing::In(Role::Owner));
        }
        self.people.get_mut(player).into_iter().for_each(|person| person.standing = standing);
        if self.people.len() - self.members().count() > MOST_FORMER {
            self.people.retain(|_, person| person.standing != Standing::Left);
        }
    }
}

fn no_such_member<T>() -> Result<T, Refusal> {
    refuse(ErrorCode::PlayerNotFound, "no other member of the group has that id")
}
