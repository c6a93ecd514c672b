// A link or a few lines of text, to give to someone else.

import { useRef, useState } from "react";
import { copyField } from "../device/copy";
import { t } from "../text/translate";
import { Icon } from "./Icon";

const MOST_ROWS = 12;

export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const lines = text.split("\n").length;
  const shared = { ref: field, readOnly: true, "aria-label": label, value: text };
  async function copy(): Promise<void> {
    if (field.current) setCopied(await copyField(field.current));
  }
  return (
    <div>
      <div className={lines > 1 ? "stack" : "row"}>
        {lines > 1 ? (
          <textarea {...shared} className="prose" rows={Math.min(lines + 3, MOST_ROWS)} />
        ) : (
          <input {...shared} dir="ltr" onFocus={(event) => event.target.select()} />
        )}
        <button className="button" onClick={() => void copy()}>
          <Icon name={copied ? "check" : "copy"} /> {t("copy")}
        </button>
      </div>
      <small role="status">{copied !== null && (copied ? t("copied") : t("copy-by-hand"))}</small>
    </div>
  );
}
