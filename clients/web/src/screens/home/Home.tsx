// The first screen: a race in one click, and every other way to play beneath it.

import { isSpentHeat } from "decant-client";
import type { Difficulty, GameKind } from "decant-client/protocol/server";
import { Suspense, useEffect, useState } from "react";
import { inbox } from "../../app/account";
import { api, connection, roomSession } from "../../app/client";
import { hostedRoom } from "../../app/hosting";
import { go } from "../../app/navigation";
import { useRefresh, useResource } from "../../app/resource";
import { ReturnLink } from "../../app/ReturnLink";
import { hashOf, queueRoute, quickRace } from "../../app/route";
import { shows } from "../../device/brand";
import { presentToken } from "../../device/players";
import { settings } from "../../device/settings";
import { GameChoice, useChosenGame } from "../../games/GameChoice";
import { kits } from "../../games/kits";
import { useKit } from "../../games/shelf";
import { isTaught } from "../../games/taught";
import { t } from "../../text/translate";
import { LegalLinks, Logo } from "../../ui/Brand";
import { DifficultyChoice } from "../../ui/DifficultyChoice";
import { Entry } from "../../ui/Entry";
import { Icon } from "../../ui/Icon";
import { Title } from "../../ui/Screen";
import { SeatsField } from "../../ui/SeatsField";
import { Switch } from "../../ui/Switch";
import { useField } from "../../ui/useField";
import { Rename } from "../profile/Rename";
import "./home.css";
import { Modes } from "./Modes";
import { PrivateRooms } from "./PrivateRooms";

const STATUS_EVERY_MS = 15_000;

export function Home() {
  const player = useField(connection, "player");
  const room = useField(roomSession, "room");
  const status = useResource(api.status, [], { anonymous: true });
  useRefresh(status.reload, STATUS_EVERY_MS);
  const required = useResource(api.signInOptions, presentToken() ? null : [], { anonymous: true })
    .data?.required;
  // The server's refusal brings the screen for signing in.
  useEffect(() => {
    if (required) connection.connect();
  }, [required]);
  const hosted = hostedRoom();
  const game = useChosenGame();
  const [taught, lesson] = [isTaught(game), hashOf({ name: "learn", game })];
  return (
    <main className="screen home">
      <header className="bar">
        <p className="presence">{status.data && t("online", { players: status.data.players })}</p>
        {player && <InboxLink />}
        <a className="button quiet round" href="#/profile" aria-label={t("profile")}>
          <Icon name="person" />
        </a>
        <a className="button quiet round" href="#/settings" aria-label={t("settings")}>
          <Icon name="settings" />
        </a>
      </header>

      <section className="hero">
        <Logo />
        <Title text={t("product")} />
        <p className="muted">{t("tagline", { game })}</p>
        <GameChoice bare value={game} onChange={(game) => settings.set({ game })} />
        <Suspense fallback={<div className="demonstration" />}>
          <Demonstration game={game} />
        </Suspense>
        {shows("matchmaking") && (
          <button className="button primary large" onClick={() => go(quickRace(game))}>
            <Icon name="bolt" /> {t("quick-race")}
          </button>
        )}
        <div className="muted small">
          {player ? t("you-are", { name: player.name }) : t("no-sign-up")}
          {" · "}
          <Rename className="link" />
          {!player && (
            <>
              {" · "}
              <a href="#/sign-in">{t("sign-in")}</a>
            </>
          )}
          {taught && (
            <>
              {" · "}
              <a href={lesson}>{t("how-to-play")}</a>
            </>
          )}
        </div>
      </section>

      <div className="stack">
        {room && !isSpentHeat(room) && <ReturnLink room={room} />}
        {hosted && hosted.code !== room?.code && (
          <a
            className="button return"
            href={hashOf({ name: hosted.seated ? "room" : "watch", code: hosted.code })}
          >
            {t("return-to-own-room", { code: hosted.code })}
          </a>
        )}
        {!taught && (
          <section className="card lesson">
            <p>
              <strong>{t("lesson-new")}</strong> {t("lesson-brief", { game })}
            </p>
            <a className="button" href={lesson}>
              {t("lesson-try")}
            </a>
          </section>
        )}
        <PrivateRooms game={game} />
        <Modes game={game} />
        {shows("library") && (
          <nav className="card entries" aria-label={t("library")}>
            <Entry
              to={{ name: "library" }}
              icon="grid"
              name={t("library")}
              about={t("library-about")}
            />
            <Entry
              to={{ name: "editor" }}
              icon="brush"
              name={t("editor-title")}
              about={t("editor-about")}
            />
          </nav>
        )}
        <nav className="card entries" aria-label={t("play-together")}>
          <Entry
            to={{ name: "events" }}
            icon="trophy"
            name={t("events")}
            about={t("events-about")}
          />
          <Entry
            to={{ name: "groups" }}
            icon="people"
            name={t("groups")}
            about={t("groups-about")}
          />
        </nav>
        {shows("matchmaking") && <Matchmaking game={game} />}
        <LegalLinks />
      </div>
    </main>
  );
}

function Demonstration({ game }: { game: GameKind }) {
  const kit = useKit(kits, game);
  return <kit.Demonstration />;
}

function Matchmaking({ game }: { game: GameKind }) {
  const [players, setPlayers] = useState(4);
  const [difficulty, setDifficulty] = useState<Difficulty>("medium");
  const [bots, setBots] = useState(true);
  return (
    <section className="card">
      <h2>{t("choose-race")}</h2>
      <DifficultyChoice game={game} value={difficulty} onChange={setDifficulty} />
      <SeatsField value={players} onChange={setPlayers} />
      <Switch label={t("allow-bots")} on={bots} onChange={setBots} />
      <button className="button" onClick={() => go(queueRoute(players, difficulty, bots, game))}>
        {t("find-opponents")}
      </button>
      <p className="muted small">
        {t("rated-about")} <a href={hashOf({ name: "ratings", game })}>{t("see-ratings")}</a>
      </p>
    </section>
  );
}

function InboxLink() {
  const unread = useField(inbox, "unread");
  return (
    <a
      className="button quiet round inbox-link"
      href="#/inbox"
      aria-label={t("inbox-unread", { unread })}
    >
      <Icon name="bell" />
      {unread > 0 && <span className="tag you">{unread}</span>}
    </a>
  );
}
