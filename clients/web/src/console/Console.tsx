// The operator's console. It stands in for the whole game, and so opens no socket and makes no guest.

import type { ReactElement } from "react";
import { Banners } from "../app/Banners";
import { t } from "../text/translate";
import { useField } from "../ui/useField";
import { access, lock } from "./access";
import { Announcement } from "./Announcement";
import "./console.css";
import { Dailies } from "./Dailies";
import { EventPage, Events } from "./Events";
import { Gate } from "./Gate";
import { Held } from "./Held";
import { Log } from "./Log";
import { Nodes } from "./Nodes";
import { PlayerPage } from "./PlayerPage";
import { Players } from "./Players";
import { PuzzlePage } from "./PuzzlePage";
import { Puzzles } from "./Puzzles";
import { ReplayPage } from "./ReplayPage";
import { RoomPage, Rooms } from "./Rooms";
import { type Address, hrefOf, SECTIONS, useAddress } from "./route";
import { Webhooks } from "./Webhooks";

export default function Console() {
  const token = useField(access, "token");
  return (
    <>
      {token === null ? <Gate /> : <Shell />}
      <Banners />
    </>
  );
}

function Shell() {
  const address = useAddress();
  const byClaim = useField(access, "byClaim");
  return (
    <div className="console">
      <header>
        <strong>{t("console-title")}</strong>
        <nav aria-label={t("console-title")}>
          {SECTIONS.map((section) => (
            <a
              key={section}
              href={hrefOf(section)}
              aria-current={section === address.section ? "page" : undefined}
            >
              {t("console-section", { section })}
            </a>
          ))}
        </nav>
        <div>
          <a className="button quiet" href="#/">
            {t("console-to-game")}
          </a>
          {!byClaim && (
            <button className="button quiet" onClick={() => lock(null)}>
              {t("console-lock")}
            </button>
          )}
        </div>
      </header>
      <main key={hrefOf(address.section, address.id)}>{screenAt(address)}</main>
    </div>
  );
}

function screenAt({ section, id, seat }: Address): ReactElement {
  switch (section) {
    case "nodes":
      return <Nodes />;
    case "rooms":
      return id ? <RoomPage id={id} /> : <Rooms />;
    case "events":
      return id ? <EventPage id={id} /> : <Events />;
    case "players":
      return id ? <PlayerPage id={id} /> : <Players />;
    case "held":
    case "replays":
      return id ? <ReplayPage id={id} seat={seat} held={section === "held"} /> : <Held />;
    case "library":
      return id ? <PuzzlePage id={id} /> : <Puzzles />;
    case "dailies":
      return <Dailies />;
    case "announcement":
      return <Announcement />;
    case "webhooks":
      return <Webhooks />;
    case "log":
      return <Log />;
  }
}
