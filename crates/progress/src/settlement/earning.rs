//! What one race does to one player.

use decant_game::profile::{Played, Profile, Settled};
use decant_game::rating::Rating;
use decant_protocol::{ChallengeKind, ErrorCode, Outcome, Player, Unranked};

use crate::accounts::Account;
use crate::boards::{self, FlaggedRun};
use crate::context::Progress;
use crate::error::Result;
use crate::holdings::{self, Holding};
use crate::notices::PlayerNotice;
use crate::outbox::{Earning, Task};
use crate::records::Known;
use crate::{bans, deletion, histories, library, ratings};

/// A banned player earns nothing, and one who has deleted their data is left deleted.
pub(super) async fn settle(
    cx: &Progress,
    earning: &Earning,
    account: Option<Account>,
    profile: Known,
) -> Result<Option<Outcome>> {
    let (played, solo) = (&earning.played, earning.played.mode.is_solo());
    let earned = match account.filter(Account::is_active) {
        Some(account) => match earn(cx, earning, &account, profile).await {
            Err(error) if error.is(ErrorCode::UnknownToken) => None,
            earned => Some(earned?),
        },
        None => None,
    };
    let (outcome, rating) = earned.unzip();
    let may_be_on_board = played.rating.is_some() && !rating.is_some_and(Rating::is_provisional);
    // A ban or a deletion that came since the account was read has missed what was just written.
    if solo || may_be_on_board {
        let challenge = played.mode.attempt().map(|attempt| attempt.challenge.key);
        let found = bans::recheck(cx, &played.standing.id, challenge.as_slice()).await?;
        if found == bans::Found::Deleted && solo {
            deletion::erase_run(cx, &played.race).await?;
        }
    }
    Ok(outcome)
}

async fn earn(
    cx: &Progress,
    earning: &Earning,
    account: &Account,
    profile: Known,
) -> Result<(Outcome, Rating)> {
    let (Earning { room, played, room_name }, player) = (earning, &account.player);
    let day = cx.calendar().current(ChallengeKind::Daily, played.started_at).first_day;
    let apply = |profile: &mut Profile| {
        let settled = profile.settle(played, room, day);
        Ok((settled, profile.rating_in(played.game), profile.inbox.unread()))
    };
    let (settled, rating, unread) =
        cx.records.change_known_profile(&player.id, profile, apply).await?;
    if played.rating.is_some() {
        ratings::place(cx, played.game, &player.id, rating).await?;
    }
    if played.is_news() {
        PlayerNotice::Inbox(player.id.clone(), unread).publish(cx).await;
    }
    if let Some((history, name)) = room_name {
        histories::keep_room_name(cx, account, history, name.as_deref()).await?;
    }
    let mut outcome = rank(cx, played, player, settled).await?;
    if let Some(id) = played.puzzle_id.as_ref().filter(|_| !played.standing.absent)
        && let Some(solve) = library::plays::settle(cx, id, player, played, &mut outcome).await?
    {
        // A creator whose profile can't be written must not cost the solver their outcome.
        let paid = library::plays::pay_creator(cx, &solve).await;
        let part = format!("{}/creator", player.id);
        super::or_note(cx, played.race.as_str(), &part, Task::PayCreator(solve), paid).await?;
    }
    Ok((outcome, rating))
}

/// Puts an attempt at a challenge on its boards.
async fn rank(
    cx: &Progress,
    played: &Played,
    player: &Player,
    Settled { mut outcome, run, .. }: Settled,
) -> Result<Outcome> {
    let Some(attempt) = played.mode.attempt() else { return Ok(outcome) };
    let challenge = attempt.challenge.key;
    let is_entrant = challenge.period.is_weekly() && !player.bot;
    if is_entrant || run.is_some() {
        holdings::note(cx, &player.id, Holding::Boards(challenge)).await?;
    }
    if is_entrant {
        boards::enter(cx, challenge, &player.id).await?;
    }
    match run {
        Some(run) if outcome.unranked == Some(Unranked::Held) => {
            let flagged = FlaggedRun { player: player.id.clone(), challenge, run };
            cx.records.create(played.race.as_str(), &flagged).await?;
        }
        Some(run) => {
            let (rank, total) = boards::place(cx, challenge, player, &run).await?;
            (outcome.rank, outcome.total) = (Some(rank), Some(total));
        }
        None => {}
    }
    Ok(outcome)
}
