// A button whose action can't be undone, so it asks first.

import { type ReactNode, useState } from "react";
import { Confirm } from "./Confirm";

interface Props {
  label: string;
  title: string;
  /** The agreeing button's name, if not the same. */
  yes?: string;
  danger?: boolean;
  onYes: () => void;
  /** What would happen. */
  children: ReactNode;
}

export function AskFirst({ label, title, yes = label, danger, onYes, children }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button className={danger ? "button danger" : "button"} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Confirm title={title} yes={yes} onNo={() => setAsking(false)} onYes={onYes}>
          {children}
        </Confirm>
      )}
    </>
  );
}
