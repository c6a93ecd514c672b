// A race: the player's board among the others', or for a spectator, everyone's.

import { lazy, memo, Suspense, useDeferredValue, useEffect, useEffectEvent, useRef } from "react";
import { session } from "../../app/navigation";
import { Objective } from "../../board/Objective";
import { PlayBoard } from "../../board/PlayBoard";
import { cue } from "../../device/cue";
import { settings } from "../../device/settings";
import { remember } from "../../device/storage";
import { type Action, isOutOfMoves, isWon } from "../../engine/game";
import type { Play } from "../../net/play";
import type { Room } from "../../net/room";
import type { Puzzle } from "../../protocol/server";
import { useField } from "../../store";
import { announce } from "../../ui/Announcer";
import { Icon } from "../../ui/Icon";
import { Title } from "../../ui/Screen";
import { ordinal } from "../../words/format";
import { Clock } from "./Clock";
import { Finish } from "./Finish";
import { Leave } from "./Leave";
import { placeRacers, type Racer } from "./places";
import "./race.css";
import { Progress, Rivals } from "./Rivals";

const ChallengeTools = lazy(() => import("../challenge/Tools"));
const PowerUps = lazy(() => import("../campaign/PowerUps"));

const act = (action: Action) => session.act(action);

interface Props {
  room: Room;
  puzzle: Puzzle;
}

export function Race(props: Props) {
  // A tap's first frame is the board's alone. Counts and places follow in the next.
  const play = useDeferredValue(useField(session, "play"));
  return <SteadyTrack {...props} play={play} />;
}

// An acknowledgement makes a new play, but changes nothing that is shown.
const SteadyTrack = memo(
  Track,
  (a, b) => a.room === b.room && a.puzzle === b.puzzle && a.play?.game === b.play?.game,
);

function Track({ room, puzzle, play }: Props & { play: Play | null }) {
  const players = room.players.map((player) =>
    play && player.seat === room.seat
      ? { ...player, tubes: play.game.tubes, moves: play.moves }
      : player,
  );
  const racers = placeRacers(puzzle, players);
  const me = racers.find(({ player }) => player.seat === room.seat);
  const rivals = racers.filter((racer) => racer !== me);
  useCommentary(room);

  const crowd = rivals.length > 8 ? "many" : rivals.length > 3 ? "some" : "few";
  const challenge = room.kind === "challenge" ? room.challenge : null;
  const title = challenge?.title ?? (room.level ? `Level ${room.level}` : null);
  return (
    <main className="race" data-crowd={title ? "alone" : me ? crowd : "watching"}>
      <Title text={title ?? (me ? "Race" : "Watching a race")} className="unseen" />
      <header className="bar">
        <Leave room={room} />
        {challenge ? (
          <Stat value={challenge.kind === "daily" ? "Daily" : "Weekly"} label="Challenge" />
        ) : room.level ? (
          <Stat value={room.level} label="Level" />
        ) : me ? (
          <Stat
            value={me.place === null || me.player.moves === 0 ? "–" : ordinal(me.place)}
            label={`of ${racers.length}`}
          />
        ) : (
          <Stat value={room.code ?? "–"} label="Room" />
        )}
        <Clock room={room} />
        {play ? (
          <Stat value={play.moves} label={puzzle.par ? `Moves · par ${puzzle.par}` : "Moves"} />
        ) : (
          <Stat value={puzzle.par ?? "–"} label="Par" />
        )}
        <Mute />
      </header>
      {play && me && <OwnSide room={room} play={play} me={me} />}
      {rivals.length > 0 && <Rivals puzzle={puzzle} racers={rivals} />}
      {title && (
        <div className="tools">
          <Suspense>{challenge ? <ChallengeTools challenge={challenge} /> : <PowerUps />}</Suspense>
        </div>
      )}
    </main>
  );
}

function OwnSide({ room, play, me }: { room: Room; play: Play; me: Racer }) {
  const won = me.player.finished || (play.predicts && isWon(play.game));
  const over = won || me.player.out || (play.predicts && isOutOfMoves(play.game));
  useEffect(() => {
    if (won) remember("taught", "yes");
  }, [won]);
  return (
    <div className="own-side">
      <div>
        {me.progress !== null && <Progress value={me.progress} />}
        {play.predicts ? (
          <Objective game={play.game} />
        ) : (
          <p className="problem">These rules are newer than this page. Reload it to catch up.</p>
        )}
      </div>
      <OwnBoard closed={over || room.phase !== "racing"} />
      {over && <Finish room={room} play={play} me={me} won={won} />}
    </div>
  );
}

const SteadyBoard = memo(PlayBoard);

/** It follows the play at once, and others' pours don't render it again. */
const OwnBoard = memo(function OwnBoard({ closed }: { closed: boolean }) {
  const play = useField(session, "play");
  const given = useField(session, "hint");
  if (!play) return null;
  const hint = given?.seq === play.lastSeq ? given : null;
  return (
    <SteadyBoard
      game={play.game}
      moves={play.moves}
      predicts={play.predicts}
      closed={closed}
      hint={hint?.pour ?? undefined}
      advice={hint?.reason}
      onAct={act}
    />
  );
});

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
      aria-label="Sound"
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
    cue("go");
    announce("Go!");
  });
  useEffect(() => begin(), []);

  const told = useRef(new Set<number | null>([room.seat]));
  useEffect(() => {
    for (const { seat, name, finished } of room.players) {
      if (!finished || told.current.has(seat)) continue;
      told.current.add(seat);
      announce(`${name} has finished.`);
    }
  }, [room.players]);
}
