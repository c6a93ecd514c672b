// Making an event. A preset and one button are enough, and all else is folded away.

import type { GameKind } from "decant-client/protocol/server";
import { type SyntheticEvent, useState } from "react";
import { connection } from "../../../app/client";
import { eventApi, groupApi } from "../../../app/event-client";
import { go } from "../../../app/navigation";
import { useResource, useTask } from "../../../app/resource";
import { eventRoute, groupRoute } from "../../../app/route";
import { GameChoice, useChosenGame } from "../../../games/GameChoice";
import { t } from "../../../text/translate";
import { Choice } from "../../../ui/Choice";
import { Problem } from "../../../ui/Loaded";
import { Screen } from "../../../ui/Screen";
import { Select } from "../../../ui/Select";
import { useField } from "../../../ui/useField";
import { PuzzleName } from "../../library/PuzzleName";
import { Rename } from "../../profile/Rename";
import { Stages } from "../Programme";
import "./form.css";
import { PuzzleFields, StartFields } from "./fields";
import {
  firstPlan,
  type Plan,
  PRESET_PLANS,
  presetOf,
  PRESETS,
  requestOf,
  soleGameOf,
  stagesOf,
  withGame,
} from "./plan";
import { StageFields } from "./StageFields";

interface Props {
  group?: string;
  /** A library puzzle for every round. */
  puzzle?: { id: string; game: GameKind };
}

export default function NewEvent({ group, puzzle }: Props) {
  const game = useChosenGame();
  const [plan, setPlan] = useState(() =>
    firstPlan(puzzle?.game ?? game, group ?? null, puzzle?.id ?? null),
  );
  const { puzzleId } = plan;
  const [problem, setProblem] = useState<string | null>(null);
  const player = useField(connection, "player");
  const groups = useResource(groupApi.own, []).data?.filter(({ role }) => role !== "member") ?? [];
  const webhooks = useResource(eventApi.webhooks, []).data?.items ?? [];
  const task = useTask();
  const preset = presetOf(plan);
  const defaultName = t("default-event-name", { preset: preset ?? "" });

  function edit(change: Partial<Plan>): void {
    setPlan({ ...plan, ...change });
    setProblem(null);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const fault = findFault(plan);
    setProblem(fault);
    if (fault) return;
    task.run(async () => {
      const { id } = await eventApi.create(requestOf(plan, defaultName));
      go(eventRoute(id), { replace: true });
    });
  }

  return (
    <Screen
      title={t("hold-event")}
      back={group ? t("the-group") : t("events")}
      to={group ? groupRoute(group) : { name: "events" }}
      className="docked"
    >
      {player && (
        <div className="muted small centred">
          {t("you-are", { name: player.name })}
          {" · "}
          <Rename className="link" />
        </div>
      )}
      {/* The browser can't point at a field that is folded away, so the checks are made here. */}
      <form className="event-form" noValidate onSubmit={submit}>
        <section className="card">
          <label className="labelled">
            {t("name")}
            <input
              maxLength={60}
              placeholder={defaultName}
              value={plan.name}
              onChange={({ target }) => edit({ name: target.value })}
            />
          </label>
          {!puzzleId && (
            <GameChoice value={soleGameOf(plan)} onChange={(game) => edit(withGame(plan, game))} />
          )}
          <div className="presets">
            <Choice
              label={t("format")}
              options={PRESETS}
              naming={(preset) => ({ name: t("preset-name", { preset }) })}
              value={preset}
              onChange={(preset) => edit(PRESET_PLANS[preset])}
            />
          </div>
          <Stages stages={stagesOf(plan)} />
          {puzzleId && (
            <p className="muted small">
              <PuzzleName id={puzzleId} />
            </p>
          )}
          {groups.length > 0 && (
            <Select
              label={t("event-for")}
              options={[null, ...groups.map(({ id }) => id)]}
              naming={(id) =>
                groups.find((group) => group.id === id)?.name ?? t("event-for-anyone")
              }
              value={plan.group}
              onChange={(group) => edit({ group })}
            />
          )}
          {webhooks.length > 0 && (
            <Select
              label={t("webhook")}
              options={[null, ...webhooks.map(({ name }) => name)]}
              naming={(name) => name ?? t("webhook-none")}
              value={plan.webhook}
              onChange={(webhook) => edit({ webhook })}
            />
          )}
        </section>
        <section className="card folds">
          <details>
            <summary>{t("fold-stages")}</summary>
            <StageFields plan={plan} edit={edit} />
          </details>
          {!puzzleId && (
            <details>
              <summary>{t("fold-puzzles")}</summary>
              <PuzzleFields plan={plan} edit={edit} />
            </details>
          )}
          <details>
            <summary>{t("fold-start")}</summary>
            <StartFields plan={plan} edit={edit} />
          </details>
        </section>
        <footer className="dock">
          {problem ? (
            <p className="problem" role="alert">
              {problem}
            </p>
          ) : (
            <Problem failure={task.failure} />
          )}
          <button className="button primary large" disabled={!player} aria-disabled={task.busy}>
            {t("make-event")}
          </button>
        </footer>
      </form>
    </Screen>
  );
}

function findFault({ variation, puzzles, startsAt }: Plan): string | null {
  if (variation === "own" && !puzzles.trim()) return t("puzzles-blank");
  return startsAt === null || new Date(startsAt).getTime() > Date.now() ? null : t("start-past");
}
