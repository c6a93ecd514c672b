//! What the store holds at the end, against what the players wrote down.

use decant_game::api::News;
use decant_game::challenge::ChallengeKey;
use decant_game::rating::Rating;
use decant_game::replay::Replay;
use decant_game::room::Names;
use decant_node::Node;
use decant_progress::boards::Board;
use decant_progress::replays;
use decant_protocol::{BoardKind, Challenge, GameKind, Outcome, PlayerId, RoomKind};
use decant_testing::ledger::Ledger;

/// Adds what is wrong to each ledger's violations.
pub(crate) async fn audit(node: &Node, ledgers: &mut [Ledger]) {
    let page = node.store().list("replay", None, 1_000).await.expect("a calm store");
    let mut all = Vec::new();
    for (id, _) in page.items {
        all.push(replays::load(&node.progress, &id).await.expect("a readable replay"));
    }
    for ledger in ledgers {
        let Some(player) = ledger.player.clone() else { continue };
        let own: Vec<_> = all.iter().filter(|r| r.players.iter().any(|p| p.id == player)).collect();
        ledger.compare(&own);
        let paid = paid_once(node, &player, &own, ledger).await;
        ledger.violations.extend(paid.err().map(|why| format!("player {player}: {why}")));
    }
}

async fn paid_once(
    node: &Node,
    player: &PlayerId,
    replays: &[&Replay],
    ledger: &Ledger,
) -> Result<(), String> {
    let profile =
        node.progress.records.profile(player).await.map_err(|refusal| refusal.to_string())?;
    let of_kind = |kind| replays.iter().filter(move |replay| replay.kind == kind);
    same("games", profile.recent.len(), replays.len())?;
    let is_rated = |replay: &&&Replay| {
        let took_part: Vec<_> = replay.standings.iter().filter(|told| !told.absent).collect();
        took_part.len() >= 2 && took_part.iter().any(|told| told.id == *player)
    };
    let rated = of_kind(RoomKind::Matched).filter(is_rated).count();
    let ratings = GameKind::ALL.map(|game| profile.rating_in(game));
    same("rated races", ratings.iter().map(|rating| rating.races as usize).sum(), rated)?;

    let best = of_kind(RoomKind::Challenge).filter_map(|r| Some((r.standings[0].time_ms?, r)));
    let best = best.min_by_key(|(time_ms, _)| *time_ms);
    same("having been paid", profile.coins > 0, best.is_some())?;
    if let Some((_, replay)) = best {
        let key = |c: &Challenge| {
            Some(ChallengeKey { game: c.game, ..ChallengeKey::parse(c.id.as_str())? })
        };
        let challenge = replay.challenge.as_ref().and_then(key);
        let board = Board {
            challenge: challenge.ok_or("no challenge")?,
            kind: BoardKind::Best,
            bots: false,
        };
        let row = node.store().index_get(&board.name(), player.as_str()).await;
        same("rows on the board", row.map(|row| row.iter().count()), Ok(1))?;
    }
    let told = |race| ledger.races.get(race)?.results.as_ref()?.outcome.as_deref();
    let outcomes: Vec<_> = ledger.races.keys().filter_map(told).collect();
    let rewards = outcomes.iter().filter(|outcome| outcome.coins > 0).count();
    same("rewards for one daily", rewards, rewards.min(1))?;

    // All that the profile holds, the player was told of: in results, or else in their inbox.
    let sum = |part: fn(&Outcome) -> i64| outcomes.iter().map(|o| part(o)).sum::<i64>();
    same("xp", profile.xp as i64, sum(|outcome| outcome.xp.into()))?;
    same("coins", profile.coins as i64, sum(|outcome| outcome.coins.into()))?;
    // But for the points of a race that they finished, and left before its end.
    let unheard = ledger.left.iter().filter(|race| told(race).is_none());
    let unheard = unheard.filter_map(|race| profile.settled(race));
    let heard = profile.points - unheard.map(|settled| settled.outcome.points).sum::<u64>();
    same("points", heard as i64, sum(|outcome| outcome.points as i64))?;
    let mut moved = sum(|outcome| outcome.rating.map_or(0, |r| r.after - r.before).into());
    for item in &profile.inbox.view(None, usize::MAX, &Names::new()).items {
        if let News::RaceRated { replay, rating, .. } = &item.news
            && ledger.races.get(replay).is_none_or(|entry| entry.results.is_none())
        {
            moved += i64::from(rating.after - rating.before);
        }
    }
    let gained = |rating: &Rating| i64::from(rating.shown() - Rating::default().shown());
    same("rating", ratings.iter().map(gained).sum(), moved)
}

fn same<T: PartialEq + std::fmt::Debug>(what: &str, stored: T, due: T) -> Result<(), String> {
    if stored == due { Ok(()) } else { Err(format!("{what}: {stored:?} stored, {due:?} due")) }
}
