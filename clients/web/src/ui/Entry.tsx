// A row that leads to another screen.

import type { ReactNode } from "react";
import { isOffered } from "../app/offered";
import { hashOf, type Route } from "../app/route";
import { Icon, type IconName } from "./Icon";

interface Props {
  to: Route;
  icon?: IconName;
  name: string;
  about?: ReactNode;
  /** What stands at its far end. */
  children?: ReactNode;
}

export function Entry({ to, icon, name, about, children }: Props) {
  if (!isOffered(to)) return null;
  return (
    <a className="entry" href={hashOf(to)}>
      {icon && <Icon name={icon} className="entry-icon" />}
      <span className="entry-text">
        {name} <small>{about}</small>
      </span>
      {children}
      <Icon name="next" className="muted" />
    </a>
  );
}
