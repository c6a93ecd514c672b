// The devices that are signed in as the player, and signing any of them out.

import { asApiError } from "decant-client";
import type { AccountView } from "decant-client/protocol/api";
import { accountApi } from "../../app/account-client";
import { connection } from "../../app/client";
import { forgetPlayer } from "../../app/identity";
import { notify } from "../../app/notices";
import { useRefresh, useResource, useTask } from "../../app/resource";
import { presentToken } from "../../device/players";
import { saveItem } from "../../device/storage";
import { formatMoment } from "../../text/format";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { Loaded, Problem } from "../../ui/Loaded";

export function Devices({ account }: { account: AccountView }) {
  const devices = useResource(accountApi.devices, []);
  useRefresh(devices.reload, null);
  const task = useTask();
  const hasWayBack = account.sub !== null || account.has_card || account.has_recovery_code;
  const signOut = (id: string): void =>
    task.run(() => accountApi.signOut(id).finally(devices.reload));
  return (
    <section className="card">
      <h2>{t("devices-title")}</h2>
      <Loaded of={devices}>
        {({ items }) => (
          <ul className="friends" aria-label={t("devices-title")}>
            {items.map(({ id, current, label, added_ms: added }) => (
              <li key={id}>
                <div>
                  <bdi>{label ?? t("device-unnamed")}</bdi>
                  {current && <small>{t("device-current")}</small>}
                  {added !== null && (
                    <small>{t("device-added", { when: formatMoment(added) })}</small>
                  )}
                </div>
                {current ? (
                  <AskFirst
                    label={t("sign-out-here")}
                    title={t("sign-out-here-title")}
                    yes={t("sign-out")}
                    onYes={() => task.run(signOutHere)}
                  >
                    {t("sign-out-here-warning", {
                      way: hasWayBack ? "own" : items.length > 1 ? "device" : "none",
                    })}
                  </AskFirst>
                ) : (
                  <AskFirst
                    label={t("sign-out")}
                    title={t("sign-out-title", { device: label ?? t("device-unnamed") })}
                    onYes={() => signOut(id)}
                  >
                    {t("sign-out-warning")}
                  </AskFirst>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Problem failure={task.failure} />
    </section>
  );
}

async function signOutHere(): Promise<void> {
  const token = presentToken();
  // Or the server would close this connection as if another device had done it.
  connection.disconnect();
  try {
    await accountApi.signOut("current");
  } catch (error) {
    if (asApiError(error).code !== "unknown_token") {
      connection.connect();
      throw error;
    }
  }
  saveItem("signed-out", "yes");
  if (token) forgetPlayer(token);
  notify(t("signed-out"));
}
