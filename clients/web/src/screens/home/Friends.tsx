// Making a private room, and joining one by its code.

import { type SyntheticEvent, useState } from "react";
import { begin, go } from "../../app/navigation";
import { findCode } from "../../net/code";

/** The host can start with fewer, or add more. */
const SEATS = 4;

function create(spectate: boolean): void {
  begin({ type: "create_room", settings: { players: SEATS }, spectate });
}

export function Friends() {
  const [text, setText] = useState("");
  const [wrong, setWrong] = useState(false);

  function join(event: SyntheticEvent): void {
    event.preventDefault();
    const code = findCode(text);
    if (code) go({ name: text.includes("#/watch/") ? "watch" : "room", code });
    else setWrong(true);
  }

  return (
    <section className="card">
      <h2>Race your friends</h2>
      <div className="actions">
        <button className="button" onClick={() => create(false)}>
          Create a room
        </button>
        <button className="button" onClick={() => create(true)}>
          Host and watch
        </button>
      </div>
      <form className="row" onSubmit={join}>
        <input
          aria-label="Room code or link"
          placeholder="Room code or link"
          aria-invalid={wrong}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setWrong(false);
          }}
        />
        <button className="button">Join</button>
      </form>
      {wrong && (
        <p className="problem" role="alert">
          That is not a room code. A code has six letters and digits, like K7MX3D.
        </p>
      )}
    </section>
  );
}
