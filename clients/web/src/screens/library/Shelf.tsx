// A list of puzzles with their pictures: its search, its order, its filters and its pages.

import type { PuzzleQuery } from "decant-client";
import type { PuzzleEntry } from "decant-client/protocol/api";
import { useEffect, useRef, useState } from "react";
import { hashOf, libraryRoute } from "../../app/route";
import { describeHardness, describeReception, nameStanding } from "../../text/library";
import { t } from "../../text/translate";
import { Loaded } from "../../ui/Loaded";
import { CursorPager } from "../../ui/Pager";
import { type Filter, Filters, isNarrowed } from "./Filters";
import { Picture } from "./Picture";
import { useOpenResource } from "./reading";

/** It fills rows of two, three and four. */
const PAGE_SIZE = 12;

interface Place {
  filter: Filter;
  /** The `next` of each page before this one. */
  cursors: string[];
}

/** Where the player was on each screen, so that Back from a puzzle finds the same page. */
const places = new Map<string, Place>();

interface Props {
  read: (query: PuzzleQuery) => Promise<{ items: PuzzleEntry[]; next?: string | null }>;
  /** What the screen itself is about, such as one creator. */
  scope?: PuzzleQuery;
  /** What to say if there are none at all. */
  empty: string;
}

export function Shelf({ read, scope, empty }: Props) {
  const [address] = useState(location.hash);
  const [place, setPlace] = useState<Place>(places.get(address) ?? { filter: {}, cursors: [] });
  useEffect(() => void places.set(address, place), [address, place]);
  const { filter, cursors } = place;
  const page = useOpenResource(read, [
    { ...filter, ...scope, after: cursors.at(-1), limit: PAGE_SIZE },
  ]);
  const next = page.data?.next ?? null;
  const results = useRef<HTMLDivElement>(null);

  function turn(cursors: string[]): void {
    setPlace({ filter, cursors });
    results.current?.focus({ preventScroll: true });
    results.current?.scrollIntoView({ block: "start" });
  }

  const none = isNarrowed(filter) || cursors.length > 0 ? t("library-no-match") : empty;
  return (
    <>
      <Filters value={filter} onChange={(filter) => setPlace({ filter, cursors: [] })} />
      <div ref={results} className="stack shelf-page" tabIndex={-1}>
        <Loaded of={page}>
          {({ items }) =>
            items.length > 0 ? (
              <ul className="shelf" aria-label={t("library-puzzles")}>
                {items.map((entry) => (
                  <li key={entry.id}>
                    <PuzzleCard entry={entry} />
                  </li>
                ))}
              </ul>
            ) : (
              <p className="placeholder">{next === null ? none : t("library-none-yet")}</p>
            )
          }
        </Loaded>
      </div>
      <p className="unseen" role="status">
        {page.data && t("library-found", { puzzles: page.data.items.length })}
      </p>
      <CursorPager cursors={cursors} next={next} onChange={turn} />
    </>
  );
}

export function PuzzleCard({ entry, featured }: { entry: PuzzleEntry; featured?: boolean }) {
  const { id, title, creator, puzzle, you } = entry;
  const solved = you?.solved && !you.author ? t("library-solved") : null;
  const tag = featured ? t("library-featured") : (nameStanding(entry) ?? solved);
  return (
    <a className="card puzzle-card" href={hashOf(libraryRoute(id))} data-featured={featured}>
      <Picture puzzle={puzzle} />
      <div>
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <small>{t("library-by", { name: creator.name })}</small>
        <small>{describeHardness(entry)}</small>
        <small>{describeReception(entry)}</small>
        {tag && <span className={featured ? "tag you" : "tag"}>{tag}</span>}
      </div>
    </a>
  );
}
