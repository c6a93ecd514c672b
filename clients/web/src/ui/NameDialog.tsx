// Asking for a name.

import type { ApiError } from "decant-client";
import { type ReactNode, type SyntheticEvent, useState } from "react";
import { t } from "../text/translate";
import { Dialog } from "./Dialog";
import { Problem } from "./Loaded";

interface Props {
  title: string;
  /** Who will see it. */
  about: string;
  placeholder?: string;
  /** False while there is nobody to give it to yet. */
  ready?: boolean;
  failure?: ApiError | null;
  onSave: (name: string) => void;
  onClose: () => void;
  children?: ReactNode;
}

export function NameDialog(props: Props) {
  const {
    title,
    about,
    placeholder,
    ready = true,
    failure = null,
    onSave,
    onClose,
    children,
  } = props;
  const [name, setName] = useState("");
  function save(event: SyntheticEvent): void {
    event.preventDefault();
    onSave(name);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <input
          aria-label={t("name")}
          placeholder={placeholder}
          autoComplete="nickname"
          required
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <small>{about}</small>
        <Problem failure={failure} />
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            {t("cancel")}
          </button>
          <button className="button primary" disabled={!ready}>
            {t("save")}
          </button>
        </div>
      </form>
      {children}
    </Dialog>
  );
}
