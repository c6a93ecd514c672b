// What a puzzle's creator can change about it.

import type { PuzzleEntry } from "decant-client/protocol/api";
import { type SyntheticEvent, useState } from "react";
import { libraryApi } from "../../app/library-client";
import { go } from "../../app/navigation";
import { notify } from "../../app/notices";
import { useTask } from "../../app/resource";
import { libraryRoute } from "../../app/route";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { Problem } from "../../ui/Loaded";
import { type Audience, ListingFields } from "./ListingFields";

export function Manage(props: { entry: PuzzleEntry; onChange: (entry: PuzzleEntry) => void }) {
  const { entry, onChange } = props;
  const { id, visibility, group } = entry;
  const [title, setTitle] = useState(entry.title);
  const [audience, setAudience] = useState<Audience>({ visibility, group: group ?? undefined });
  const task = useTask();

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    // Only what has changed, since a new title may need approval again.
    const moved = audience.visibility !== visibility || audience.group !== (group ?? undefined);
    const change = { ...(title !== entry.title && { title }), ...(moved && audience) };
    task.run(async () => {
      onChange(await libraryApi.change(id, change));
      notify(t("library-saved"));
    });
  }

  const remove = (): void =>
    task.run(async () => {
      await libraryApi.remove(id);
      go(libraryRoute("mine"), { replace: true });
    });

  return (
    <section className="card">
      <details>
        <summary>{t("library-manage")}</summary>
        <div className="stack">
          <form className="stack" onSubmit={save}>
            <ListingFields
              title={title}
              audience={audience}
              onTitle={setTitle}
              onAudience={setAudience}
            />
            <button className="button" aria-disabled={task.busy}>
              {t("save")}
            </button>
          </form>
          <Problem failure={task.failure} />
          <AskFirst
            danger
            label={t("library-delete")}
            title={t("library-delete-title")}
            onYes={remove}
          >
            {t("library-delete-warning")}
          </AskFirst>
        </div>
      </details>
    </section>
  );
}
