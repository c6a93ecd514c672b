// The way through a list, a page at a time.

import { t } from "../text/translate";
import "./pager.css";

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
        {t("page-previous")}
      </button>
      <span role="status">{t("page-number", { page: index + 1 })}</span>
      <button className="button" aria-disabled={!more} onClick={() => more && onTurn(index + 1)}>
        {t("page-next")}
      </button>
    </div>
  );
}

interface CursorProps {
  /** The `next` of each page before this one. The last is this page's `after`. */
  cursors: string[];
  /** This page's. */
  next: string | null | undefined;
  onChange: (cursors: string[]) => void;
}

/** For one of the API's lists. */
export function CursorPager({ cursors, next, onChange }: CursorProps) {
  return (
    <Pager
      index={cursors.length}
      more={typeof next === "string"}
      onTurn={(index) => onChange([...cursors, next ?? ""].slice(0, index))}
    />
  );
}
