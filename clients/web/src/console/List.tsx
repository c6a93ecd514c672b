// Lists, a page at a time.

import { type ReactNode, useState } from "react";
import { t } from "../text/translate";
import { CursorPager, Pager } from "../ui/Pager";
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
      <CursorPager cursors={cursors} next={page.data?.next} onChange={setCursors} />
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
