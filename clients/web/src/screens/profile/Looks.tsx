// Cosmetics: any can be tried on, and those that are unlocked are kept.

import { useEffect, useState } from "react";
import { type Resource, useProfile } from "../../app/resource";
import { cue } from "../../device/cue";
import { outfit, takeOff } from "../../device/outfit";
import { asFailure, call } from "../../net/api";
import type { Cosmetic, Profile, Slot } from "../../protocol/api";
import { useField } from "../../store";
import { Choice } from "../../ui/Choice";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { plural, sentence } from "../../words/format";
import { Demonstration } from "../home/Demonstration";
import "./profile.css";

const SLOTS: Record<Slot, string> = {
  tube: "Tubes",
  liquid: "Liquid",
  pour: "Pour",
  background: "Background",
  sound: "Sound",
};

export default function Looks() {
  const profile = useProfile();
  useEffect(() => takeOff, []);
  return (
    <Screen title="Looks and sounds" back="Profile" to={{ name: "profile" }}>
      <Loaded of={profile}>{(own) => <Wardrobe own={own} keep={profile.set} />}</Loaded>
    </Screen>
  );
}

function Wardrobe({ own, keep }: { own: Profile; keep: Resource<Profile>["set"] }) {
  const [note, setNote] = useState(`You have ${plural(own.stars, "star")}. Try on anything.`);
  const [round, setRound] = useState(0);

  function choose(cosmetic: Cosmetic): void {
    const { id, name, slot, unlocked } = cosmetic;
    outfit.set({ [slot]: id });
    setRound(round + 1);
    if (slot === "sound") cue("complete");
    if (!unlocked) {
      setNote(`Just trying on ${name}. It takes ${price(cosmetic)} to keep.`);
      return;
    }
    call<Profile>("PATCH", "me", { cosmetics: [id] }).then(
      (changed) => {
        keep(changed);
        setNote(`${name} is yours, on every device.`);
      },
      (error: unknown) => {
        takeOff();
        setNote(sentence(asFailure(error).message));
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
        {(Object.keys(SLOTS) as Slot[]).map((slot) => (
          <Rack key={slot} slot={slot} cosmetics={own.cosmetics} onChoose={choose} />
        ))}
      </section>
    </>
  );
}

function Rack(props: { slot: Slot; cosmetics: Cosmetic[]; onChoose: (one: Cosmetic) => void }) {
  const { slot, cosmetics, onChoose } = props;
  const worn = useField(outfit, slot);
  const rack = cosmetics.filter((cosmetic) => cosmetic.slot === slot);
  const options = rack.map((cosmetic) => {
    const about = cosmetic.unlocked ? undefined : price(cosmetic);
    return [cosmetic.id, { name: cosmetic.name, about }] as const;
  });
  return (
    <Choice
      label={SLOTS[slot]}
      options={Object.fromEntries(options)}
      value={worn}
      onChange={(id) => rack.filter((cosmetic) => cosmetic.id === id).forEach(onChoose)}
    />
  );
}

function price({ stars, streak }: Cosmetic): string {
  return streak > 0 ? `a ${streak}-day streak` : plural(stars, "star");
}
