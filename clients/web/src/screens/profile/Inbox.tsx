// What happened while the player wasn't looking.

import type { InboxItem } from "decant-client/protocol/api";
import { useEffect } from "react";
import { inbox } from "../../app/account";
import { api } from "../../app/client";
import { notices } from "../../app/notices";
import { useRefreshOnNews, useResource } from "../../app/resource";
import { formatMoment } from "../../text/format";
import { describeNews } from "../../text/news";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import "./profile.css";

/** All that the server keeps. */
const MOST_ITEMS = 50;

export default function Inbox() {
  const news = useResource(api.inbox, [MOST_ITEMS]);
  useRefreshOnNews(news.reload);
  // A notice that leads here has done its work.
  useEffect(() => notices.set({ brief: null }), []);
  const latest = news.data?.items[0];
  useEffect(() => {
    // If it fails, they are only shown as new once more.
    if (latest?.unread)
      api.readInbox(latest.id).then(
        () => inbox.set({ unread: 0 }),
        () => undefined,
      );
  }, [latest]);
  return (
    <Screen title={t("inbox")}>
      <Loaded of={news}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="placeholder">{t("inbox-empty")}</p>
          ) : (
            <nav className="card entries inbox" aria-label={t("inbox")}>
              {items.map((item) => (
                <Item key={item.id} item={item} />
              ))}
            </nav>
          )
        }
      </Loaded>
    </Screen>
  );
}

function Item({ item }: { item: InboxItem }) {
  const news = describeNews(item);
  if (!news) return null;
  return (
    <Entry to={news.to} icon={news.icon} name={news.text} about={formatMoment(item.at_ms)}>
      {item.unread && <span className="tag you">{t("tag-new")}</span>}
    </Entry>
  );
}
