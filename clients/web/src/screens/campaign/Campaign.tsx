// The campaign: worlds of twenty levels, with the player's stars and power-ups.

import { isAtStake } from "decant-client";
import type { Campaign as Progress, LevelBest, World } from "decant-client/protocol/api";
import type { PowerUp } from "decant-client/protocol/client";
import { useState } from "react";
import { api, roomSession } from "../../app/client";
import { useResource } from "../../app/resource";
import { ReturnLink } from "../../app/ReturnLink";
import { hashOf } from "../../app/route";
import { countMoves, dotted, formatTime } from "../../text/format";
import { namePowerUp } from "../../text/names";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Facts } from "../../ui/Facts";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Stars } from "../../ui/Stars";
import { useField } from "../../ui/useField";
import "./campaign.css";
import { bestOf, isOpen, powerUpsOf, titleOf } from "./levels";

export default function Campaign() {
  const campaign = useResource(api.campaign, []);
  const room = useField(roomSession, "room");
  return (
    <Screen title={t("campaign")} className="docked">
      <Loaded of={campaign}>
        {(progress) => (
          <>
            <section className="card purse">
              <Facts
                facts={[
                  [t("stars"), progress.stars],
                  ...powerUpsOf(progress).map((kind): [string, number] => [
                    namePowerUps(kind),
                    progress.power_ups[kind],
                  ]),
                ]}
              />
              <details>
                <summary>{t("earn-title")}</summary>
                <ul className="muted small">
                  <li>{t("earn-stars")}</li>
                  {powerUpsOf(progress).map((kind) => (
                    <li key={kind}>
                      {t("earn-power-up", {
                        name: namePowerUps(kind),
                        how: namePowerUp(kind).about,
                      })}
                    </li>
                  ))}
                </ul>
              </details>
            </section>
            {progress.worlds.map((world) => (
              <Levels key={world.world} world={world} progress={progress} />
            ))}
            <footer className="dock">
              {progress.own_levels && (
                <p className="muted small">
                  {t("campaign-finished", {
                    done: progress.levels.length,
                    all: progress.own_levels.length,
                  })}
                </p>
              )}
              {room?.level && isAtStake(room) && <ReturnLink room={room} />}
              <a
                className="button primary large"
                href={hashOf({ name: "level", level: progress.unlocked })}
              >
                {t("play-level", { level: progress.unlocked })}
              </a>
            </footer>
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function Levels({ world, progress }: { world: World; progress: Progress }) {
  const { first_level: first, last_level: last, stars_needed } = world;
  const levels = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const short = stars_needed - progress.stars;
  // Finished worlds fold away, and aren't drawn, since there may be hundreds.
  const [open, setOpen] = useState(last >= progress.unlocked);
  const titled = levels.some((level) => titleOf(progress, level));
  return (
    <details
      className="card world"
      open={open}
      onToggle={({ target, currentTarget }) =>
        target === currentTarget && setOpen(currentTarget.open)
      }
    >
      <summary>
        {t("world", { world: world.world })}{" "}
        <span className="muted">
          {short > 0
            ? t("world-locked", { stars: short })
            : t("stars-of", { stars: world.stars, most: levels.length * 3 })}
        </span>
      </summary>
      <ol className="levels" data-titled={titled}>
        {open &&
          levels.map((level) => (
            <li key={level}>
              <Level level={level} progress={progress} />
            </li>
          ))}
      </ol>
      {open && (
        <Bests
          bests={levels.flatMap((level) => bestOf(progress, level) ?? [])}
          progress={progress}
        />
      )}
    </details>
  );
}

function Level({ level, progress }: { level: number; progress: Progress }) {
  const best = bestOf(progress, level);
  const title = titleOf(progress, level);
  const name = (
    <>
      <span>
        <span className="unseen">{t("level")} </span>
        {level}
      </span>{" "}
      {title && <bdi>{title}</bdi>}
    </>
  );
  if (!isOpen(progress, level)) {
    return (
      <span className="level locked">
        {name} <Icon name="lock" /> <span className="unseen">{t("level-locked")}</span>
      </span>
    );
  }
  return (
    <a
      className="level"
      href={hashOf({ name: "level", level })}
      aria-current={!best && level === progress.unlocked ? "step" : undefined}
    >
      {name} {best && <Stars count={best.stars} />}
    </a>
  );
}

function Bests({ bests, progress }: { bests: LevelBest[]; progress: Progress }) {
  if (bests.length === 0) return null;
  return (
    <details>
      <summary>{t("bests")}</summary>
      {bests.map(({ level, moves, time_ms, score, replay }) => (
        <Entry
          key={level}
          to={{ name: "replay", replay }}
          name={dotted(t("level-number", { level }), titleOf(progress, level))}
          about={dotted(
            moves === null || time_ms === null
              ? t("best-helped")
              : dotted(countMoves(moves), formatTime(time_ms, true)),
            t("points", { points: score }),
          )}
        />
      ))}
    </details>
  );
}

function namePowerUps(kind: PowerUp): string {
  return t("power-ups-name", { kind });
}
