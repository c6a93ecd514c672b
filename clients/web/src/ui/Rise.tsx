// Something that springs up into view.

import type { HTMLMotionProps } from "motion/react";
import * as m from "motion/react-m";

export function Rise(props: HTMLMotionProps<"div">) {
  return (
    <m.div
      initial={{ y: 28, scale: 0.94 }}
      animate={{ y: 0, scale: 1 }}
      transition={{ type: "spring", stiffness: 350, damping: 24 }}
      {...props}
    />
  );
}
