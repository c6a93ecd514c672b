// A group's owner makes players for pupils who have no accounts, and prints their sign-in cards.

import type { Card, GroupView } from "decant-client/protocol/api";
import { type SyntheticEvent, useState } from "react";
import { accountApi } from "../../app/account-client";
import { useTask } from "../../app/resource";
import { tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { isLocalAddress } from "../../ui/Invitation";
import { Problem } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { CardSheet } from "./CardSheet";
import { GroupScreen } from "./GroupScreen";

interface Props {
  group: GroupView;
  onCards: (cards: Card[]) => void;
  onChange: () => void;
}

export function Cards({ group, onChange }: Omit<Props, "onCards">) {
  const [cards, setCards] = useState<Card[]>([]);
  // A pupil's new card voids their last, which must then not be printed.
  const add = (fresh: Card[]): void =>
    setCards((cards) => [
      ...cards.filter(({ id }) => !fresh.some((card) => card.id === id)),
      ...fresh,
    ]);
  const shared = { group, onCards: add, onChange };
  return (
    <GroupScreen group={group} title={t("cards")} className="cards">
      {cards.length > 0 && <CardSheet cards={cards} group={group.name} />}
      <NewPupils {...shared} />
      <Pupils {...shared} />
    </GroupScreen>
  );
}

function NewPupils({ group, onCards, onChange }: Props) {
  const [text, setText] = useState("");
  const task = useTask();
  // Columns pasted from a spreadsheet are parted by tabs.
  const names = text
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const present = new Set(group.members.map(({ name, own_name }) => own_name ?? name));
  const repeated = names.filter((name) => present.has(name)).length;
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    task.run(async () => {
      // Those made before a failure are on the roster.
      onCards((await accountApi.makePupils(group.id, names).finally(onChange)).items);
      setText("");
    });
  }
  return (
    <form className="card" onSubmit={submit}>
      <h2>{t("pupils-new")}</h2>
      <p className="muted small">{t("pupils-about")}</p>
      {isLocalAddress() && <p className="problem">{t("cards-local")}</p>}
      <label>
        {t("pupils-names")}
        <textarea
          className="prose"
          rows={6}
          required
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      {repeated > 0 && <p className="small">{t("pupils-repeated", { repeated })}</p>}
      <Problem failure={task.failure} />
      <button className="button primary" disabled={names.length === 0} aria-disabled={task.busy}>
        {t("pupils-make", { count: names.length })}
      </button>
    </form>
  );
}

function Pupils({ group, onCards, onChange }: Props) {
  const task = useTask();
  const pupils = group.members
    .filter(({ has_card }) => has_card)
    .map(({ id, name, own_name }) => ({ id, name: own_name ?? name }));
  const tags = tagNamesakes(pupils);
  const replace = (id: string): void =>
    task.run(async () => onCards([await accountApi.replaceCard(group.id, id).finally(onChange)]));
  if (pupils.length === 0) return null;
  return (
    <section className="card">
      <h2>{t("pupils-with-cards")}</h2>
      <Problem failure={task.failure} />
      <ul className="people" aria-label={t("pupils-with-cards")}>
        {pupils.map(({ id, name }) => (
          <li key={id}>
            <Name name={name} tag={tags.get(id)} />
            <AskFirst
              label={t("card-new")}
              title={t("card-new-title", { name })}
              onYes={() => replace(id)}
            >
              {t("card-new-warning")}
            </AskFirst>
          </li>
        ))}
      </ul>
    </section>
  );
}
