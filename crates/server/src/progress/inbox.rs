//! Writing to players' inboxes, and reading them.

use decant_game::Time;
use decant_game::api::{Inbox, News};
use decant_game::profile::Profile;
use decant_protocol::{ChallengeKind, ErrorCode, PlayerId, Refusal};

use crate::node::Node;

/// Adds news, and tells the player if they are connected. One who no longer exists needs none.
pub async fn deliver(
    node: &Node,
    to: &PlayerId,
    at: Time,
    about: Option<&PlayerId>,
    news: News,
) -> Result<(), Refusal> {
    let add = |profile: &mut Profile| {
        profile.inbox.add(at, about, news.clone());
        Ok(profile.inbox.unread())
    };
    match node.data.change_profile(to, add).await {
        Ok(unread) => node.announce_inbox(to, unread).await,
        Err(refusal) if refusal.code == ErrorCode::UnknownToken => {}
        Err(refusal) => return Err(refusal),
    }
    Ok(())
}

/// Nothing happens when a streak ends, so it is noticed here, when its player looks.
pub async fn read(
    node: &Node,
    player: &PlayerId,
    after: Option<u64>,
    limit: usize,
) -> Result<Inbox, Refusal> {
    let (calendar, now) = (node.config.challenges.calendar(), node.clock.now());
    // An attempt that began before midnight may yet keep the streak.
    let yesterday = calendar.current(ChallengeKind::Daily, now).after(-1);
    let day = if now < calendar.closes(yesterday) { yesterday } else { yesterday.after(1) };
    let mut profile = node.data.profile(player).await?;
    if profile.note_broken_streak(day.first_day, now) {
        let note = |profile: &mut Profile| {
            profile.note_broken_streak(day.first_day, now);
            Ok(profile.clone())
        };
        profile = node.data.change_profile(player, note).await?;
    }
    view(node, &profile, after, limit).await
}

pub async fn mark_read(node: &Node, player: &PlayerId, id: u64) -> Result<Inbox, Refusal> {
    let mark = |profile: &mut Profile| {
        profile.inbox.mark_read(id);
        Ok(profile.clone())
    };
    view(node, &node.data.change_profile(player, mark).await?, None, usize::MAX).await
}

pub(super) async fn view(
    node: &Node,
    profile: &Profile,
    after: Option<u64>,
    limit: usize,
) -> Result<Inbox, Refusal> {
    let names = node.data.name_map(profile.inbox.people().cloned().collect(), None).await?;
    Ok(profile.inbox.view(after, limit, &names))
}
