// The player's data: moving it to another device, taking a copy, and deleting it.

import { useState } from "react";
import { go, session } from "../../app/navigation";
import { useTask } from "../../app/resource";
import { linkTo } from "../../app/route";
import { call } from "../../net/api";
import type { Credentials, Transfer } from "../../protocol/api";
import { useField } from "../../store";
import { Confirm } from "../../ui/Confirm";
import { CopyField } from "../../ui/CopyField";
import { Problem } from "../../ui/Loaded";
import { QrCode } from "../../ui/QrCode";
import { Screen } from "../../ui/Screen";
import { plural } from "../../words/format";
import { become } from "./become";
import { CodeForm } from "./CodeForm";
import { Keeping } from "./Keeping";
import "./profile.css";

export default function Account({ offer }: { offer?: string }) {
  const known = useField(session, "player") !== null && !offer;
  return (
    <Screen title="Your data" back="Profile" to={{ name: "profile" }}>
      {known && <Offer />}
      <Claim offer={offer} />
      {known && <Keeping />}
    </Screen>
  );
}

function Offer() {
  const [transfer, setTransfer] = useState<Transfer | null>(null);
  const task = useTask();
  const ask = (): void => task.run(async () => setTransfer(await call("POST", "me/transfer")));
  const link = linkTo({ name: "account", offer: transfer?.code });
  return (
    <section className="card">
      <h2>Play on another device</h2>
      {transfer ? (
        <>
          <div className="code-and-qr">
            <p className="code long" role="status">
              {transfer.code}
            </p>
            <QrCode text={link} />
          </div>
          <p className="muted small">
            Scan it there, or enter it under Profile, Your data. It works once, within{" "}
            {plural(Math.round(transfer.expires_in_ms / 60_000), "minute")}. Whoever has it becomes
            you, so keep it to yourself.
          </p>
          <CopyField key={link} label="Sign-in link" text={link} />
        </>
      ) : (
        <p className="muted small">
          You have no password of your own: only this browser knows that you are you. A code signs
          in another, and this one stays signed in.
        </p>
      )}
      <button className="button" aria-disabled={task.busy} onClick={ask}>
        {transfer ? "Get a new code" : "Get a code"}
      </button>
      <Problem failure={task.failure} />
    </section>
  );
}

function Claim({ offer }: { offer?: string }) {
  const player = useField(session, "player");
  const [pending, setPending] = useState<string | null>(null);
  const task = useTask();
  const claim = (code: string): void =>
    task.run(async () => {
      const { token } = await call<Credentials>("POST", "transfers", { code });
      become(token);
      go({ name: "profile" }, { replace: true });
    });
  return (
    <section className="card">
      <h2>Sign in with a code</h2>
      <CodeForm
        label="Sign-in code"
        action="Sign in"
        offer={offer}
        task={task}
        onSubmit={player ? setPending : claim}
      />
      {pending !== null && (
        <Confirm
          title="Replace this player?"
          yes="Replace"
          onNo={() => setPending(null)}
          onYes={() => claim(pending)}
        >
          This browser will no longer be <bdi>{player?.name}</bdi>. Unless another device is signed
          in as them, their progress will be out of reach for good.
        </Confirm>
      )}
    </section>
  );
}
