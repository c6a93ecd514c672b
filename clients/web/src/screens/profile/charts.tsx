// Small charts of a series, oldest first. A screen reader is given the figures themselves.

import type { ReactNode } from "react";
import { t } from "../../text/translate";

interface Props {
  label: string;
  values: number[];
}

/** Charts are drawn in a square of this side, and stretched to fit. */
const SIDE = 100;

export function Line({ label, values }: Props) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => {
    const y = high === low ? SIDE / 2 : (SIDE * (high - value)) / (high - low);
    return `${(SIDE * index) / (values.length - 1)},${y}`;
  });
  return (
    <Chart label={label} values={values} low={low} high={high}>
      <polygon points={`0,${SIDE} ${points.join(" ")} ${SIDE},${SIDE}`} />
      <polyline points={points.join(" ")} />
    </Chart>
  );
}

/** Fewer bars than this keep their width, and leave room for those to come. */
const FEWEST_BARS = 12;

export function Bars({ label, values }: Props) {
  const high = Math.max(1, ...values);
  const pitch = SIDE / Math.max(FEWEST_BARS, values.length);
  return (
    <Chart label={label} values={values} low={0} high={high}>
      {values.map((value, index) => {
        const height = Math.max(1, (SIDE * value) / high);
        return (
          <rect
            key={index}
            x={index * pitch}
            y={SIDE - height}
            width={pitch * 0.75}
            height={height}
          />
        );
      })}
    </Chart>
  );
}

function Chart(props: Props & { low: number; high: number; children: ReactNode }) {
  const { label, values, low, high, children } = props;
  return (
    <figure className="chart">
      <div aria-hidden>
        <small>{high}</small>
        <small>{low}</small>
      </div>
      <svg
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${label}: ${values.join(", ")}`}
      >
        {children}
      </svg>
      <figcaption>
        <small>{t("chart-caption", { label })}</small>
      </figcaption>
    </figure>
  );
}
