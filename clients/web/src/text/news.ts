// The inbox's items in words, and where each leads.

import { challengeRoute, type Route } from "../app/route";
import type { InboxItem } from "../protocol/api";
import type { IconName } from "../ui/Icon";
import { formatFinish, formatPeriod, ordinal } from "./format";
import { nameBadge } from "./names";
import { t } from "./translate";

/** Null for a kind that only a newer server knows. */
export function describeNews({
  news,
  player,
}: InboxItem): { text: string; to: Route; icon: IconName } | null {
  const name = player?.name ?? t("former-player");
  switch (news.type) {
    case "weekly_paid": {
      const { coins, rank, badge, challenge: id } = news;
      const text = [
        t("news-weekly-paid", { period: formatPeriod(id), coins }),
        rank !== null && t("news-weekly-rank", { place: ordinal(rank) }),
        badge && t("news-weekly-badge", { badge: nameBadge(badge).name }),
      ];
      return {
        text: text.filter(Boolean).join(" "),
        to: challengeRoute({ kind: "weekly", id }),
        icon: "trophy",
      };
    }
    case "ghost_raced": {
      const [yours, theirs] = [formatFinish(news.your_time_ms), formatFinish(news.their_time_ms)];
      const text = t("news-ghost-raced", { winner: news.winner, name, yours, theirs });
      return { text, to: { name: "results", id: news.replay }, icon: "ghost" };
    }
    case "race_rated": {
      const { place, players, rating, replay } = news;
      const text = t("news-race-rated", {
        place: ordinal(place),
        players,
        before: String(rating.before),
        after: String(rating.after),
      });
      return { text, to: { name: "results", id: replay }, icon: "chart" };
    }
    case "streak_broken": {
      const text = t("news-streak-broken", { days: news.days });
      return { text, to: challengeRoute({ kind: "daily", id: "current" }), icon: "flame" };
    }
    case "new_friend":
      return { text: t("news-new-friend", { name }), to: { name: "friends" }, icon: "people" };
    case "renamed": {
      const text = news.locked
        ? t("news-renamed-locked", { name: news.name })
        : t("news-renamed", { name: news.name });
      return { text, to: { name: "profile" }, icon: "person" };
    }
    default:
      return null;
  }
}
