// A search that is sent when asked for, since some read every record.

import { type SyntheticEvent, useState } from "react";
import { t } from "../text/translate";

export function Search(props: { label: string; onSearch: (text: string | undefined) => void }) {
  const { label, onSearch } = props;
  const [text, setText] = useState("");
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    onSearch(text.trim() || undefined);
  }
  return (
    <form className="row" role="search" onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button className="button">{t("console-search")}</button>
    </form>
  );
}
