// The maker plays their own puzzle, with no clock. The line that wins is published with it.

import type { Move } from "decant-client/protocol/server";
import { useEffect, useState } from "react";
import { libraryApi } from "../../app/library-client";
import { go } from "../../app/navigation";
import { useResource } from "../../app/resource";
import type { LineMove } from "../../games/kit";
import { LocalPlay } from "../../games/LocalPlay";
import { t } from "../../text/translate";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import type { Draft } from "./draft";
import { Fault } from "./Verdict";

/** Time for the last move to land. */
const LINGER_MS = 800;

export function Solve({ draft }: { draft: Draft }) {
  // The server works out what a match rule allows.
  const check = useResource(libraryApi.check, [{ puzzle: draft.puzzle }]);
  const [won, setWon] = useState(false);
  const onwards = won && !check.data?.fault;
  useEffect(() => {
    if (!onwards) return;
    const timer = setTimeout(
      () => go({ name: "editor", id: "publish" }, { replace: true }),
      LINGER_MS,
    );
    return () => clearTimeout(timer);
  }, [onwards]);

  function win(moves: LineMove[]): void {
    draft.won(moves as Move[]);
    setWon(true);
  }

  return (
    <Screen
      title={t("editor-solve")}
      back={t("editor-back")}
      to={{ name: "editor" }}
      className="solve"
    >
      <Loaded of={check}>
        {(found) => (
          <>
            <p className="muted small">
              {found.fault ? <Fault check={found} /> : t("editor-solve-about")}
            </p>
            {found.puzzle && <LocalPlay puzzle={found.puzzle} onWin={win} />}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
