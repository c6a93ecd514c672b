// What can change about the player while they look at something else: their inbox and their name.

import { isAtStake, ownPlayer, Store } from "decant-client";
import type { InboxItem } from "decant-client/protocol/api";
import type { Player } from "decant-client/protocol/server";
import { withText } from "../text/load";
import { t } from "../text/translate";
import { api, connection, roomSession } from "./client";
import { navigation } from "./navigation";
import { notify } from "./notices";

export const inbox = new Store({
  unread: 0,
  /** Counts the server's word of something new, for screens to read again by. */
  arrivals: 0,
});

/** Takes the name that the server has for the player, which its operator may have changed. */
export function takeName(player: Player): void {
  const known = connection.state.player;
  if (known?.id !== player.id || known.name === player.name) return;
  connection.set({ player });
  notify(t("notice-renamed", { name: player.name }));
}

export function startAccount(): void {
  connection.watch("player", (player, before) => {
    if (player?.id !== before?.id) inbox.set({ unread: 0 });
  });
  connection.messages.subscribe((message) => {
    // Both are only a courtesy, and the inbox has the news in any case.
    if (message.type === "welcome") {
      const { arrivals } = inbox.state;
      api.inbox(1).then(
        // Word that came meanwhile is newer than this count.
        ({ unread }) => arrivals === inbox.state.arrivals && inbox.set({ unread }),
        () => undefined,
      );
    } else if (message.type === "inbox") {
      inbox.set({ unread: message.unread, arrivals: inbox.state.arrivals + 1 });
      api
        .inbox(1)
        .then(({ items: [latest] }) => latest && tellNews(latest))
        .catch(() => undefined);
    }
  });
  roomSession.watch("room", (room, before) => {
    if (!room || room.code !== before?.code) return;
    const [me, was] = [ownPlayer(room), ownPlayer(before)];
    if (me && was && me.name !== was.name) tellRoomName(me.name);
  });
}

async function tellNews(item: InboxItem): Promise<void> {
  const { describeNews } = await withText(import("../text/news"));
  const { route } = navigation.state;
  const { player } = connection.state;
  const { room } = roomSession.state;
  if (item.news.type === "renamed" && player) {
    takeName({ ...player, name: item.news.name });
  } else if (!(room && isAtStake(room)) && route.name !== "inbox") {
    // An event's own screens say it already.
    const shown = route.name === "events" ? route.id : route.name === "race" && room?.event?.id;
    if ("event" in item.news && item.news.event === shown) return;
    const text = describeNews(item)?.text;
    if (text) notify(text, { link: { label: t("inbox"), to: { name: "inbox" } } });
  }
}

function tellRoomName(name: string): void {
  api.profile().then(
    ({ player }) => {
      if (player.name !== name) notify(t("notice-room-name", { name }));
    },
    () => undefined,
  );
}
