//! The changes to a group that its rooms and events must hear of.

use std::sync::Arc;

use decant_game::api::News;
use decant_game::events::Request;
use decant_game::groups::Group;
use decant_game::room::ServerCommand;
use decant_progress::outbox::Task;
use decant_progress::{Result, events, groups, settlement};
use decant_protocol::{EventPhase, GroupId, PlayerId};

use super::Node;

impl Node {
    /// Takes a member off the roster, and out of the group's events and rooms.
    pub async fn remove_member(
        self: &Arc<Self>,
        id: &GroupId,
        by: &PlayerId,
        player: &PlayerId,
    ) -> Result<()> {
        let mut was_member = false;
        let remove = |group: &mut Group| {
            was_member |= group.role_of(player).is_some();
            group.remove(by, player)
        };
        let group = groups::change(&self.progress, id, remove).await?;
        if was_member && by != player {
            self.tell_of_removal(&group, player).await?;
        }
        self.tell_events_of(id, &Request::Expel(player.clone())).await?;
        self.tell_rooms_of(player, ServerCommand::OutOfGroup(player.clone(), id.clone())).await
    }

    /// Deletes a group, and ends its events. Its members hear of it, but for whoever did it.
    pub async fn dissolve(self: &Arc<Self>, group: &Group, by: &PlayerId) -> Result<()> {
        self.tell_events_of(&group.id, &Request::CallOff).await?;
        groups::delete(&self.progress, group).await?;
        for (member, _) in group.members().filter(|(member, _)| *member != by) {
            self.tell_of_removal(group, member).await?;
        }
        Ok(())
    }

    /// For a player who is being deleted. A group that they leave without an owner goes with them.
    pub(super) async fn forget_in_groups(self: &Arc<Self>, player: &PlayerId) -> Result<()> {
        for group in groups::of_player(&self.progress, player).await? {
            if group.clone().forget(player) {
                groups::forget(&self.progress, &group.id, player).await?;
            } else {
                self.dissolve(&group, player).await?;
            }
        }
        Ok(())
    }

    async fn tell_events_of(self: &Arc<Self>, group: &GroupId, request: &Request) -> Result<()> {
        let all = events::of_group(&self.progress, group).await?;
        for event in all.iter().filter(|event| event.phase != EventPhase::Finished) {
            self.tell_event(&event.id, request.clone()).await?;
        }
        Ok(())
    }

    async fn tell_of_removal(&self, group: &Group, player: &PlayerId) -> Result<()> {
        let (at, news) =
            (self.progress.clock.now(), News::RemovedFromGroup { name: group.name.clone() });
        let tell = Task::Tell { to: player.clone(), at, about: None, news };
        settlement::perform_or_note(&self.progress, group.id.as_str(), player.as_str(), tell).await
    }
}
