// The door of a private server. Whatever the player was on their way to follows by itself.

import { type SyntheticEvent, useState } from "react";
import { session } from "../../app/navigation";
import { useField } from "../../store";
import { Message } from "../../ui/Screen";
import { sentence } from "../../words/format";

export function Password() {
  const [password, setPassword] = useState("");
  const barred = useField(session, "barred");

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    session.admit(password);
  }

  return (
    <Message title="This server is private">
      <p>Ask whoever invited you for its password. This browser will need it only once.</p>
      <form className="card" onSubmit={submit}>
        <input
          type="password"
          aria-label="Password"
          placeholder="Password"
          autoComplete="current-password"
          required
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
        {barred && (
          <p className="problem" role="alert">
            {sentence(barred)}
          </p>
        )}
        <button className="button primary">Enter</button>
      </form>
    </Message>
  );
}
