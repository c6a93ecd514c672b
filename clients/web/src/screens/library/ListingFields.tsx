// A puzzle's title, and who may see it.

import type { Visibility } from "decant-client/protocol/api";
import { groupApi } from "../../app/event-client";
import { useResource } from "../../app/resource";
import { t } from "../../text/translate";
import { Choice } from "../../ui/Choice";
import { Select } from "../../ui/Select";
import "./library.css";

export interface Audience {
  visibility: Visibility;
  group?: string;
}

interface Props {
  title: string;
  audience: Audience;
  onTitle: (title: string) => void;
  onAudience: (audience: Audience) => void;
}

const LONGEST_TITLE = 60;

export function ListingFields({ title, audience, onTitle, onAudience }: Props) {
  const { visibility, group } = audience;
  const groups = useResource(groupApi.own, []).data ?? [];
  const options: Visibility[] = ["public", "unlisted"];
  if (groups.length > 0 || visibility === "group") options.push("group");
  return (
    <>
      <label className="puzzle-title">
        {t("library-title")}
        <input
          required
          dir="auto"
          autoComplete="off"
          maxLength={LONGEST_TITLE}
          value={title}
          onChange={({ target }) => onTitle(target.value)}
        />
      </label>
      <Choice
        label={t("library-audience")}
        options={options}
        naming={(visibility) => ({ name: t("library-visibility", { visibility }) })}
        value={visibility}
        onChange={(visibility) =>
          onAudience({ visibility, group: visibility === "group" ? groups[0]?.id : undefined })
        }
      />
      <small>{t("library-visibility-about", { visibility })}</small>
      {visibility === "group" && (
        <Select
          label={t("library-group")}
          options={[...new Set([...groups.map(({ id }) => id), group])]}
          naming={(id) => groups.find((own) => own.id === id)?.name ?? t("library-former-group")}
          value={group}
          onChange={(group) => onAudience({ visibility, group })}
        />
      )}
    </>
  );
}
