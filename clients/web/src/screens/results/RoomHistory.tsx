// A room's running score, and its races.

import type { History } from "decant-client/protocol/api";
import { api, connection } from "../../app/client";
import { useRefresh, useResource } from "../../app/resource";
import { dotted, formatCount, formatMoment } from "../../text/format";
import { tagNamesakes } from "../../text/namesakes";
import { describeWinners, scoresMessage } from "../../text/share";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Loaded } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { Screen } from "../../ui/Screen";
import { Share } from "../../ui/Share";
import { useField } from "../../ui/useField";
import { resultsLayout } from "./RaceOutcome";
import { Place, Ranking } from "./Ranking";
import "./results.css";

/** The page may be left on a projector while the room races on. */
const REFRESH_MS = 10_000;

export default function RoomHistory({ id }: { id: string }) {
  const history = useResource(api.history, [id]);
  useRefresh(history.reload, REFRESH_MS);
  return (
    <Screen
      title={t("running-score")}
      back={t("back")}
      to="before"
      className={resultsLayout(history.data?.scores.length ?? 0, false)}
    >
      <Loaded of={history}>
        {(known) =>
          known.races.length === 0 ? (
            <p className="placeholder">{t("history-empty")}</p>
          ) : (
            <Scores id={id} history={known} />
          )
        }
      </Loaded>
    </Screen>
  );
}

function Scores({ id, history }: { id: string; history: History }) {
  const self = useField(connection, "player")?.id;
  const { races, scores } = history;
  const tags = tagNamesakes(scores.map(({ player }) => player));
  return (
    <>
      <section className="headline">
        <h2>{t("history-races", { races: races.length })}</h2>
        <p className="muted">{t("history-scoring")}</p>
      </section>
      <Ranking label={t("running-score")} rows={scores.length}>
        {scores.map(({ rank, player, points, races, wins }) => (
          <li key={player.id} data-you={player.id === self}>
            <Place place={rank} shared={scores.filter((other) => other.rank === rank).length > 1} />
            <div>
              <Name {...player} tag={tags.get(player.id)} you={player.id === self} />
              <small>{dotted(t("race-count", { races }), t("win-count", { wins }))}</small>
            </div>
            <strong className="standing-value" role="img" aria-label={t("points", { points })}>
              {formatCount(points)}
            </strong>
          </li>
        ))}
      </Ranking>
      <div className="actions">
        <Share label={t("copy-as-text")} text={scoresMessage(id, history)} />
      </div>
      <nav className="card entries" aria-label={t("history-list")}>
        <h2>{t("history-list")}</h2>
        {races.map(({ replay, winners, players, started_ms }, index) => (
          <Entry
            key={replay}
            to={{ name: "results", id: replay }}
            name={t("history-race", {
              number: races.length - index,
              verdict: describeWinners(winners, tags),
            })}
            about={dotted(formatMoment(started_ms), t("racer-count", { racers: players }))}
          />
        ))}
      </nav>
    </>
  );
}
