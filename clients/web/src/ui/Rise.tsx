// Something that springs up into view.

import type { ComponentProps } from "react";

export function Rise({ className = "", ...props }: ComponentProps<"div">) {
  return <div className={`rise ${className}`} {...props} />;
}
