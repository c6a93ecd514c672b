// What is still wrong with the draft, or how hard it is, and the way on from it.

import type { PuzzleCheck } from "decant-client/protocol/api";
import type { Puzzle } from "decant-client/protocol/server";
import { type ReactNode, useEffect, useState } from "react";
import { libraryApi } from "../../app/library-client";
import { go } from "../../app/navigation";
import { type Resource, useResource } from "../../app/resource";
import { hashOf, libraryRoute } from "../../app/route";
import { dotted } from "../../text/format";
import { nameDifficulty } from "../../text/names";
import { describeError } from "../../text/refusals";
import { t } from "../../text/translate";
import { findBlocksFaults } from "./blocks/faults";
import type { Draft } from "./draft";
import { findTubesFaults } from "./tubes/faults";

/** The solver is asked only when the maker pauses. */
const PAUSE_MS = 400;

export function Verdict({ draft, children }: { draft: Draft; children: ReactNode }) {
  const { puzzle, solution } = draft;
  const faults = puzzle.game === "blocks" ? findBlocksFaults(puzzle) : findTubesFaults(puzzle);
  const check = useCheck(faults.length === 0 ? puzzle : null);
  const fault = check.data?.fault?.code;
  // One that can't be published may still be tried, to see why.
  const playable = faults.length === 0 && fault !== "malformed" && fault !== "already_solved";
  const next = solution && !fault ? "publish" : "solve";
  return (
    <footer className="dock">
      <p className="verdict" role="status">
        {faults.length > 0 ? (
          <>
            {faults[0]}
            {faults.length > 1 && (
              <small>{t("editor-more-faults", { faults: faults.length - 1 })}</small>
            )}
          </>
        ) : (
          <Finding check={check} />
        )}
      </p>
      <div className="actions">
        {children}
        <button
          className={playable && !fault ? "button primary" : "button"}
          aria-disabled={!playable}
          onClick={() => playable && go({ name: "editor", id: next })}
        >
          {next === "publish" ? t("editor-go-on") : t("editor-solve")}
        </button>
      </div>
    </footer>
  );
}

/** It has no data while the puzzle is changing, so that no verdict is shown on another puzzle. */
function useCheck(puzzle: Puzzle | null): Resource<PuzzleCheck> {
  const [settled, setSettled] = useState(puzzle);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(puzzle), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [puzzle]);
  return useResource(libraryApi.check, puzzle && puzzle === settled ? [{ puzzle }] : null);
}

function Finding({ check: { data, failure, reload } }: { check: Resource<PuzzleCheck> }) {
  if (failure) {
    return (
      <span>
        {describeError(failure)}{" "}
        <button className="link" onClick={reload}>
          {t("try-again")}
        </button>
      </span>
    );
  }
  if (!data) return <span className="muted">{t("editor-checking")}</span>;
  if (data.fault) return <Fault check={data} />;
  if (typeof data.par !== "number") return t("editor-too-deep");
  const difficulty = data.difficulty && nameDifficulty(data.difficulty).name;
  return (
    <strong className="good">{dotted(t("editor-solvable", { par: data.par }), difficulty)}</strong>
  );
}

export function Fault({ check: { fault, duplicate_of } }: { check: PuzzleCheck }) {
  if (!fault) return null;
  const text =
    fault.code === "malformed"
      ? describeError({ ...fault, code: "invalid_puzzle" })
      : t("editor-fault", { fault: fault.code });
  return (
    <span className="problem">
      {text}{" "}
      {duplicate_of && <a href={hashOf(libraryRoute(duplicate_of))}>{t("editor-see-original")}</a>}
    </span>
  );
}
