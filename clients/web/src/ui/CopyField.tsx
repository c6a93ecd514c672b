// A link or a few lines of text, to give to someone else.

import { useRef, useState } from "react";
import { copyField } from "../device/copy";
import { Icon } from "./Icon";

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
          <textarea {...shared} className="prose" rows={lines + 3} />
        ) : (
          <input {...shared} onFocus={(event) => event.target.select()} />
        )}
        <button className="button" onClick={() => void copy()}>
          <Icon name={copied ? "check" : "copy"} /> Copy
        </button>
      </div>
      <small role="status">
        {copied !== null && (copied ? "Copied." : "It is selected: copy it from there.")}
      </small>
    </div>
  );
}
