// Cosmetics: any can be tried on, and those that are unlocked are kept.

import { asApiError } from "decant-client";
import type { Cosmetic, Profile, Slot } from "decant-client/protocol/api";
import { useEffect, useState } from "react";
import { api } from "../../app/client";
import { type Resource, useProfile } from "../../app/resource";
import { cosmeticsInUse, endPreview } from "../../device/cosmetics";
import { giveFeedback } from "../../device/feedback";
import { nameCosmetic } from "../../text/names";
import { describeError } from "../../text/refusals";
import { t } from "../../text/translate";
import { Demonstration } from "../../tubes/Demonstration";
import { Choice } from "../../ui/Choice";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import "./profile.css";

const SLOTS: Slot[] = ["tube", "liquid", "pour", "background", "sound"];

export default function Looks() {
  const profile = useProfile();
  useEffect(() => endPreview, []);
  return (
    <Screen title={t("looks")} back={t("profile")} to={{ name: "profile" }}>
      <Loaded of={profile}>{(own) => <Wardrobe own={own} keep={profile.set} />}</Loaded>
    </Screen>
  );
}

function Wardrobe({ own, keep }: { own: Profile; keep: Resource<Profile>["set"] }) {
  const [note, setNote] = useState(t("looks-about", { stars: own.stars }));
  const [round, setRound] = useState(0);

  function choose(cosmetic: Cosmetic): void {
    const { id, slot, unlocked } = cosmetic;
    const name = nameCosmetic(id);
    cosmeticsInUse.set({ [slot]: id });
    setRound(round + 1);
    if (slot === "sound") giveFeedback("complete");
    if (!unlocked) {
      setNote(t("looks-trying", { name, price: price(cosmetic) }));
      return;
    }
    api.chooseCosmetic(id).then(
      (changed) => {
        keep(changed);
        setNote(t("looks-kept", { name }));
      },
      (error: unknown) => {
        endPreview();
        setNote(describeError(asApiError(error)));
      },
    );
  }

  return (
    <>
      <section className="card fitting">
        <Demonstration key={round} />
        <p className="small" role="status">
          {note}
        </p>
      </section>
      <section className="card">
        {SLOTS.map((slot) => (
          <Rack key={slot} slot={slot} cosmetics={own.cosmetics} onChoose={choose} />
        ))}
      </section>
    </>
  );
}

function Rack(props: { slot: Slot; cosmetics: Cosmetic[]; onChoose: (one: Cosmetic) => void }) {
  const { slot, cosmetics, onChoose } = props;
  const worn = useField(cosmeticsInUse, slot);
  const rack = cosmetics.filter((cosmetic) => cosmetic.slot === slot);
  const names = new Map(
    rack.map((cosmetic) => {
      const about = cosmetic.unlocked ? undefined : price(cosmetic);
      return [cosmetic.id, { name: nameCosmetic(cosmetic.id), about }] as const;
    }),
  );
  return (
    <Choice
      label={t("looks-slot", { slot })}
      options={rack.map(({ id }) => id)}
      naming={(id) => names.get(id) ?? { name: id }}
      value={worn}
      onChange={(id) => rack.filter((cosmetic) => cosmetic.id === id).forEach(onChoose)}
    />
  );
}

function price({ stars, streak }: Cosmetic): string {
  return streak > 0 ? t("looks-streak", { days: streak }) : t("star-count", { stars });
}
