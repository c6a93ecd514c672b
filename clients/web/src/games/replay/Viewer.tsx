// Plays a run back, alone or beside another, with the review's marks on its timeline.

import type { Review, ReviewedPour } from "decant-client/protocol/api";
import { useEffect, useMemo, useState } from "react";
import { dotted, formatCount, formatTime } from "../../text/format";
import { t } from "../../text/translate";
import { Choice } from "../../ui/Choice";
import { Icon, type IconName } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import type { LocalKit } from "../kit";
import "./replay.css";
import { alongside, stepAt, type Track } from "./track";

const SPEEDS = [0.5, 1, 2, 4];

/** At 1×, a burst of moves is spread enough to follow, and a long think is cut short. */
const [SHORTEST_GAP_MS, LONGEST_GAP_MS] = [350, 3000];

interface Props {
  kit: LocalKit;
  main: Track;
  other: Track | null;
  review?: Review | null;
}

export function Viewer({ kit, main, other, review }: Props) {
  const first = useMemo(() => alongside(main, other), [main, other]);
  const second = useMemo(() => other && alongside(other, main), [main, other]);
  const stops = useMemo(() => {
    const times = [...first.steps, ...(second?.steps ?? [])].map(({ at }) => at);
    return [...new Set(times)].sort((a, b) => a - b);
  }, [first, second]);

  const [time, setTime] = useState(0);
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const position = stops.findLastIndex((stop) => stop <= time);
  const next = stops[position + 1];
  const playing = wanted && next !== undefined;
  useEffect(() => {
    if (!playing) return;
    const gap = Math.min(time === 0 ? 0 : LONGEST_GAP_MS, next - time);
    const timer = setTimeout(() => setTime(next), Math.max(SHORTEST_GAP_MS, gap) / speed);
    return () => clearTimeout(timer);
  }, [playing, next, time, speed]);

  function seek(to: number | undefined): void {
    setWanted(false);
    if (to !== undefined) setTime(to);
  }

  function toggle(): void {
    if (next === undefined) setTime(0);
    setWanted(!playing);
  }

  const step = stepAt(first, time);
  const reviewed = new Map(review?.pours.map((pour) => [pour.event, pour]));
  const verdict = reviewed.get(step.event ?? -1);
  const slips = first.steps.flatMap(({ at, event = -1, moves }) => {
    const pour = reviewed.get(event);
    const slipped = pour?.mark === "costly" || pour?.mark === "fatal";
    return slipped ? { at, pour, move: moves } : [];
  });
  return (
    <>
      <kit.Objective game={step.game} />
      <div className="stage">
        <Side kit={kit} track={first} time={time} />
        {second && <Side kit={kit} track={second} time={time} />}
      </div>
      <p className="caption" role="status" aria-live={playing ? "off" : "polite"}>
        {step.text} {verdict && <span data-mark={verdict.mark}>{comment(kit, verdict)}</span>}
      </p>
      <div className="timeline">
        <div aria-hidden>
          {slips.map(({ at, pour }) => (
            <span
              key={at}
              data-mark={pour.mark}
              style={{ left: `${(100 * stops.indexOf(at)) / (stops.length - 1)}%` }}
            >
              {pour.mark === "fatal" ? "??" : "?"}
            </span>
          ))}
        </div>
        <input
          type="range"
          aria-label={t("replay-position")}
          aria-valuetext={t("replay-step", { step: position, steps: stops.length - 1 })}
          max={stops.length - 1}
          value={position}
          onChange={(event) => seek(stops[Number(event.target.value)])}
        />
      </div>
      <div className="transport">
        <Key icon="back" label={t("replay-back")} onClick={() => seek(stops[position - 1])} />
        <Key
          icon={playing ? "pause" : "play"}
          label={playing ? t("replay-pause") : t("replay-play")}
          onClick={toggle}
        />
        <Key icon="next" label={t("replay-forward")} onClick={() => seek(next)} />
        <Choice
          label={t("replay-speed")}
          options={SPEEDS}
          naming={(rate) => ({ name: `${formatCount(rate, rate < 1 ? 1 : 0)}×` })}
          value={speed}
          onChange={setSpeed}
          bare
        />
      </div>
      {review && (
        <section className="review" aria-label={t("review")}>
          {review.accuracy !== null && (
            <strong>{t("review-accuracy", { percent: Math.round(review.accuracy) })}</strong>
          )}
          {slips.map(({ at, pour, move }) => (
            <button key={at} className="button" data-mark={pour.mark} onClick={() => seek(at)}>
              {pour.mark === "fatal"
                ? t("review-slip-fatal", { move })
                : t("review-slip", { move, cost: pour.cost })}
            </button>
          ))}
        </section>
      )}
    </>
  );
}

function Side({ kit, track, time }: { kit: LocalKit; track: Track; time: number }) {
  const { game, moves, at } = stepAt(track, time);
  return (
    <div className="side">
      <header>
        <Name name={track.name} />
        <span className="muted small">
          {dotted(t("moves", { moves }), track.timed && formatTime(at, true))}
        </span>
      </header>
      <kit.ReplayBoard game={game} />
    </div>
  );
}

function Key({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }) {
  const main = icon === "play" || icon === "pause";
  return (
    <button
      className={`button round ${main ? "primary" : ""}`}
      aria-label={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

function comment(kit: LocalKit, { mark, cost, better }: ReviewedPour): string {
  const verdict = t("review-mark", { mark, cost });
  return better ? t("review-better", { verdict, move: kit.describeMove(better) }) : verdict;
}
