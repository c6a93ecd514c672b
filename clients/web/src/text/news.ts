// The inbox's items in words, and where each leads.

import type { InboxItem } from "decant-client/protocol/api";
import { challengeRoute, eventRoute, libraryRoute, type Route } from "../app/route";
import type { IconName } from "../ui/Icon";
import { dotted, formatFinish, formatPeriod, ordinal } from "./format";
import { markGame, nameBadge } from "./names";
import { t } from "./translate";

/** Null for a kind that only a newer server knows. */
export function describeNews({
  news,
  player,
}: InboxItem): { text: string; to: Route; icon: IconName } | null {
  const name = player?.name ?? t("former-player");
  switch (news.type) {
    case "weekly_paid": {
      const { coins, rank, badge, challenge: id, game } = news;
      const text = [
        t("news-weekly-paid", { period: dotted(markGame(game), formatPeriod(id)), coins }),
        rank !== null && t("news-weekly-rank", { place: ordinal(rank) }),
        badge && t("news-weekly-badge", { badge: nameBadge(badge).name }),
      ];
      return {
        text: text.filter(Boolean).join(" "),
        to: challengeRoute({ kind: "weekly", id, game }),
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
    case "event_finished": {
      const { name, rank, entrants } = news;
      const text = t("news-event-finished", { name, place: ordinal(rank), entrants });
      return { text, to: eventRoute(news.event), icon: "trophy" };
    }
    case "event_cancelled": {
      const text = t("news-event-cancelled", { name: news.name });
      return { text, to: eventRoute(news.event), icon: "calendar" };
    }
    case "removed_from_event": {
      const text = t("news-removed-from-event", { name: news.name });
      return { text, to: eventRoute(news.event), icon: "close" };
    }
    case "made_organiser": {
      const text = t("news-made-organiser", { name: news.name });
      return { text, to: eventRoute(news.event), icon: "key" };
    }
    case "removed_from_group": {
      const text = t("news-removed-from-group", { name: news.name });
      return { text, to: { name: "groups" }, icon: "people" };
    }
    case "puzzle_solved": {
      const text = t("news-puzzle-solved", { name, title: news.title, coins: news.coins });
      return { text, to: libraryRoute(news.puzzle), icon: "check" };
    }
    case "puzzle_approved": {
      const text = t("news-puzzle-approved", { title: news.title });
      return { text, to: libraryRoute(news.puzzle), icon: "grid" };
    }
    case "puzzle_hidden": {
      const { title, reason } = news;
      const text = reason
        ? t("news-puzzle-hidden-because", { title, reason })
        : t("news-puzzle-hidden", { title });
      return { text, to: libraryRoute(news.puzzle), icon: "close" };
    }
    case "puzzle_featured": {
      const text = t("news-puzzle-featured", { title: news.title });
      return { text, to: libraryRoute(news.puzzle), icon: "trophy" };
    }
    default:
      return null;
  }
}
