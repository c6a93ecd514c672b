// The frame of a screen: its title, its way back, and where the focus lands on arriving.

import { type ReactNode, useEffect, useRef } from "react";
import { isEmbedded } from "../app/embedding";
import { goBack } from "../app/navigation";
import { hashOf, type Route } from "../app/route";
import { dotted } from "../text/format";
import { t } from "../text/translate";
import { Icon } from "./Icon";

/** A screen's heading. It takes the focus, so that a screen reader says where the player is. */
export function Title({ text, className }: { text: string; className?: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // In a frame, that would take the keyboard from the page around it.
    if (!isEmbedded || document.hasFocus()) heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  useEffect(() => {
    document.title = dotted(text, text !== t("product") && t("product"));
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1} className={className}>
      {text}
    </h1>
  );
}

interface Props {
  title: string;
  /** The name of the link that leads out of it, and where that goes. */
  back?: string;
  to?: Route | "before";
  className?: string;
  /** What stands beside the title. */
  tools?: ReactNode;
  children?: ReactNode;
}

export function Screen({ title, back = t("home"), to, className = "", tools, children }: Props) {
  return (
    <main className={`screen ${className}`}>
      <header className="bar">
        <a
          className="button quiet round"
          href={typeof to === "object" ? hashOf(to) : "#/"}
          aria-label={back}
          onClick={to === "before" ? goBack : undefined}
        >
          <Icon name="back" />
        </a>
        <Title text={title} />
        {tools}
      </header>
      {children}
    </main>
  );
}

/** A screen that says one thing, and what to do next. */
export function Message({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <main className="screen message">
      <Title text={title} />
      {children}
    </main>
  );
}
