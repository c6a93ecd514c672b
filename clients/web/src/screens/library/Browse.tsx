// Everyone's puzzles, one creator's, and one group's.

import { groupApi } from "../../app/event-client";
import { libraryApi } from "../../app/library-client";
import { useResource } from "../../app/resource";
import { groupRoute, hashOf, libraryRoute } from "../../app/route";
import { brand } from "../../device/brand";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Screen } from "../../ui/Screen";
import { useOpenResource } from "./reading";
import { PuzzleCard, Shelf } from "./Shelf";

/** A page that offers only one game lists only that game's puzzles. */
function gameOnOffer() {
  return brand.games.length === 1 ? { game: brand.games[0] } : {};
}

export function Browse() {
  const featured = useOpenResource(libraryApi.front, []).data?.featured;
  return (
    <Screen title={t("library")} className="library">
      <nav className="actions" aria-label={t("library")}>
        <MakeLink />
        <a className="button" href={hashOf(libraryRoute("mine"))}>
          {t("library-own")}
        </a>
        <a className="button" href={hashOf(libraryRoute("creators"))}>
          {t("library-creators")}
        </a>
      </nav>
      {featured && brand.games.includes(featured.game) && <PuzzleCard entry={featured} featured />}
      <Shelf read={libraryApi.list} scope={gameOnOffer()} empty={t("library-empty")} />
    </Screen>
  );
}

export function MakeLink() {
  return (
    <a className="button primary" href={hashOf({ name: "editor" })}>
      <Icon name="brush" /> {t("editor-title")}
    </a>
  );
}

export function CreatorPuzzles({ id }: { id: string }) {
  const scope = { ...gameOnOffer(), creator: id };
  const name = useOpenResource(libraryApi.list, [{ ...scope, limit: 1 }]).data?.items[0]?.creator
    .name;
  return (
    <Screen
      title={name ? t("library-of-creator", { name }) : t("library-puzzles")}
      back={t("back")}
      to="before"
      className="library"
    >
      <Shelf read={libraryApi.list} scope={scope} empty={t("library-creator-empty")} />
    </Screen>
  );
}

export function GroupPuzzles({ id }: { id: string }) {
  const name = useResource(groupApi.read, [id]).data?.name;
  return (
    <Screen
      title={name ? t("library-of-group", { name }) : t("library-puzzles")}
      back={t("back")}
      to={groupRoute(id)}
      className="library"
    >
      <div className="actions">
        <MakeLink />
      </div>
      <Shelf read={libraryApi.list} scope={{ group: id }} empty={t("library-group-empty")} />
    </Screen>
  );
}
