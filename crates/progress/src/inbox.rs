//! Writing to players' inboxes, and reading them.

use decant_game::Time;
use decant_game::api::{Inbox, News};
use decant_game::profile::Profile;
use decant_protocol::{ChallengeKind, ErrorCode, PlayerId};

use crate::context::Progress;
use crate::error::Result;
use crate::notices::PlayerNotice;

/// Adds news, and tells the player if they are connected. One who no longer exists needs none.
pub async fn deliver(
    cx: &Progress,
    to: &PlayerId,
    at: Time,
    about: Option<&PlayerId>,
    news: News,
) -> Result<()> {
    let add = |profile: &mut Profile| {
        profile.inbox.add(at, about, news.clone());
        Ok(profile.inbox.unread())
    };
    match cx.records.change_profile(to, add).await {
        Ok(unread) => PlayerNotice::Inbox(to.clone(), unread).publish(cx).await,
        Err(error) if error.is(ErrorCode::UnknownToken) => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

/// Nothing happens when a streak ends, so it is noticed here, when its player looks.
pub async fn read(
    cx: &Progress,
    player: &PlayerId,
    after: Option<u64>,
    limit: usize,
) -> Result<Inbox> {
    let (calendar, now) = (cx.calendar(), cx.clock.now());
    // An attempt that began before midnight may yet keep the streak.
    let yesterday = calendar.current(ChallengeKind::Daily, now).after(-1);
    let day = if now < calendar.closes(yesterday) { yesterday } else { yesterday.after(1) };
    let mut profile = cx.records.profile(player).await?;
    if profile.note_broken_streak(day.first_day, now) {
        let note = |profile: &mut Profile| {
            profile.note_broken_streak(day.first_day, now);
            Ok(profile.clone())
        };
        profile = cx.records.change_profile(player, note).await?;
    }
    view(cx, &profile, after, limit).await
}

pub async fn mark_read(cx: &Progress, player: &PlayerId, id: u64) -> Result<Inbox> {
    let mark = |profile: &mut Profile| {
        profile.inbox.mark_read(id);
        Ok(profile.clone())
    };
    view(cx, &cx.records.change_profile(player, mark).await?, None, usize::MAX).await
}

pub(crate) async fn view(
    cx: &Progress,
    profile: &Profile,
    after: Option<u64>,
    limit: usize,
) -> Result<Inbox> {
    let names = cx.records.name_map(profile.inbox.people().cloned().collect()).await?;
    Ok(profile.inbox.view(after, limit, &names))
}
