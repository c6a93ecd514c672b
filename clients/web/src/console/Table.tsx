// Rows under headings. On a phone each row is a block, with its headings beside its values.

import type { ReactNode } from "react";
import { t } from "../text/translate";

export interface Layout<T> {
  label: string;
  /** What to say when there are no rows. */
  empty: string;
  keyOf: (row: T) => string;
  columns: [heading: string, cell: (row: T) => ReactNode][];
  actions?: (row: T) => ReactNode;
}

export function Table<T>(props: Layout<T> & { rows: T[] }) {
  const { label, empty, keyOf, columns, actions, rows } = props;
  if (rows.length === 0) return <p className="muted">{empty}</p>;
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
          {actions && (
            <th>
              <span className="unseen">{t("console-actions")}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {columns.map(([heading, cell]) => (
              <td key={heading} data-heading={heading}>
                <div>{cell(row)}</div>
              </td>
            ))}
            {actions && (
              <td>
                <div className="row-actions">{actions(row)}</div>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
