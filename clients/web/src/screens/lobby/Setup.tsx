// The host's choice of what to play.

import type { Room } from "decant-client";
import type { Difficulty, GameKind, Variation } from "decant-client/protocol/server";
import { type SyntheticEvent, useEffect, useRef, useState } from "react";
import { roomSession } from "../../app/client";
import { reopenLobby } from "../../app/hosting";
import { useTask } from "../../app/resource";
import { shows } from "../../device/brand";
import { GameChoice } from "../../games/GameChoice";
import {
  describeSettings,
  hasVariations,
  isOneOf,
  nameVariation,
  VARIATIONS,
} from "../../text/names";
import { t } from "../../text/translate";
import { DifficultyChoice } from "../../ui/DifficultyChoice";
import { OwnPuzzleField } from "../../ui/OwnPuzzleField";
import { SeatsField } from "../../ui/SeatsField";
import { PuzzleName } from "../library/PuzzleName";
import type { OwnPuzzleDraft } from "./useOwnPuzzle";

export function Setup({ room, ownPuzzle }: { room: Room; ownPuzzle: OwnPuzzleDraft }) {
  const { game = "tubes", players, difficulty, variation, own_puzzle: own } = room.settings;
  const published = room.settings.puzzle_id;

  function deal(change: { game?: GameKind; difficulty?: Difficulty; variation?: Variation }): void {
    ownPuzzle.setAside();
    roomSession.request({
      type: "change_settings",
      settings: { game, players, difficulty, variation, ...change },
    });
  }

  return (
    <>
      <SeatsField value={players} taken={room.players.length} onChange={reopenLobby} />
      <GameChoice value={game} onChange={(game) => deal({ game, variation: "classic" })} />
      <DifficultyChoice
        game={game}
        value={difficulty}
        onChange={(difficulty) => deal({ difficulty })}
      />
      {hasVariations(game) && (
        <label className="field">
          {t("variation")}
          <select
            value={variation ?? ""}
            onChange={({ target: { value } }) => {
              if (isOneOf(VARIATIONS, value)) deal({ variation: value });
            }}
          >
            {own && (
              <option value="">{published ? t("library-game-name") : t("variation-own")}</option>
            )}
            {VARIATIONS.map((key) => (
              <option key={key} value={key}>
                {nameVariation(key).name}
              </option>
            ))}
          </select>
        </label>
      )}
      <p className="muted small" role="status">
        {published ? (
          <PuzzleName id={published} />
        ) : variation && hasVariations(game) ? (
          nameVariation(variation).about
        ) : (
          describeSettings(room.settings)
        )}
      </p>
      {shows("library") && (
        <a className="button" href="#/library">
          {t("library-choose")}
        </a>
      )}
      <OwnPuzzleForm game={game} draft={ownPuzzle} inUse={Boolean(own) && !published} />
    </>
  );
}

function OwnPuzzleForm({
  game,
  draft,
  inUse,
}: {
  game: GameKind;
  draft: OwnPuzzleDraft;
  inUse: boolean;
}) {
  const { text, topFirst, stage, problem, edit, send } = draft;
  const [open, setOpen] = useState(inUse || stage === "edited");
  const task = useTask();
  const alert = useRef<HTMLParagraphElement>(null);
  // Start now may have been pressed far from here.
  useEffect(() => {
    alert.current?.scrollIntoView({ block: "center" });
  }, [problem]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    task.run(send);
  }

  return (
    <details
      open={open || problem !== null}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{t("own-puzzle")}</summary>
      <form className="stack" onSubmit={submit}>
        <OwnPuzzleField
          game={game}
          rows={4}
          text={text}
          topFirst={topFirst}
          onText={(text) => edit({ text })}
          onTopFirst={(topFirst) => edit({ topFirst })}
        />
        {problem && (
          <p ref={alert} className="problem" role="alert">
            {problem}
          </p>
        )}
        {!problem && stage === "accepted" && inUse && (
          <p className="good" role="status">
            {t("own-puzzle-accepted")}
          </p>
        )}
        {!problem && stage === "edited" && <p className="muted small">{t("own-puzzle-edited")}</p>}
        <button className="button" aria-disabled={task.busy}>
          {t("own-puzzle-use")}
        </button>
      </form>
    </details>
  );
}
