// A puzzle as text: pasting one in, and copying the draft out.

import type { PuzzleCheck } from "decant-client/protocol/api";
import { type SyntheticEvent, useState } from "react";
import { libraryApi } from "../../app/library-client";
import { useTask } from "../../app/resource";
import { t } from "../../text/translate";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Loaded";
import { OwnPuzzleField } from "../../ui/OwnPuzzleField";
import type { Draft } from "./draft";
import { Fault } from "./Verdict";

export function PasteDialog({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const [text, setText] = useState("");
  const [topFirst, setTopFirst] = useState(false);
  const [refused, setRefused] = useState<PuzzleCheck | null>(null);
  const task = useTask();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    task.run(async () => {
      setRefused(null);
      const check = await libraryApi.check({ text, top_first: topFirst });
      if (check.puzzle) {
        draft.adopt(check.puzzle);
        onClose();
      } else {
        setRefused(check);
      }
    });
  }

  return (
    <Dialog title={t("editor-text-title")} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <OwnPuzzleField
          game={draft.state.work.game}
          rows={6}
          text={text}
          topFirst={topFirst}
          onText={setText}
          onTopFirst={setTopFirst}
        />
        {refused && (
          <p role="alert">
            <Fault check={refused} />
          </p>
        )}
        <Problem failure={task.failure} />
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            {t("cancel")}
          </button>
          <button className="button primary" aria-disabled={task.busy}>
            {t("own-puzzle-use")}
          </button>
        </div>
      </form>
      {!draft.isBlank && (
        <details>
          <summary>{t("editor-copy-draft")}</summary>
          <CopyField label={t("editor-draft-text")} text={JSON.stringify(draft.puzzle)} />
        </details>
      )}
    </Dialog>
  );
}
