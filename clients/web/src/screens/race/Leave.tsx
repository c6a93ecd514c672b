// The way out of a game, which asks first if there is something to lose.

import { useState } from "react";
import { quit, session } from "../../app/navigation";
import { isAtStake, isSolo, type Room } from "../../net/room";
import { binds } from "../../net/wish";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";

const RACE = { title: "Leave this race?", no: "Keep racing", yes: "Forfeit" };
const SOLO = { title: "Leave this puzzle?", no: "Keep playing", yes: "Give up" };

export function Leave({ room }: { room: Room }) {
  const [asking, setAsking] = useState(false);
  function leave(): void {
    if (binds(room) || (isAtStake(room) && session.state.play?.lastSeq)) setAsking(true);
    else quit();
  }
  return (
    <>
      <button className="button quiet round" aria-label="Leave" onClick={leave}>
        <Icon name="close" />
      </button>
      {asking && (
        <Confirm {...(isSolo(room) ? SOLO : RACE)} onNo={() => setAsking(false)} onYes={quit}>
          {isSolo(room) ? "You can start it again from the beginning." : "You will be placed last."}
        </Confirm>
      )}
    </>
  );
}
