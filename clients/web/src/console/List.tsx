// Lists, a page at a time.

import { type ReactNode, useState } from "react";
import { t } from "../text/translate";
import { type Filter, type Page, PAGE_SIZE } from "./api";
import { Live, useLive } from "./Live";
import { type Layout, Table } from "./Table";

interface Props<T> extends Omit<Layout<T>, "actions"> {
  read: (filter: Filter, after: string | null) => Promise<Page<T>>;
  filter?: Filter;
  /** Null for a list that is dear to read. */
  everyMs?: number | null;
  actions?: (row: T, reload: () => void) => ReactNode;
}

/** One of the API's lists. Another filter starts again at the first page. */
export function List<T>(props: Props<T>) {
  return <Pages key={JSON.stringify(props.filter)} {...props} />;
}

function Pages<T>({ read, filter = {}, everyMs, actions, ...layout }: Props<T>) {
  const [cursors, setCursors] = useState<string[]>([]);
  const page = useLive(read, [filter, cursors.at(-1) ?? null], everyMs);
  const next = page.data?.next ?? null;
  return (
    <>
      <Live of={page}>
        {({ items }) => (
          <Table<T>
            {...layout}
            empty={cursors.length > 0 ? t("console-page-empty") : layout.empty}
            rows={items}
            actions={actions && ((row) => actions(row, page.reload))}
          />
        )}
      </Live>
      <Pager
        index={cursors.length}
        more={next !== null}
        onTurn={(index) => setCursors([...cursors, next ?? ""].slice(0, index))}
      />
    </>
  );
}

/** A list that came whole, inside another answer. */
export function WholeList<T>({ rows, ...layout }: Layout<T> & { rows: T[] }) {
  const [index, setIndex] = useState(0);
  const end = (index + 1) * PAGE_SIZE;
  return (
    <>
      <Table {...layout} rows={rows.slice(end - PAGE_SIZE, end)} />
      <Pager index={index} more={rows.length > end} onTurn={setIndex} />
    </>
  );
}

export function Pager(props: { index: number; more: boolean; onTurn: (index: number) => void }) {
  const { index, more, onTurn } = props;
  if (index === 0 && !more) return null;
  return (
    <div className="pager">
      <button
        className="button"
        aria-disabled={index === 0}
        onClick={() => index > 0 && onTurn(index - 1)}
      >
        {t("console-previous")}
      </button>
      <span role="status">{t("console-page", { page: index + 1 })}</span>
      <button className="button" aria-disabled={!more} onClick={() => more && onTurn(index + 1)}>
        {t("console-next")}
      </button>
    </div>
  );
}
