//! Settlement: the effects of a finished race. They span many keys with no transaction, so each is
//! keyed by the race's id, and the whole is simply run again until it gets through.

use std::collections::BTreeMap;

use decant_game::calendar::Period;
use decant_game::profile::{Played, Profile, Settled};
use decant_game::replay::Replay;
use decant_game::room::Room;
use decant_protocol::{
    BoardKind, ChallengeKind, ErrorCode, Outcome, Player, PlayerId, RaceId, Refusal, Results,
    Unranked,
};
use futures::future::try_join_all;

use super::boards::{self, Board, Held};
use super::{bans, deletion, histories, inbox, ratings, replays};
use crate::data::account::Account;
use crate::node::{Node, RoomId};

/// Gives what the race earned each player.
pub async fn race(
    node: &Node,
    id: &RoomId,
    room: &Room,
    replay: Replay,
) -> Result<BTreeMap<PlayerId, Outcome>, Refusal> {
    let race = &room.lobby().race;
    set_aside(race, "its replay", replays::store(node, replay).await)?;

    let all = Played::all(room, *node.config.challenges.fastest_pour);
    let ids: Vec<_> = all.iter().map(|played| played.standing.id.as_str()).collect();
    let accounts = node.data.get_readable::<Account>(&ids).await?;
    let each = all.iter().zip(accounts).map(|(played, account)| async move {
        let player = &played.standing.id;
        let outcome = settle_player(node, id, room, played, account).await;
        let outcome = set_aside(race, player.as_str(), outcome)?.flatten();
        Ok::<_, Refusal>(outcome.map(|outcome| (player.clone(), outcome)))
    });
    let history = async { set_aside(race, "its history", histories::add(node, room).await) };
    let (outcomes, _) = tokio::try_join!(try_join_all(each), history)?;
    Ok(outcomes.into_iter().flatten().collect())
}

/// The results of a game that has been settled, for a player who missed them.
pub async fn recall(node: &Node, settled: &Settled) -> Result<Results, Refusal> {
    let replay = replays::heading(node, settled.race.as_str()).await?;
    let mut outcome = settled.outcome.clone();
    // A profile notes the outcome before the boards are written, so the rank is the present one.
    if let (Some(_), Some(challenge), [player]) =
        (&settled.run, &replay.challenge, &replay.players[..])
        && outcome.unranked.is_none()
        && let Some(period) = Period::parse(challenge.id.as_str())
    {
        let board = Board { period, kind: BoardKind::Best, bots: player.bot };
        let (board, _) = boards::summary(node, board, Some(&player.id)).await?;
        (outcome.rank, outcome.total) = board.you.map(|row| (row.rank, board.total)).unzip();
    }
    let results = Results::builder().race(replay.race.clone()).replay(replay.race);
    Ok(results.standings(replay.standings).outcome(Box::new(outcome)).build())
}

/// Passes over a part that no retry can help, such as a record that can't be read, so that it holds
/// up nobody else.
fn set_aside<T>(race: &RaceId, part: &str, done: Result<T, Refusal>) -> Result<Option<T>, Refusal> {
    match done {
        Err(refusal) if refusal.code != ErrorCode::TryAgain => {
            tracing::error!(%race, part, "part of a race can't be settled, and is passed over");
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// A banned player earns nothing, and one who has deleted their data is left deleted.
async fn settle_player(
    node: &Node,
    id: &RoomId,
    room: &Room,
    played: &Played,
    account: Option<Account>,
) -> Result<Option<Outcome>, Refusal> {
    let (player, solo) = (&played.standing.id, played.mode.is_solo());
    let outcome = match account.filter(Account::is_active) {
        Some(account) => match earn(node, id, room, played, &account).await {
            Err(refusal) if refusal.code == ErrorCode::UnknownToken => None,
            earned => Some(earned?),
        },
        None => None,
    };
    // A ban or a deletion that came since the account was read has missed what was just written.
    let wrote_beyond_profile = solo || played.rating.is_some();
    if wrote_beyond_profile && bans::recheck(node, player).await? == bans::Found::Deleted && solo {
        deletion::erase_run(node, &played.race).await?;
    }
    Ok(outcome)
}

async fn earn(
    node: &Node,
    id: &RoomId,
    room: &Room,
    played: &Played,
    account: &Account,
) -> Result<Outcome, Refusal> {
    let (player, calendar) = (&account.player, node.config.challenges.calendar());
    let day = calendar.current(ChallengeKind::Daily, played.started_at).first_day;
    let apply = |profile: &mut Profile| {
        Ok((profile.settle(played, id.as_str(), day), profile.rating, profile.inbox.unread()))
    };
    let (settled, rating, unread) = node.data.change_profile(&player.id, apply).await?;
    if played.rating.is_some() {
        ratings::place(node, &player.id, rating).await?;
    }
    if played.is_news() {
        node.announce_inbox(&player.id, unread).await;
    }
    if let Some((owner, news)) = played.news_for_ghost(room) {
        let at = played.started_at.plus(played.played_ms);
        let told = inbox::deliver(node, &owner, at, Some(&player.id), news).await;
        set_aside(&played.race, owner.as_str(), told)?;
    }
    histories::keep_room_name(node, room, account).await?;
    rank(node, played, player, settled).await
}

/// Puts an attempt at a challenge on its boards.
async fn rank(
    node: &Node,
    played: &Played,
    player: &Player,
    Settled { mut outcome, run, .. }: Settled,
) -> Result<Outcome, Refusal> {
    let attempt = played.mode.attempt();
    let Some(period) = attempt.and_then(|attempt| Period::parse(attempt.challenge.id.as_str()))
    else {
        return Ok(outcome);
    };
    if period.is_weekly() && !player.bot {
        boards::enter(node, period, &player.id).await?;
    }
    match run {
        Some(run) if outcome.unranked == Some(Unranked::Held) => {
            let held = Held { player: player.id.clone(), challenge: period.id(), run };
            node.data.create(played.race.as_str(), &held).await?;
        }
        Some(run) => {
            let (rank, total) = boards::place(node, period, player, &run).await?;
            (outcome.rank, outcome.total) = (Some(rank), Some(total));
        }
        None => {}
    }
    Ok(outcome)
}
