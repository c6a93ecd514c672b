// The standings in large type. Rows slide to their new places, and a long table turns its pages.

import type { LiveEvent } from "decant-client";
import type { EventStanding, EventView } from "decant-client/protocol/api";
import { type CSSProperties, useEffect, useLayoutEffect, useRef, useState } from "react";
import { settings } from "../../device/settings";
import { describeReached, hasPoints } from "../../text/events";
import { formatCount } from "../../text/format";
import { tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Name } from "../../ui/Name";
import { Place } from "../results/Ranking";

const ROWS = 10;
/** Before the start there are only names, and a class should all be in sight. */
const DENSE_ROWS = 15;
/** A short table keeps rows of the height that this many would have. */
const FEWEST_ROWS = 7;
const MOST_PAGES = 10;
const PAGE_MS = 7000;
const SLIDE_MS = 1200;

interface Props {
  event: LiveEvent;
  rows: EventStanding[];
  view: EventView | null;
  /** What stands beside it. In `table` it has the screen to itself. */
  scene: "open" | "boards" | "table" | "bracket" | "finished";
}

export function Ladder({ event, rows, view, scene }: Props) {
  const open = scene === "open";
  const dense = open && rows.length > 2 * ROWS;
  const depth = dense ? DENSE_ROWS : ROWS;
  const widest = scene === "table" || dense ? 3 : open ? 2 : 1;
  const columns = Math.max(1, Math.min(widest, Math.ceil(rows.length / depth)));
  const size = columns * depth;
  const pages = Math.min(MOST_PAGES, Math.ceil(rows.length / size));
  const page = usePage(scene === "boards" ? 1 : pages, scene);
  // A newcomer looks for their own name, so before the start the latest come first.
  const shown = open ? rows.slice(-size).reverse() : rows.slice(page * size, (page + 1) * size);
  const tags = tagNamesakes(rows);
  const climbs = useClimbs(rows);
  const list = useSlide();
  const height = Math.max(FEWEST_ROWS, Math.ceil(Math.min(size, rows.length) / columns));
  return (
    <ol
      ref={list}
      className="ladder"
      data-dense={dense}
      aria-label={open ? t("entrants") : t("standings")}
      style={{ "--columns": columns, "--rows": height } as CSSProperties}
    >
      {shown.map((row) => {
        const climb = climbs.get(row.id) ?? 0;
        return (
          <li key={row.id} data-id={row.id}>
            {!open && <Place place={row.rank} shared={false} />}
            <Name name={row.name} tag={tags.get(row.id)} />
            {climb !== 0 && event.phase === "running" && (
              <span
                className={climb > 0 ? "climb good" : "climb muted"}
                role="img"
                aria-label={
                  climb > 0 ? t("rank-up", { places: climb }) : t("rank-down", { places: -climb })
                }
              >
                {climb > 0 ? "▲" : "▼"}
                {Math.abs(climb)}
              </span>
            )}
            {!open && (
              <strong>
                {hasPoints(event.stages) && row.reached === 0 ? (
                  formatCount(row.points)
                ) : (
                  <small>{describeReached(row, view)}</small>
                )}
              </strong>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** It begins again at the top in each scene. */
function usePage(pages: number, scene: string): number {
  const [turned, setTurned] = useState({ scene, turns: 0 });
  if (turned.scene !== scene) setTurned({ scene, turns: 0 });
  useEffect(() => {
    if (pages < 2) return;
    const timer = setTimeout(() => setTurned({ ...turned, turns: turned.turns + 1 }), PAGE_MS);
    return () => clearTimeout(timer);
  }, [pages, turned]);
  return pages < 2 ? 0 : turned.turns % pages;
}

/** How many places each has gained since the scores last changed. */
function useClimbs(rows: EventStanding[]): Map<string, number> {
  const scores = rows.reduce(
    (sum, { points, races, reached }) => sum + points + races + reached,
    0,
  );
  const [seen, setSeen] = useState({ scores, rows, climbs: new Map<string, number>() });
  if (seen.scores !== scores) {
    // The order before the first round is only that of entering.
    const before = new Map(seen.scores > 0 ? seen.rows.map(({ id, rank }) => [id, rank]) : []);
    const climbs = new Map(rows.map(({ id, rank }) => [id, (before.get(id) ?? rank) - rank]));
    setSeen({ scores, rows, climbs });
  }
  return seen.climbs;
}

/** Slides each row of a list from where it last stood. */
function useSlide() {
  const list = useRef<HTMLOListElement>(null);
  const places = useRef(new Map<string | undefined, [number, number]>());
  useLayoutEffect(() => {
    const calm = settings.state.calm || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = places.current;
    places.current = new Map();
    for (const row of list.current?.querySelectorAll("li") ?? []) {
      const [x, y] = [row.offsetLeft, row.offsetTop];
      const [fromX, fromY] = before.get(row.dataset.id) ?? [x, y];
      places.current.set(row.dataset.id, [x, y]);
      if (calm || (fromX === x && fromY === y)) continue;
      row.animate(
        { translate: [`${fromX - x}px ${fromY - y}px`, "0 0"] },
        { duration: SLIDE_MS, easing: "ease-in-out", composite: "add" },
      );
    }
  });
  return list;
}
