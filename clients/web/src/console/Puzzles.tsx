// The library's puzzles, those that need the operator first.

import type { ManagedPuzzle } from "decant-client/protocol/admin";
import { useState } from "react";
import { Picture } from "../screens/library/Picture";
import { dotted, formatMoment, formatPeriod } from "../text/format";
import { describeHardness, describeReception } from "../text/library";
import { t } from "../text/translate";
import { Choice } from "../ui/Choice";
import { Title } from "../ui/Screen";
import { Action } from "./Action";
import { admin } from "./api";
import { List } from "./List";
import { PlayerLink } from "./PlayerLink";
import { Moderation } from "./PuzzleActions";
import { hrefOf } from "./route";
import { Search } from "./Search";

const STATES = ["reported", "pending", "hidden", "all"] as const;
type State = (typeof STATES)[number];

/** So that coming back from a puzzle finds the same list. */
let lastState: State = "reported";

function rememberState(state: State): void {
  lastState = state;
}

export function Puzzles() {
  const [state, setState] = useState(lastState);
  const [search, setSearch] = useState<string>();
  const title = t("console-section", { section: "library" });

  function choose(state: State): void {
    rememberState(state);
    setState(state);
  }

  return (
    <>
      <Title text={title} />
      <section className="card">
        <Choice
          bare
          label={t("console-state")}
          options={STATES}
          naming={(state) => ({ name: t("console-puzzles-state", { state }) })}
          value={state}
          onChange={choose}
        />
        <Search label={t("library-search-for")} onSearch={setSearch} />
        <List
          label={title}
          empty={search ? t("library-no-match") : t("console-puzzles-empty", { state })}
          read={admin.puzzles}
          filter={{ search, state: state === "all" ? undefined : state }}
          keyOf={({ id }) => id}
          columns={[
            [t("library-puzzle"), ({ puzzle }) => <Picture puzzle={puzzle} />],
            [t("library-title"), (entry) => <Heading entry={entry} />],
            [t("console-creator"), ({ creator }) => <PlayerLink {...creator} />],
            [t("console-state"), describePuzzleState],
            [t("console-made"), ({ created_ms }) => formatMoment(created_ms)],
          ]}
          actions={(entry, reload) => <Moderation entry={entry} onDone={reload} />}
        />
      </section>
      <section className="card">
        <div className="summary">
          <p className="muted small">{t("console-feature-about")}</p>
          <Action
            label={t("console-feature-none")}
            act={() => admin.feature(null).then(() => t("console-feature-none-done"))}
          />
        </div>
      </section>
    </>
  );
}

function Heading({ entry }: { entry: ManagedPuzzle }) {
  return (
    <>
      <a href={hrefOf("library", entry.id)}>
        <bdi>{entry.title}</bdi>
      </a>
      <small>{dotted(describeHardness(entry), describeReception(entry))}</small>
    </>
  );
}

export function describePuzzleState(entry: ManagedPuzzle): string {
  const { state, visibility, reports, featured, daily } = entry;
  return dotted(
    t("library-state", { state }),
    state === "scheduled" && daily && formatPeriod(daily),
    visibility !== "public" && t("library-visibility", { visibility }),
    featured && t("library-featured-in", { period: formatPeriod(featured) }),
    reports > 0 && t("console-open-reports", { reports }),
  );
}
