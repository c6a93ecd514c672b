// A race's lasting page, made from its replay.

import { api, connection } from "../../app/client";
import { useResource } from "../../app/resource";
import { formatMoment } from "../../text/format";
import { t } from "../../text/translate";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { RaceOutcome, resultsLayout } from "./RaceOutcome";

export default function PastResults({ id }: { id: string }) {
  const self = useField(connection, "player")?.id;
  const replay = useResource(api.replay, [id]);
  const standings = replay.data?.standings ?? [];
  const watching = standings.length > 0 && !standings.some((standing) => standing.id === self);
  return (
    <Screen
      title={t("results")}
      back={t("back")}
      to="before"
      className={resultsLayout(standings.length, watching)}
    >
      <Loaded of={replay}>
        {({ players, puzzle, history, started_ms }) => (
          <>
            <RaceOutcome
              results={{ replay: id, standings }}
              players={players}
              par={puzzle.par}
              history={history}
            />
            <footer className="dock muted small">
              {t("raced-at", { moment: formatMoment(started_ms) })}
            </footer>
          </>
        )}
      </Loaded>
    </Screen>
  );
}
