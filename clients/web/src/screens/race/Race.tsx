// A race: the player's board among the others', or for a spectator, everyone's.

import { hasFreeSeat, type Play, type Room } from "decant-client";
import type { Puzzle } from "decant-client/protocol/server";
import { lazy, memo, Suspense, useDeferredValue, useEffect, useEffectEvent, useRef } from "react";
import { isHosting, playSession, roomSession } from "../../app/client";
import { libraryPuzzleOf } from "../../app/navigation";
import { giveFeedback } from "../../device/feedback";
import { settings } from "../../device/settings";
import type { GameKit } from "../../games/kit";
import { kits } from "../../games/kits";
import { placeRacers, type Racer } from "../../games/places";
import { useKit } from "../../games/shelf";
import { noteTaught } from "../../games/taught";
import { ordinal } from "../../text/format";
import { withText } from "../../text/load";
import { nameGame } from "../../text/names";
import { tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { announce } from "../../ui/Announcer";
import { Icon } from "../../ui/Icon";
import { Title } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { HostButton } from "../host/HostButton";
import { Clock } from "./Clock";
import { Finish } from "./Finish";
import { Leave } from "./Leave";
import "./race.css";
import { Progress, Rivals } from "./Rivals";

const ChallengeTools = lazy(() => withText(import("../challenge/Tools")));
const PowerUps = lazy(() => withText(import("../campaign/PowerUps")));
const LibraryTools = lazy(() => withText(import("../library/RunTools")));

interface Props {
  room: Room;
  puzzle: Puzzle;
}

export function Race(props: Props) {
  // A tap's first frame is the board's alone. Counts and places follow in the next.
  const play = useDeferredValue(useField(playSession, "play"));
  return <SteadyTrack {...props} play={play?.race === props.room.race ? play : null} />;
}

// An acknowledgement makes a new play, but changes nothing that is shown.
const SteadyTrack = memo(
  Track,
  (a, b) => a.room === b.room && a.puzzle === b.puzzle && a.play?.game === b.play?.game,
);

function Track({ room, puzzle, play }: Props & { play: Play | null }) {
  const kit = useKit(kits, puzzle.game);
  const players = room.players.map((player) =>
    play && player.seat === room.seat
      ? {
          ...player,
          ...kit.boardOf(play.game),
          moves: play.moves,
          moved: player.moved === true || play.lastSeq > 0,
        }
      : player,
  );
  const racers = placeRacers(kit, puzzle, players);
  const me = racers.find(({ player }) => player.seat === room.seat);
  const rivals = racers.filter((racer) => racer !== me);
  const tags = tagNamesakes(room.players);
  useCommentary(room);

  const crowd = rivals.length > 8 ? "many" : rivals.length > 3 ? "some" : "few";
  const challenge = room.kind === "challenge" ? room.challenge : null;
  const published = libraryPuzzleOf(room);
  const title = challenge || room.level || published ? nameGame(room) : null;
  return (
    <main className="race" data-crowd={title ? "alone" : me ? crowd : "watching"}>
      <Title text={title ?? (me ? t("race") : t("watching-race"))} className="unseen" />
      <header className="bar">
        <Leave room={room} />
        {challenge ? (
          <Stat value={t("challenge-short", { kind: challenge.kind })} label={t("challenge")} />
        ) : room.level ? (
          <Stat value={room.level} label={t("level")} />
        ) : published ? (
          <Stat value={t("library-short")} label={t("library-puzzle")} />
        ) : me ? (
          <Stat
            value={me.place === null ? "–" : ordinal(me.place)}
            label={t("of-racers", { racers: racers.length })}
          />
        ) : (
          <Stat value={room.code ?? "–"} label={t("room")} />
        )}
        <Clock room={room} />
        {play ? (
          <Stat
            value={play.moves}
            label={puzzle.par ? t("moves-and-par", { par: puzzle.par }) : t("moves-label")}
          />
        ) : (
          <Stat value={puzzle.par ?? "–"} label={t("par")} />
        )}
        {isHosting(room) && <HostButton room={room} />}
        <Mute />
      </header>
      {!me && !isHosting(room) && <SeatOffer room={room} />}
      {play && me && <OwnSide kit={kit} room={room} play={play} me={me} />}
      {rivals.length > 0 && <Rivals kit={kit} puzzle={puzzle} racers={rivals} tags={tags} />}
      {title && (
        <div className="tools">
          <Suspense>
            {challenge ? (
              <ChallengeTools challenge={challenge} />
            ) : published ? (
              <LibraryTools id={published} />
            ) : (
              <PowerUps />
            )}
          </Suspense>
        </div>
      )}
    </main>
  );
}

function OwnSide({ kit, room, play, me }: { kit: GameKit; room: Room; play: Play; me: Racer }) {
  const won = me.player.finished || (play.predicts && kit.plugin.isWon(play.game));
  const over = won || me.player.out || (play.predicts && kit.isOutOfMoves(play.game));
  useEffect(() => {
    if (won) noteTaught(room.settings.game);
  }, [won, room.settings.game]);
  return (
    <div className="own-side">
      <div>
        {me.progress !== null && <Progress value={me.progress} />}
        {play.predicts ? (
          <kit.Objective game={play.game} />
        ) : (
          <p className="problem">{t("rules-too-new")}</p>
        )}
      </div>
      <OwnBoard
        kit={kit}
        closed={over || room.phase !== "racing"}
        resets={room.kind === "challenge"}
      />
      {over && <Finish kit={kit} room={room} play={play} me={me} won={won} />}
    </div>
  );
}

interface OwnBoardProps {
  kit: GameKit;
  closed: boolean;
  resets: boolean;
}

/** It follows the play at once, and others' moves don't render it again. */
const OwnBoard = memo(function OwnBoard({ kit, closed, resets }: OwnBoardProps) {
  const play = useField(playSession, "play");
  const hint = useField(playSession, "hint");
  // The next room's game may come a render before its kit.
  if (play?.name !== kit.plugin.name) return null;
  return (
    <kit.PlayBoard
      game={play.game}
      moves={play.moves}
      predicts={play.predicts}
      closed={closed}
      hint={hint?.seq === play.lastSeq ? hint : null}
      freshStart={resets ? t("restart-or-reset") : undefined}
      onAct={playSession.act}
    />
  );
});

function SeatOffer({ room }: { room: Room }) {
  const waiting = useField(roomSession, "awaitsSeat");
  if (room.kind !== "private") return null;
  return (
    <p className="seat-offer" role="status">
      {!hasFreeSeat(room) ? (
        t("seat-none")
      ) : waiting ? (
        t("seat-awaited")
      ) : (
        <button className="button" onClick={() => roomSession.takeSeat()}>
          {t("seat-ask")}
        </button>
      )}
    </p>
  );
}

function Stat({ value, label }: { value: string | number; label: string }) {
  return (
    <div className="stat">
      <strong>{value}</strong> <small>{label}</small>
    </div>
  );
}

function Mute() {
  const sound = useField(settings, "sound");
  return (
    <button
      className="button quiet round"
      aria-label={t("sound")}
      aria-pressed={sound}
      onClick={() => settings.set({ sound: !sound })}
    >
      <Icon name={sound ? "sound" : "muted"} />
    </button>
  );
}

/** Marks the start, and tells a screen reader of each rival who finishes. */
function useCommentary(room: Room): void {
  const begin = useEffectEvent(() => {
    if (room.phase !== "racing" || room.last_seq > 0) return;
    giveFeedback("go");
    announce(t("go"));
  });
  useEffect(() => begin(), []);

  const told = useRef(new Set<number | null>([room.seat]));
  useEffect(() => {
    for (const { seat, name, finished } of room.players) {
      if (!finished || told.current.has(seat)) continue;
      told.current.add(seat);
      announce(t("rival-finished", { name }));
    }
  }, [room.players]);
}
