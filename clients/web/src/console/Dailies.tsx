// The days whose daily challenge the operator has chosen.

import type { ManagedPuzzle, ScheduledDaily } from "decant-client/protocol/admin";
import { type SyntheticEvent, useState } from "react";
import { notify } from "../app/notices";
import { useTask } from "../app/resource";
import { Picture } from "../screens/library/Picture";
import { dotted, formatPeriod } from "../text/format";
import { nameGameKind } from "../text/names";
import { t } from "../text/translate";
import { Problem } from "../ui/Loaded";
import { OwnPuzzleField } from "../ui/OwnPuzzleField";
import { Title } from "../ui/Screen";
import { Action } from "./Action";
import { admin } from "./api";
import { List } from "./List";
import { hrefOf } from "./route";

export function Dailies() {
  const [changes, setChanges] = useState(0);
  const title = t("console-section", { section: "dailies" });
  return (
    <>
      <Title text={title} />
      <section className="card">
        <List
          key={changes}
          label={title}
          empty={t("console-dailies-empty")}
          read={admin.dailies}
          keyOf={({ id, game }) => `${id} ${game}`}
          columns={[
            [t("console-date"), ({ id }) => formatPeriod(id)],
            [t("library-puzzle"), ({ puzzle }) => <Picture puzzle={puzzle} />],
            [t("library-title"), (daily) => <Heading daily={daily} />],
          ]}
          actions={({ id, date, game }, reload) => (
            <Action
              label={t("console-unschedule")}
              ask={{
                title: t("console-unschedule-title", { period: formatPeriod(id) }),
                warning: t("console-unschedule-warning"),
              }}
              act={() => admin.unschedule(date, game).then(() => t("console-unschedule-done"))}
              onDone={reload}
            />
          )}
        />
      </section>
      <DailyForm onDone={() => setChanges(changes + 1)} />
    </>
  );
}

function Heading({ daily: { title, puzzle_id, game, par } }: { daily: ScheduledDaily }) {
  const name = <bdi>{title}</bdi>;
  return (
    <>
      {puzzle_id ? <a href={hrefOf("library", puzzle_id)}>{name}</a> : name}
      <small>{dotted(nameGameKind(game), t("library-par", { par }))}</small>
    </>
  );
}

/** Without a library puzzle, it asks for one as text. */
export function DailyForm({ puzzle, onDone }: { puzzle?: ManagedPuzzle; onDone: () => void }) {
  const [date, setDate] = useState("");
  const [title, setTitle] = useState("");
  const [text, setText] = useState("");
  const [topFirst, setTopFirst] = useState(false);
  const task = useTask();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const source = puzzle
      ? { puzzle_id: puzzle.id }
      : { text, top_first: topFirst, title: title.trim() || undefined };
    task.run(async () => {
      const { id } = await admin.schedule({ date, ...source });
      notify(t("console-schedule-done", { period: formatPeriod(id) }));
      setText("");
      setTitle("");
      onDone();
    });
  }

  return (
    <form className="card daily-form" onSubmit={submit}>
      <h2>{t("console-schedule-title")}</h2>
      <p className="muted small">
        {puzzle ? t("console-schedule-library") : t("console-schedule-text")}
      </p>
      <label className="field">
        {t("console-date")}
        <input type="date" required value={date} onChange={({ target }) => setDate(target.value)} />
      </label>
      <small>{t("console-schedule-dates")}</small>
      {!puzzle && (
        <>
          <label className="puzzle-title">
            {t("library-title")}
            <input value={title} onChange={({ target }) => setTitle(target.value)} />
          </label>
          <OwnPuzzleField
            game="tubes"
            rows={6}
            text={text}
            topFirst={topFirst}
            onText={setText}
            onTopFirst={setTopFirst}
          />
        </>
      )}
      <Problem failure={task.failure} />
      <button className="button primary" aria-disabled={task.busy}>
        {t("console-schedule")}
      </button>
    </form>
  );
}
