// Searching, ordering and narrowing a list of puzzles.

import type { PuzzleQuery } from "decant-client";
import { type SyntheticEvent, useState } from "react";
import { brand } from "../../device/brand";
import { CATEGORIES, nameCategory } from "../../text/library";
import { DIFFICULTIES, nameDifficulty, nameGameKind } from "../../text/names";
import { t } from "../../text/translate";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { Select } from "../../ui/Select";

export type Filter = Pick<PuzzleQuery, "sort" | "search" | "game" | "category" | "difficulty">;

const SORTS = ["new", "popular", "top", "gems"] as const;

export function isNarrowed({ sort, search, game, category, difficulty }: Filter): boolean {
  return sort === "gems" || [search, game, category, difficulty].some(Boolean);
}

export function Filters({ value, onChange }: { value: Filter; onChange: (value: Filter) => void }) {
  const { sort, search, game, category, difficulty } = value;
  const [text, setText] = useState(search ?? "");
  const filters = [game, category, difficulty].filter(Boolean).length;
  const [open] = useState(filters > 0);
  const change = (fields: Filter): void => onChange({ ...value, ...fields });

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    change({ search: text.trim() || undefined });
  }

  function type(typed: string): void {
    setText(typed);
    if (typed === "") change({ search: undefined });
  }

  return (
    <section className="card shelf-filters">
      <form className="row" role="search" onSubmit={submit}>
        <input
          aria-label={t("library-search-for")}
          placeholder={t("library-search-for")}
          autoComplete="off"
          enterKeyHint="search"
          maxLength={60}
          value={text}
          onChange={({ target }) => type(target.value)}
        />
        <button className="button round" aria-label={t("library-search")}>
          <Icon name="search" />
        </button>
      </form>
      <Choice
        bare
        label={t("library-order")}
        options={SORTS}
        naming={(sort) => ({ name: t("library-sort", { sort }) })}
        value={sort ?? "new"}
        onChange={(sort) => change({ sort })}
      />
      <details open={open}>
        <summary>{t("library-filters", { filters })}</summary>
        <div>
          {brand.games.length > 1 && (
            <Narrow
              label={t("game")}
              options={brand.games}
              naming={nameGameKind}
              value={game}
              onChange={(game) => change({ game })}
            />
          )}
          <Narrow
            label={t("library-category")}
            options={CATEGORIES}
            naming={nameCategory}
            value={category}
            onChange={(category) => change({ category })}
          />
          <Narrow
            label={t("difficulty")}
            options={DIFFICULTIES}
            naming={(difficulty) => nameDifficulty(difficulty).name}
            value={difficulty}
            onChange={(difficulty) => change({ difficulty })}
          />
        </div>
      </details>
    </section>
  );
}

interface NarrowProps<T> {
  label: string;
  options: readonly T[];
  naming: (option: T) => string;
  value: T | null | undefined;
  onChange: (value: T | undefined) => void;
}

function Narrow<T>({ options, naming, value, ...props }: NarrowProps<T>) {
  return (
    <Select<T | undefined>
      {...props}
      options={[undefined, ...options]}
      naming={(option) => (option === undefined ? t("library-any") : naming(option))}
      value={value ?? undefined}
    />
  );
}
