// Players, races and latency, over an hour, a day or a week.

import { useState } from "react";
import { dotted, formatCount, formatMoment } from "../text/format";
import { t } from "../text/translate";
import { Choice } from "../ui/Choice";
import { admin } from "./api";
import { BARS, type Bucket, bucketsOf } from "./buckets";
import { Live, useLive } from "./Live";

const SPANS = [1, 24, 168];
/** The server adds a point each minute, and a week of them is large. */
const [HOUR_REFRESH_MS, LONGER_REFRESH_MS] = [15_000, 120_000];
const HEIGHT = 100;

export function Charts() {
  const [hours, setHours] = useState(1);
  const charts = useLive(admin.charts, [hours], hours === 1 ? HOUR_REFRESH_MS : LONGER_REFRESH_MS);
  return (
    <section className="card">
      <h2>{t("console-charts")}</h2>
      <Choice
        bare
        label={t("console-span")}
        options={SPANS}
        naming={(hours) => ({ name: t("console-span-name", { hours }) })}
        value={hours}
        onChange={setHours}
      />
      <Live of={charts}>
        {({ minutes }) =>
          minutes.length === 0 ? (
            <p className="muted">{t("console-charts-empty")}</p>
          ) : (
            <Figures buckets={bucketsOf(minutes, hours)} hours={hours} />
          )
        }
      </Live>
    </section>
  );
}

function Figures({ buckets, hours }: { buckets: (Bucket | null)[]; hours: number }) {
  const known = buckets.filter((bucket) => bucket !== null);
  const most = (key: keyof Bucket): number => Math.max(...known.map((bucket) => bucket[key] ?? 0));
  const games = known.reduce((sum, { games }) => sum + games, 0);
  const poured = known.some(({ p99 }) => p99 !== null);
  const shared = { buckets, hours };
  return (
    <div className="figures">
      <Figure
        {...shared}
        title={t("console-online")}
        about={t("console-chart-players", { players: most("players") })}
        series={["players"]}
      />
      <Figure
        {...shared}
        title={t("console-chart-games-title")}
        about={t("console-chart-games", { games })}
        series={["games"]}
      />
      <Figure
        {...shared}
        title={t("console-chart-latency-title")}
        about={
          poured
            ? t("console-chart-latency", { p50: most("p50"), p99: most("p99") })
            : t("console-chart-no-pours")
        }
        series={["p99", "p50"]}
      />
    </div>
  );
}

interface Props {
  title: string;
  about: string;
  buckets: (Bucket | null)[];
  hours: number;
  /** Each is drawn over the one before, so the highest comes first. */
  series: [keyof Bucket, ...(keyof Bucket)[]];
}

function Figure({ title, about, buckets, hours, series }: Props) {
  const top = Math.max(1, ...buckets.map((bucket) => bucket?.[series[0]] ?? 0));
  const bar = (bucket: Bucket | null, index: number) =>
    series.map((key) => {
      const value = bucket?.[key] ?? null;
      if (!bucket || value === null) return null;
      // Zero has a sliver, which tells it from a time when no node ran.
      const height = Math.max(1, (HEIGHT * value) / top);
      return (
        <rect key={key} data-series={key} x={index} y={HEIGHT - height} width={0.8} height={height}>
          <title>{dotted(formatMoment(bucket.endMs), formatCount(value))}</title>
        </rect>
      );
    });
  return (
    <figure>
      <figcaption>
        <strong>{title}</strong>
        <small>{about}</small>
      </figcaption>
      <small aria-hidden>{formatCount(top)}</small>
      <svg viewBox={`0 0 ${BARS} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
        {buckets.map((bucket, index) => (
          <g key={index}>{bar(bucket, index)}</g>
        ))}
      </svg>
      <div className="axis" aria-hidden>
        <small>{t("console-span-start", { hours })}</small>
        <small>{formatMoment(buckets.at(-1)?.endMs ?? 0)}</small>
      </div>
    </figure>
  );
}
