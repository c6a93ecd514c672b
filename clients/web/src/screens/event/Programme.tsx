// An event's stages, and what is played in them.

import type { LiveEvent } from "decant-client";
import type { EventView } from "decant-client/protocol/api";
import type { EventStage } from "decant-client/protocol/server";
import { LessonEntry } from "../../games/LessonEntry";
import { describeStage, formatSpan, nameStage } from "../../text/events";
import { dotted, formatList, formatMoment } from "../../text/format";
import { describeSettings, markGame, nameGameKind } from "../../text/names";
import { t } from "../../text/translate";

export function Stages({ stages, current }: { stages: EventStage[]; current?: number | null }) {
  const named = stages.some(({ game }) => markGame(game));
  return (
    <ol className="stages">
      {stages.map((stage, index) => (
        <li key={index} aria-current={index === current ? "step" : undefined}>
          <strong>{dotted(named && nameGameKind(stage.game), nameStage(stage))}</strong>
          <small>{describeStage(stage)}</small>
        </li>
      ))}
    </ol>
  );
}

export function Programme({ event, view }: { event: LiveEvent; view: EventView | null }) {
  const games = [...new Set(event.stages.map(({ game }) => game ?? "tubes"))];
  return (
    <>
      <section className="card">
        <h2>{t("programme")}</h2>
        <Stages stages={event.stages} current={event.phase === "running" ? event.stage : null} />
        {view && (
          <ul className="muted small">
            {view.settings.own_puzzle ? (
              <li>{t("organisers-puzzles")}</li>
            ) : (
              games.map((game) => (
                <li key={game}>{describeSettings({ ...view.settings, game })}</li>
              ))
            )}
            <li>{t("break-of", { span: formatSpan(view.break_ms) })}</li>
            {typeof view.starts_at_ms === "number" && (
              <li>
                {t("start-moment", { moment: formatMoment(view.starts_at_ms) })}{" "}
                {view.weekly && t("repeats-weekly")}
              </li>
            )}
            {view.organisers.length > 0 && (
              <li>{t("run-by", { names: formatList(view.organisers.map(({ name }) => name)) })}</li>
            )}
          </ul>
        )}
      </section>
      {event.phase !== "finished" && games.map((game) => <LessonEntry key={game} game={game} />)}
    </>
  );
}
