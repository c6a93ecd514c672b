// Who this browser is before it signs in, and so what signing in could cost.

import { asApiError, bodyOf } from "decant-client";
import { accountApi } from "../../app/account-client";
import { api, http, roomSession } from "../../app/client";
import { hasProgress } from "../../app/identity";
import { presentPlayer } from "../../device/players";
import { t } from "../../text/translate";

export interface Holder {
  token: string;
  name: string;
  /** Null if the server won't say. */
  id: string | null;
  guest: boolean;
  /** They have something that they would miss. */
  established: boolean;
  /** The server won't let them play as they are. */
  refused: boolean;
}

/** Null if there is no player, or none that the server knows. In doubt, they have much to lose. */
export async function findHolder(): Promise<Holder | null> {
  const present = presentPlayer();
  if (!present) return null;
  const { token } = present;
  try {
    const [profile, account, groups, events, { friends }] = await Promise.all([
      api.profile(),
      accountApi.account(),
      bodyOf(http.GET("/me/groups")),
      bodyOf(http.GET("/me/events")),
      api.friends(),
    ]);
    const guest = account.sub === null;
    const kept = !guest || account.has_card || account.has_recovery_code;
    const ties = groups.items.length + events.items.length + friends.length;
    const established = kept || ties > 0 || hasProgress(profile) || roomSession.state.room !== null;
    return { token, ...profile.player, guest, established, refused: false };
  } catch (error) {
    const { code } = asApiError(error);
    if (code === "unknown_token") return null;
    const name = present.name ?? t("player-present");
    const refused = code === "sign_in_required" || code === "banned";
    return { token, name, id: null, guest: !present.signedIn, established: true, refused };
  }
}
