// Where a puzzle is painted and given its rules.

import { useEffect, useEffectEvent, useState } from "react";
import { GameChoice } from "../../games/GameChoice";
import { t } from "../../text/translate";
import { announce } from "../../ui/Announcer";
import { Icon } from "../../ui/Icon";
import { Screen } from "../../ui/Screen";
import { BlocksEditor } from "./blocks/BlocksEditor";
import type { Draft } from "./draft";
import { PasteDialog } from "./PasteDialog";
import { TubesEditor } from "./tubes/TubesEditor";
import { Verdict } from "./Verdict";

export function Workbench({ draft }: { draft: Draft }) {
  const { work, past, future } = draft.state;
  const [asText, setAsText] = useState(false);
  const undo = () => draft.undo() && announce(t("editor-undone"));
  const redo = () => draft.redo() && announce(t("editor-redone"));

  const press = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    // Text has an undo of its own.
    const own = "dialog, textarea, input:not([type])";
    if (event.target instanceof Element && event.target.closest(own)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  const actions = (
    <>
      <button className="button" onClick={() => setAsText(true)}>
        <Icon name="copy" /> {t("editor-text")}
      </button>
      <button className="button" aria-disabled={draft.isBlank} onClick={() => draft.clear()}>
        <Icon name="close" /> {t("editor-clear")}
      </button>
    </>
  );
  return (
    <Screen
      title={t("editor-title")}
      back={t("library")}
      to={{ name: "library" }}
      className="editor docked"
    >
      <GameChoice bare value={work.game} onChange={(game) => draft.chooseGame(game)} />
      <div className="editor-columns">
        {work.game === "blocks" ? (
          <BlocksEditor puzzle={work.blocks} edit={draft.editBlocks} actions={actions} />
        ) : (
          <TubesEditor puzzle={work.tubes} edit={draft.editTubes} actions={actions} />
        )}
      </div>
      <Verdict draft={draft}>
        <button
          className="button round"
          aria-label={t("undo")}
          aria-disabled={past.length === 0}
          onClick={undo}
        >
          <Icon name="undo" />
        </button>
        <button
          className="button round"
          aria-label={t("editor-redo")}
          aria-disabled={future.length === 0}
          onClick={redo}
        >
          <Icon name="redo" />
        </button>
      </Verdict>
      {asText && <PasteDialog draft={draft} onClose={() => setAsText(false)} />}
    </Screen>
  );
}
