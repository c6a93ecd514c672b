//! What a room calls its players.
//!
//! A person's name is kept out of the journal, and looked up by each owner. So a new name shows at
//! once, in any phase, and a deleted player's is left nowhere.

use std::collections::BTreeMap;

use decant_protocol::{Player, PlayerId};

use super::{Context, Driver, Lobby, Member};
use crate::name::FORMER_PLAYER;

/// How many removed players the host is shown, to let back.
const REMOVED_SHOWN: usize = 10;

/// Players' own names.
pub type Names = BTreeMap<PlayerId, String>;

impl Member {
    /// The server's bots, and so their ghosts, have no account to take a name from.
    fn has_account(&self) -> bool {
        self.driver == Driver::Client || !self.player.bot
    }
}

impl Lobby {
    /// Blanks the names that the journal must not hold, and gives them.
    pub fn take_names(&mut self) -> Names {
        let people = self.members.iter_mut().filter(|member| member.has_account());
        people.map(|m| (m.player.id.clone(), std::mem::take(&mut m.player.name))).collect()
    }

    /// Those whose names an owner of the room needs.
    pub fn named(&self) -> impl Iterator<Item = &PlayerId> {
        let people = self.members.iter().filter(|member| member.has_account());
        people.map(|member| &member.player.id).chain(self.lately_removed())
    }

    /// A seated player's name as the room shows it.
    pub fn name_of<'a>(&'a self, player: &'a Player, context: &'a Context) -> &'a str {
        self.known_name(&player.id, context).unwrap_or(&player.name)
    }

    /// Those whom the host is offered to let back.
    pub(super) fn removed_players(&self, context: &Context) -> Vec<Player> {
        let player = |id: &PlayerId| {
            let name = self.known_name(id, context).unwrap_or(FORMER_PLAYER);
            Player::builder().id(id.clone()).name(name).build()
        };
        self.lately_removed().iter().map(player).collect()
    }

    fn known_name<'a>(&'a self, id: &PlayerId, context: &'a Context) -> Option<&'a str> {
        self.room_names.get(id).or_else(|| context.names.get(id)).map(String::as_str)
    }

    fn lately_removed(&self) -> &[PlayerId] {
        &self.removed[self.removed.len().saturating_sub(REMOVED_SHOWN)..]
    }
}
