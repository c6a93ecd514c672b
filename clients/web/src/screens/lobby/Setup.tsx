// The host's choice of what to play.

import { type SyntheticEvent, useState } from "react";
import { session } from "../../app/navigation";
import type { Room } from "../../net/room";
import type { Settings } from "../../protocol/client";
import { Choice } from "../../ui/Choice";
import { SeatsField } from "../../ui/SeatsField";
import { DIFFICULTIES, isKeyOf, VARIATIONS } from "../../words/names";
import { EXAMPLE, readPuzzle } from "./pasted";

/** Several times the longest puzzle, and far below what the server takes in one message. */
const LONGEST_TEXT = 8000;

function change(settings: Settings): void {
  session.request({ type: "change_settings", settings });
}

export function Setup({ room }: { room: Room }) {
  const { settings } = room;
  const { players, difficulty, variation } = settings;
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const own = difficulty === null;

  // Settings are replaced whole, and the server never sends a puzzle back before its race.
  function sendPuzzle(players: number): void {
    const puzzle = text ? readPuzzle(text) : "Paste your puzzle here first.";
    setProblem(typeof puzzle === "string" ? puzzle : null);
    if (typeof puzzle !== "string") change({ players, puzzle });
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    sendPuzzle(players);
  }

  return (
    <>
      <SeatsField
        value={players}
        taken={room.players.length}
        onChange={(players) => (own ? sendPuzzle(players) : change({ ...settings, players }))}
      />
      <Choice
        label="Difficulty"
        options={DIFFICULTIES}
        value={difficulty}
        onChange={(difficulty) => change({ ...settings, difficulty })}
      />
      <label className="field">
        Variation
        <select
          value={variation ?? ""}
          onChange={({ target: { value } }) => {
            if (isKeyOf(VARIATIONS, value)) change({ ...settings, variation: value });
          }}
        >
          {own && <option value="">Your own</option>}
          {Object.entries(VARIATIONS).map(([key, { name }]) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <p className={own ? "good" : "muted small"} role="status">
        {own && "Your puzzle is solvable, and will be raced."}
        {isKeyOf(VARIATIONS, variation) && VARIATIONS[variation].about}
      </p>
      <details open={own}>
        <summary>Bring your own puzzle</summary>
        <form className="stack" onSubmit={submit}>
          <label className="muted small">
            A tube a line, from bottom to top, with “-” for an empty one. JSON works too.
            <textarea
              rows={4}
              spellCheck={false}
              maxLength={LONGEST_TEXT}
              placeholder={EXAMPLE}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          </label>
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          <button className="button">Use this puzzle</button>
        </form>
      </details>
    </>
  );
}
