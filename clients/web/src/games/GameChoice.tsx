// The choice of game, among those that the operator offers.

import type { GameKind } from "decant-client/protocol/server";
import { brand } from "../device/brand";
import { settings } from "../device/settings";
import { nameGameKind } from "../text/names";
import { t } from "../text/translate";
import { Choice } from "../ui/Choice";
import { useField } from "../ui/useField";

/** The game that was last chosen on Home. */
export function useChosenGame(): GameKind {
  const chosen = useField(settings, "game");
  return brand.games.find((game) => game === chosen) ?? brand.games[0];
}

interface Props {
  /** Null where several are in use. */
  value: GameKind | null;
  onChange: (game: GameKind) => void;
  bare?: boolean;
}

export function GameChoice(props: Props) {
  if (brand.games.length < 2) return null;
  const naming = (game: GameKind) => ({ name: nameGameKind(game) });
  return <Choice label={t("game")} options={brand.games} naming={naming} {...props} />;
}
