// The last step: a title, and who may see the puzzle.

import type { Move } from "decant-client/protocol/server";
import { type SyntheticEvent, useState } from "react";
import { connection } from "../../app/client";
import { libraryApi } from "../../app/library-client";
import { go } from "../../app/navigation";
import { useResource, useTask } from "../../app/resource";
import { libraryRoute } from "../../app/route";
import { t } from "../../text/translate";
import { Problem } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { type Audience, ListingFields } from "../library/ListingFields";
import { Picture } from "../library/Picture";
import { Rename } from "../profile/Rename";
import type { Draft } from "./draft";

export function Publish({ draft, moves }: { draft: Draft; moves: Move[] }) {
  const { puzzle } = draft;
  const { title } = draft.state;
  const [audience, setAudience] = useState<Audience>({ visibility: "public" });
  const player = useField(connection, "player");
  const publishing = useResource(libraryApi.front, []).data?.publishing;
  const task = useTask();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    task.run(async () => {
      const { id } = await libraryApi.publish({ title, puzzle, moves, ...audience });
      go(libraryRoute(id, "published"), { replace: true });
      draft.name("");
      draft.clear();
    });
  }

  return (
    <Screen title={t("editor-publish-title")} back={t("editor-back")} to={{ name: "editor" }}>
      <section className="card">
        <Picture puzzle={puzzle} />
        <p className="good">{t("editor-you-solved", { moves: moves.length })}</p>
      </section>
      <form className="card" onSubmit={submit}>
        <ListingFields
          title={title}
          audience={audience}
          onTitle={(title) => draft.name(title)}
          onAudience={setAudience}
        />
        {publishing && publishing !== "open" && (
          <p className="muted small">{t("editor-publishing", { publishing })}</p>
        )}
        <Problem failure={task.failure} />
        <button
          className="button primary"
          disabled={!player || publishing === "closed"}
          aria-disabled={task.busy}
        >
          {t("editor-publish")}
        </button>
      </form>
      {player && (
        <div className="muted small">
          {t("editor-byline", { name: player.name })} <Rename className="link" />
        </div>
      )}
    </Screen>
  );
}
