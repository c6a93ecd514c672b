// The campaign: worlds of twenty levels, with the player's stars and power-ups.

import { useResource } from "../../app/resource";
import { hashOf } from "../../app/route";
import type { Campaign as Progress, PowerUps, World } from "../../protocol/api";
import { Facts } from "../../ui/Facts";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Stars } from "../../ui/Stars";
import { formatTime, plural } from "../../words/format";
import { POWER_UPS } from "../../words/names";
import "./campaign.css";

const KINDS = Object.keys(POWER_UPS) as (keyof PowerUps)[];

export default function Campaign() {
  const campaign = useResource<Progress>("me/campaign");
  return (
    <Screen title="Campaign" className="docked">
      <Loaded of={campaign}>
        {(progress) => (
          <>
            <section className="card purse">
              <Facts
                facts={[
                  ["Stars", progress.stars],
                  ...KINDS.map((kind): [string, number] => [
                    `${POWER_UPS[kind].name}s`,
                    progress.power_ups[kind],
                  ]),
                ]}
              />
              <details>
                <summary>How to earn them</summary>
                <ul className="muted small">
                  <li>Stars: three at par with no undo, two within half as much again.</li>
                  {KINDS.map((kind) => (
                    <li key={kind}>
                      {POWER_UPS[kind].name}s: {POWER_UPS[kind].about}.
                    </li>
                  ))}
                </ul>
              </details>
            </section>
            {progress.worlds.map((world) => (
              <Levels key={world.world} world={world} progress={progress} />
            ))}
            <footer className="dock">
              <a
                className="button primary large"
                href={hashOf({ name: "level", level: progress.unlocked })}
              >
                Play level {progress.unlocked}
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
  // Finished worlds fold away, so that the player's own is always near the top.
  return (
    <details className="card world" open={last >= progress.unlocked}>
      <summary>
        World {world.world}{" "}
        <span className="muted">
          {short > 0
            ? `opens with ${plural(short, "more star")}`
            : `${world.stars} of ${levels.length * 3} stars`}
        </span>
      </summary>
      <ol className="levels">
        {levels.map((level) => (
          <li key={level}>
            <Level level={level} progress={progress} />
          </li>
        ))}
      </ol>
    </details>
  );
}

function Level({ level, progress }: { level: number; progress: Progress }) {
  const best = progress.levels[level - 1];
  const name = (
    <span>
      <span className="unseen">Level </span>
      {level}
    </span>
  );
  if (level > progress.unlocked) {
    return (
      <span className="level locked">
        {name} <Icon name="lock" /> <span className="unseen">locked</span>
      </span>
    );
  }
  const record =
    best?.moves && best.time_ms !== null
      ? `Best: ${plural(best.moves, "move")}, ${formatTime(best.time_ms)}, ${best.score} points`
      : undefined;
  return (
    <a
      className="level"
      href={hashOf({ name: "level", level })}
      aria-current={best ? undefined : "step"}
      title={record}
    >
      {name} {best && <Stars count={best.stars} />}
    </a>
  );
}
