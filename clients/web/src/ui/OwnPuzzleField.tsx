// Where a host or an organiser pastes puzzles of their own.

import type { GameKind } from "decant-client/protocol/server";
import { t } from "../text/translate";
import { Switch } from "./Switch";

const EXAMPLES: Record<GameKind, string> = {
  // The server reads colours by their English names, or by any others.
  tubes: "red blue red\nblue red blue\n-",
  blocks: '{"game":"blocks",\n"grid":["11.","...","..."],\n"pieces":[{"shape":["x"],"color":0}]}',
};

interface Props {
  /** Only for the example: the text says which game it is of. */
  game: GameKind;
  about?: string;
  rows: number;
  text: string;
  topFirst: boolean;
  onText: (text: string) => void;
  onTopFirst: (topFirst: boolean) => void;
}

export function OwnPuzzleField({ game, about, rows, text, topFirst, onText, onTopFirst }: Props) {
  return (
    <>
      <label className="muted small">
        {t("own-puzzle-form", { game })} {about}
        <textarea
          rows={rows}
          spellCheck={false}
          placeholder={EXAMPLES[game]}
          value={text}
          onChange={({ target }) => onText(target.value)}
        />
      </label>
      {game === "tubes" && (
        <Switch label={t("own-puzzle-top-first")} on={topFirst} onChange={onTopFirst} />
      )}
    </>
  );
}
