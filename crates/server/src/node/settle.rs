//! Settlement: the effects of a finished race.

use std::collections::BTreeMap;

use decant_game::race::Deed;
use decant_game::room::{Event, Room};
use decant_game::table::HelpJob;
use decant_protocol::{ErrorCode, Outcome, PlayerId, Refusal};

use super::{Node, RoomId};
use crate::data::internal;

pub(super) async fn race(
    _node: &Node,
    _id: &RoomId,
    journal: &[Event],
) -> Result<Option<BTreeMap<PlayerId, Outcome>>, Refusal> {
    let room = Room::replay(journal).map_err(|error| internal(&error))?;
    Ok(room.span().map(|_| BTreeMap::new()))
}

pub(super) async fn help(_node: &Node, _job: &HelpJob) -> Result<Deed, Refusal> {
    Err(Refusal::new(ErrorCode::HelpUnavailable, "this game doesn't allow that"))
}
