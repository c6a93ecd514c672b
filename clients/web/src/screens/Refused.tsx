// Why the server wouldn't let the player in, and what to do instead.

import type { RoomState } from "decant-client";
import { go } from "../app/navigation";
import { entryOf, hashOf, type Route } from "../app/route";
import { shows } from "../device/brand";
import { describeError } from "../text/refusals";
import { t } from "../text/translate";
import { Message } from "../ui/Screen";

interface Props {
  refusal: NonNullable<RoomState["refusal"]>;
  route: Route;
}

export function Refused({ refusal, route }: Props) {
  const { code } = refusal;
  return (
    <Message title={t("refused-title")}>
      <p>{describeError(refusal)}</p>
      {code === "room_not_found" && <p>{t("refused-no-room")}</p>}
      <div className="actions">
        {code === "room_full" && route.name === "room" && (
          <a className="button primary" href={hashOf({ name: "watch", code: route.code })}>
            {t("watch-instead")}
          </a>
        )}
        {code === "level_locked" && (
          <a className="button primary" href="#/campaign">
            {t("campaign")}
          </a>
        )}
        {code === "puzzle_not_found" && shows("library") && (
          <a className="button primary" href="#/library">
            {t("library")}
          </a>
        )}
        {code === "not_member" && (
          <a className="button primary" href="#/groups">
            {t("groups")}
          </a>
        )}
        {entryOf(route) && (
          <button className="button" onClick={() => go(route)}>
            {t("try-again")}
          </button>
        )}
        <a className="button" href="#/">
          {t("home")}
        </a>
      </div>
    </Message>
  );
}
