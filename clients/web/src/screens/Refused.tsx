// Why the server wouldn't let the player in, and what to do instead.

import type { ReactNode } from "react";
import { go } from "../app/navigation";
import { type Route, wishOf } from "../app/route";
import type { ErrorMessage } from "../protocol/server";
import { Message } from "../ui/Screen";
import { sentence } from "../words/format";

interface Props {
  refusal: ErrorMessage;
  route: Route;
  children?: ReactNode;
}

export function Refused({ refusal, route, children }: Props) {
  return (
    <Message title="That didn't work">
      <p>{sentence(refusal.message)}</p>
      {refusal.code === "room_not_found" && <p>Check the code, or ask for a new invitation.</p>}
      <div className="actions">
        {children}
        {wishOf(route) && (
          <button className="button" onClick={() => go(route)}>
            Try again
          </button>
        )}
        <a className="button" href="#/">
          Home
        </a>
      </div>
    </Message>
  );
}
