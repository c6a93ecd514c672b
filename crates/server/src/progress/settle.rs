//! Settlement: the effects of a finished race. They span many keys with no transaction, so each is
//! keyed by the race's id, and the whole is simply run again until it gets through.

use std::collections::BTreeMap;

use decant_game::calendar::Period;
use decant_game::profile::{Played, Profile, Settled};
use decant_game::replay::Replay;
use decant_game::room::{Mode, Room};
use decant_protocol::{BoardKind, ChallengeKind, Outcome, Player, PlayerId, Refusal, Unranked};
use futures::future::try_join_all;

use super::boards::{self, Board, Held};
use super::{ratings, replays};
use crate::data::account::Account;
use crate::node::{Node, RoomId};

/// Gives what the race earned each player.
pub async fn race(
    node: &Node,
    id: &RoomId,
    room: &Room,
    replay: Replay,
) -> Result<BTreeMap<PlayerId, Outcome>, Refusal> {
    replays::store(node, replay).await?;

    let all = Played::all(room, *node.config.challenges.fastest_pour);
    let ids: Vec<_> = all.iter().map(|played| played.standing.id.as_str()).collect();
    let accounts = node.data.get_many::<Account>(&ids).await?;
    // A player who has deleted their data meanwhile is left deleted, and a banned one earns nothing.
    let accounts = accounts.into_iter().map(|account| account.filter(|account| !account.banned));
    let present =
        all.iter().zip(accounts).filter_map(|(played, account)| Some((played, account?.player)));
    let outcomes =
        try_join_all(present.map(|(played, player)| settle(node, id, played, player))).await?;
    Ok(outcomes.into_iter().collect())
}

/// What a settled game earned. A profile notes that before the boards are written, so the rank
/// is the present one.
pub async fn recall(node: &Node, settled: &Settled, replay: &Replay) -> Result<Outcome, Refusal> {
    let mut outcome = settled.outcome.clone();
    if let (Some(_), Some(challenge), [player]) =
        (&settled.run, &replay.challenge, &replay.players[..])
        && outcome.unranked.is_none()
        && let Some(period) = Period::parse(challenge.id.as_str())
    {
        let board = Board { period, kind: BoardKind::Best, bots: player.bot };
        let (board, _) = boards::summary(node, board, Some(&player.id)).await?;
        (outcome.rank, outcome.total) = board.you.map(|row| (row.rank, board.total)).unzip();
    }
    Ok(outcome)
}

async fn settle(
    node: &Node,
    room: &RoomId,
    played: &Played,
    player: Player,
) -> Result<(PlayerId, Outcome), Refusal> {
    let day = node
        .config
        .challenges
        .calendar()
        .current(ChallengeKind::Daily, played.started_at)
        .first_day;
    let apply =
        |profile: &mut Profile| Ok((profile.settle(played, room.as_str(), day), profile.rating));
    let (Settled { mut outcome, run, .. }, rating) =
        node.data.change_profile(&player.id, apply).await?;
    if played.rating.is_some() {
        ratings::place(node, &player.id, rating).await?;
    }
    if let Mode::Challenge(attempt) = &played.mode
        && let Some(period) = Period::parse(attempt.challenge.id.as_str())
    {
        if period.is_weekly() && !player.bot {
            boards::enter(node, period, &player.id).await?;
        }
        match run {
            Some(run) if outcome.unranked == Some(Unranked::Held) => {
                let held = Held { player: player.id.clone(), challenge: period.id(), run };
                node.data.create(played.race.as_str(), &held).await?;
            }
            Some(run) => {
                let (rank, total) = boards::place(node, period, &player, &run).await?;
                (outcome.rank, outcome.total) = (Some(rank), Some(total));
            }
            None => {}
        }
    }
    Ok((player.id, outcome))
}
