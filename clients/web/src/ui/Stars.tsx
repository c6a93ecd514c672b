// One to three stars.

import { t } from "../text/translate";

const STAR = "M12 2l3 6.4 7 .9-5.1 4.8 1.3 6.9-6.2-3.4L5.8 21l1.3-6.9L2 9.3l7-.9z";

/** `grand` stars are large, and spin in one after another. */
export function Stars({ count, grand = false }: { count: number; grand?: boolean }) {
  return (
    <span
      className={grand ? "stars grand" : "stars"}
      role="img"
      aria-label={t("stars-of", { stars: count, most: 3 })}
    >
      {[0, 1, 2].map((index) => (
        <svg key={index} viewBox="0 0 24 24" className={index < count ? "earned" : undefined}>
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}
