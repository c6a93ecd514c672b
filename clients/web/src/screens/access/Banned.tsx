// What a banned player sees. Their data is still theirs to take or delete.

import { session } from "../../app/navigation";
import { useField } from "../../store";
import { Message } from "../../ui/Screen";
import { sentence } from "../../words/format";
import { Keeping } from "../profile/Keeping";

export default function Banned() {
  const barred = useField(session, "barred");
  return (
    <Message title="You are banned from this server">
      {barred && <p role="alert">{sentence(barred)}</p>}
      <p>If that is a mistake, tell whoever runs it.</p>
      <button className="button primary" onClick={() => session.admit()}>
        Check again
      </button>
      <Keeping />
    </Message>
  );
}
