// Runs a sign-in, and shows its questions.

import { type ReactNode, useState } from "react";
import type { Arrival } from "../../app/arrival";
import { connection } from "../../app/client";
import { go } from "../../app/navigation";
import { notify } from "../../app/notices";
import { type Task, useTask } from "../../app/resource";
import { isConsole, parseRoute } from "../../app/route";
import { t } from "../../text/translate";
import { Dialog } from "../../ui/Dialog";
import { type Question, signIn } from "./flow";
import "./sign-in.css";

const RECOVERY_CODE_LENGTH = 20;

interface Asked {
  question: Question;
  answer: (yes: boolean | null) => void;
}

interface SignIn {
  task: Task;
  /** Goes on to the address `then`, unless it fails or is called off. */
  begin: (arrival: Arrival, then: string) => void;
  dialog: ReactNode;
}

export function useSignIn(): SignIn {
  const task = useTask();
  const [asked, setAsked] = useState<Asked | null>(null);
  const ask = (question: Question) =>
    new Promise<boolean | null>((answer) => setAsked({ question, answer })).finally(() =>
      setAsked(null),
    );
  const begin = (arrival: Arrival, then: string): void =>
    task.run(async () => {
      const outcome = await signIn(arrival, ask);
      if (outcome === "cancelled") return;
      if (arrival.kind === "code" && isRecoveryCode(arrival.secret)) {
        const link = { label: t("recovery-make-another"), to: { name: "account" } as const };
        notify(t("recovery-used"), { lasting: true, link });
      }
      if (isConsole(then)) {
        connection.disconnect();
        location.replace(then);
      } else {
        // A seat is only for its own player.
        const seatless = outcome === "stayed" && arrival.kind === "seat";
        go(parseRoute(seatless ? "#/" : then), { replace: true });
      }
    });
  return { task, begin, dialog: asked && <Asking key={asked.question.kind} {...asked} /> };
}

/** Only a seat's code is as long, and that comes in a link of its own. */
function isRecoveryCode(code: string): boolean {
  return code.replace(/[\s-]/g, "").length === RECOVERY_CODE_LENGTH;
}

function Asking({ question, answer }: Asked) {
  const { present } = question;
  const choice = (yes: string, no: string) => (
    <>
      <button className="button primary wordy" onClick={() => answer(true)}>
        {yes}
      </button>
      <button className="button wordy" onClick={() => answer(false)}>
        {no}
      </button>
    </>
  );
  switch (question.kind) {
    case "replace":
      return (
        <Dialog title={t("replace-title")} onClose={() => answer(null)}>
          <p className="muted">{t("replace-warning", { name: present })}</p>
          <div className="actions">
            <button className="button primary" onClick={() => answer(null)}>
              {t("cancel")}
            </button>
            <button className="button" onClick={() => answer(true)}>
              {t("replace")}
            </button>
          </div>
        </Dialog>
      );
    case "join":
      return (
        <Dialog title={t("join-title")} onClose={() => answer(null)}>
          <p className="muted">{t("join-question", { present })}</p>
          {choice(t("join-yes"), t("join-no"))}
          <button className="button quiet" onClick={() => answer(null)}>
            {t("cancel")}
          </button>
        </Dialog>
      );
    case "switch":
      return (
        <Dialog title={t("switch-title")} onClose={() => answer(null)}>
          <p className="muted">{t("switch-question", { present, next: question.next })}</p>
          {choice(t("switch-yes", { next: question.next }), t("switch-no", { present }))}
        </Dialog>
      );
  }
}
