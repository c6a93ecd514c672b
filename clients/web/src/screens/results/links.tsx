// What can be done with a finished game.

import type { Standing } from "decant-client/protocol/server";
import { hashOf } from "../../app/route";
import { shows } from "../../device/brand";
import { dareMessage } from "../../text/share";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Share } from "../../ui/Share";

/** Without `mine`, or if it is unfinished, there is no run to beat. */
export function ReplayLinks({ replay, mine }: { replay: string; mine?: Standing }) {
  return (
    <>
      <a className="button" href={hashOf({ name: "replay", replay })}>
        <Icon name="play" /> {t("watch-replay")}
      </a>
      {mine?.finished && <Share label={t("dare")} text={dareMessage(replay, mine)} />}
    </>
  );
}

/** It starts a puzzle of one's own from the one that was played. */
export function EditLink({ replay }: { replay: string }) {
  if (!shows("library")) return null;
  return (
    <a className="button" href={hashOf({ name: "editor", id: "replay", part: replay })}>
      <Icon name="brush" /> {t("open-in-editor")}
    </a>
  );
}

export function HistoryLink({ id }: { id: string }) {
  return (
    <a className="button" href={hashOf({ name: "history", id })}>
      <Icon name="chart" /> {t("running-score")}
    </a>
  );
}
