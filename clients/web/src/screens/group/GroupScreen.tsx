// What a group's screens share.

import type { GroupView } from "decant-client/protocol/api";
import { type ReactNode, useState } from "react";
import { groupRoute } from "../../app/route";
import { locale, t } from "../../text/translate";
import { Screen } from "../../ui/Screen";
import { Select } from "../../ui/Select";

/** No message tells of a group's changes, and a teacher watches the class come in. */
export const REFRESH_MS = 10_000;

interface Props {
  group: GroupView;
  title: string;
  className?: string;
  children: ReactNode;
}

export function GroupScreen({ group, children, ...screen }: Props) {
  return (
    <Screen {...screen} back={t("the-group")} to={groupRoute(group.id)}>
      <p className="muted group-name">
        <bdi>{group.name}</bdi>
      </p>
      {children}
    </Screen>
  );
}

/** The season on show, from 1, and the field that picks another if there is one. */
export function useSeason({ seasons }: GroupView): [number, ReactNode] {
  const [chosen, setChosen] = useState<number | null>(null);
  const season = chosen ?? seasons.length;
  const naming = (number: number): string => {
    const began = new Date(seasons[number - 1] ?? 0);
    const day = began.toLocaleDateString(locale, { dateStyle: "medium" });
    return t("season-name", { number, day });
  };
  const field = seasons.length > 1 && (
    <Select
      label={t("season")}
      options={seasons.map((_, index) => seasons.length - index)}
      naming={naming}
      value={season}
      onChange={setChosen}
    />
  );
  return [season, field];
}
