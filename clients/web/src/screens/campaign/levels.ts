// Where a player stands among the campaign's levels.

import type { Campaign, LevelBest } from "decant-client/protocol/api";
import type { PowerUp } from "decant-client/protocol/client";
import { POWER_UPS } from "../../text/names";

/** There may be gaps among those completed, if the operator has changed the levels. */
export function bestOf({ levels }: Campaign, level: number): LevelBest | undefined {
  return levels.find((best) => best.level === level);
}

export function isOpen(campaign: Campaign, level: number): boolean {
  return level <= campaign.unlocked || bestOf(campaign, level) !== undefined;
}

/** Only an operator's own levels have titles. */
export function titleOf({ own_levels }: Campaign, level: number): string | null {
  return own_levels?.[level - 1]?.title ?? null;
}

/** An operator's own levels are never dealt afresh, so they have no shuffle. */
export function powerUpsOf({ own_levels }: Campaign): PowerUp[] {
  return own_levels ? POWER_UPS.filter((kind) => kind !== "shuffle") : POWER_UPS;
}
