// What stands under a library puzzle's board: whose it is, and a way to start the clock again.

import { roomSession } from "../../app/client";
import { hashOf, libraryRoute } from "../../app/route";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import "./library.css";
import { usePuzzle } from "./reading";

export default function RunTools({ id }: { id: string }) {
  const entry = usePuzzle(id).data;
  return (
    <>
      {entry && (
        <a className="button puzzle-credit" href={hashOf(libraryRoute(id))}>
          <span>
            <bdi>{entry.title}</bdi> <small>{t("library-by", { name: entry.creator.name })}</small>
          </span>
        </a>
      )}
      <button className="button" onClick={() => roomSession.request({ type: "start_puzzle", id })}>
        <Icon name="clock" />
        <span>
          {t("reset")} <small>{t("reset-about")}</small>
        </span>
      </button>
    </>
  );
}
