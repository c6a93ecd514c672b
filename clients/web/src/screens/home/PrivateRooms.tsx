// Making a private room, and joining a room, an event or a group by its code.

import type { GameKind } from "decant-client/protocol/server";
import { type SyntheticEvent, useState } from "react";
import { begin, go } from "../../app/navigation";
import { routeOfCode } from "../../app/route";
import { shows } from "../../device/brand";
import { t } from "../../text/translate";

/** The host can start with fewer, or add more. */
const SEATS = 4;
/** A host who only watches has a class or a club in front of them, and should turn nobody away. */
const WATCHED_SEATS = 50;

function create(game: GameKind, spectate: boolean): void {
  begin({
    type: "create_room",
    settings: { game, players: spectate ? WATCHED_SEATS : SEATS },
    spectate,
  });
}

export function PrivateRooms({ game }: { game: GameKind }) {
  const [text, setText] = useState("");
  const [wrong, setWrong] = useState(false);

  function join(event: SyntheticEvent): void {
    event.preventDefault();
    const route = routeOfCode(text);
    if (route) go(route);
    else setWrong(true);
  }

  if (!shows("rooms") && !shows("events") && !shows("groups")) return null;
  return (
    <section className="card">
      <h2>{t("race-friends")}</h2>
      {shows("rooms") && (
        <div className="actions">
          <button className="button" onClick={() => create(game, false)}>
            {t("create-room")}
          </button>
          <button className="button" onClick={() => create(game, true)}>
            {t("host-and-watch")}
          </button>
        </div>
      )}
      <form className="row" onSubmit={join}>
        <input
          aria-label={t("code-or-link")}
          placeholder={t("code-or-link")}
          aria-invalid={wrong}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setWrong(false);
          }}
        />
        <button className="button">{t("join")}</button>
      </form>
      {wrong && (
        <p className="problem" role="alert">
          {t("not-a-code")}
        </p>
      )}
    </section>
  );
}
