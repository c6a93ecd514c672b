// Chooses among the screens of events.

import { lazy } from "react";
import type { SectionRoute } from "../../app/route";
import { withText } from "../../text/load";
import { ByCode } from "./ByCode";
import "./event.css";
import { EventPage } from "./EventPage";
import { OwnEvents } from "./OwnEvents";

const NewEvent = lazy(() => withText(import("./form/NewEvent")));
const Projector = lazy(() => withText(import("../projector/Projector")));

export default function Events({ route: { name, id, part } }: { route: SectionRoute }) {
  if (!id) return <OwnEvents />;
  if (name !== "events") return <ByCode code={id} orRoom={name === "code"} />;
  if (id === "new") return <NewEvent group={part} />;
  return part === "projector" ? <Projector id={id} /> : <EventPage id={id} />;
}
