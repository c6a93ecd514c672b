// All that an operator can see of one library puzzle, and do with it.

import type { ManagedPuzzle } from "decant-client/protocol/admin";
import { Picture } from "../screens/library/Picture";
import { dotted, formatMoment, formatPeriod } from "../text/format";
import { describeHardness, describeReception } from "../text/library";
import { t } from "../text/translate";
import { Title } from "../ui/Screen";
import { Action } from "./Action";
import { admin } from "./api";
import { DailyForm } from "./Dailies";
import { Details } from "./Details";
import { List } from "./List";
import { Live, useLive } from "./Live";
import { PlayerLink } from "./PlayerLink";
import { Moderation } from "./PuzzleActions";
import { describePuzzleState } from "./Puzzles";

export function PuzzlePage({ id }: { id: string }) {
  const page = useLive(admin.puzzle, [id]);
  return (
    <>
      <Title text={page.data?.title ?? t("library-puzzle")} />
      <Live of={page}>
        {(entry) => (
          <>
            <Summary entry={entry} onChange={page.reload} />
            <Reports key={entry.reports} id={id} />
            {entry.state === "published" && <DailyForm puzzle={entry} onDone={page.reload} />}
          </>
        )}
      </Live>
    </>
  );
}

function Summary({ entry, onChange }: { entry: ManagedPuzzle; onChange: () => void }) {
  const { id, title, puzzle, creator, state, visibility } = entry;
  async function feature(): Promise<string> {
    const { week } = await admin.feature(id);
    return t("console-feature-done", { title, period: formatPeriod(week) });
  }
  return (
    <section className="card">
      <Picture puzzle={puzzle} />
      <Details
        details={[
          [t("console-state"), describePuzzleState(entry)],
          [t("console-reason"), entry.hidden_reason],
          [t("console-creator"), <PlayerLink {...creator} />],
          [t("console-details"), dotted(describeHardness(entry), describeReception(entry))],
          [t("console-id"), <code>{id}</code>],
          [t("console-made"), formatMoment(entry.created_ms)],
        ]}
      />
      <div className="row-actions">
        <Moderation entry={entry} onDone={onChange} />
        {state === "published" && visibility === "public" && (
          <Action label={t("console-feature")} act={feature} onDone={onChange} />
        )}
      </div>
    </section>
  );
}

function Reports({ id }: { id: string }) {
  return (
    <section className="card">
      <h2>{t("console-reports")}</h2>
      <List
        label={t("console-reports")}
        empty={t("console-none")}
        read={(_, after) => admin.reports(id, after)}
        keyOf={({ player }) => player.id}
        columns={[
          [t("console-player"), ({ player }) => <PlayerLink {...player} />],
          [t("console-reason"), ({ reason }) => <bdi>{reason}</bdi>],
          [
            t("console-state"),
            ({ open }) => (open ? t("console-report-open") : t("console-report-closed")),
          ],
          [t("console-when"), ({ at_ms }) => formatMoment(at_ms)],
        ]}
      />
    </section>
  );
}
