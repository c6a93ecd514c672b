// The way back to the room that the player is still in.

import { isAtStake, type Room } from "decant-client";
import { t } from "../text/translate";
import { isHosting } from "./client";
import { routeOfRoom } from "./navigation";
import { hashOf } from "./route";

export function ReturnLink({ room }: { room: Room }) {
  return (
    <a className="button return" href={hashOf(routeOfRoom(room))}>
      {label(room)}
    </a>
  );
}

function label(room: Room): string {
  if (isAtStake(room)) {
    return room.level ? t("return-to-level", { level: room.level }) : t("return-to-game");
  }
  if (isHosting(room)) return t("return-to-own-room", { code: room.code ?? "" });
  return room.phase === "finished" ? t("return-to-last") : t("return-to-room");
}
