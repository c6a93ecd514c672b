// Makes a library puzzle, or a replay's, the draft, and goes on to the editor.

import type { Puzzle } from "decant-client/protocol/server";
import { useEffect } from "react";
import { api } from "../../app/client";
import { libraryApi } from "../../app/library-client";
import { go } from "../../app/navigation";
import { notify } from "../../app/notices";
import { useResource } from "../../app/resource";
import { t } from "../../text/translate";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import type { Draft } from "./draft";

type Source = "puzzle" | "replay";

async function read(source: Source, id: string): Promise<Puzzle> {
  return (await (source === "puzzle" ? libraryApi.read(id) : api.replay(id))).puzzle;
}

export function StartFrom({ draft, source, id }: { draft: Draft; source: Source; id: string }) {
  const puzzle = useResource(read, [source, id]);
  const { data } = puzzle;
  useEffect(() => {
    if (!data) return;
    if (data.game !== "blocks" && data.tubes.flat().includes(null)) notify(t("editor-guessed"));
    else if (!draft.isBlank) notify(t("editor-replaced"));
    draft.adopt(data);
    go({ name: "editor" }, { replace: true });
  }, [draft, data]);
  return (
    <Screen title={t("editor-title")} back={t("back")} to="before">
      <Loaded of={puzzle}>{() => null}</Loaded>
    </Screen>
  );
}
