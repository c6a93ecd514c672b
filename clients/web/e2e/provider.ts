// A real OpenID Connect provider on loopback. Its one screen has a button for each person.

import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import Oidc from "oidc-provider";

const CLIENT = { client_id: "decant", client_secret: "the provider's secret for Decant" };
const HOUR_S = 3600;

const PEOPLE: Record<string, object> = {
  ada: { name: "Ada", hd: "school.org" },
  head: { name: "The Head", hd: "school.org", groups: ["decant-admins"] },
  stranger: { name: "Stranger", hd: "elsewhere.org" },
};

const KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
  format: "jwk",
});

export class Provider {
  url = "";
  /** While it is set, every connection is cut. */
  down = false;
  /** It goes down as soon as it has sent a browser back. */
  failsMidway = false;
  #oidc: Oidc | undefined;
  readonly #server = createServer((request, response) => void this.#answer(request, response));

  async listen(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** The start of Decant's `identity` section. */
  get settings(): string {
    const { client_id: id, client_secret: secret } = CLIENT;
    const client = `client_id = "${id}"\nclient_secret = "${secret}"`;
    return `[identity]\nissuer = "${this.url}"\n${client}\nlabel = "your school account"\n`;
  }

  register(page: string): void {
    this.#oidc = new Oidc(this.url, {
      clients: [{ ...CLIENT, redirect_uris: [page] }],
      jwks: { keys: [KEY] },
      cookies: { keys: ["only for tests"] },
      claims: { openid: ["sub"], profile: ["name", "hd", "groups"] },
      // Its own screens fetch a font from another host.
      features: { devInteractions: { enabled: false } },
      ttl: {
        AccessToken: HOUR_S,
        Grant: HOUR_S,
        IdToken: HOUR_S,
        Interaction: HOUR_S,
        Session: HOUR_S,
      },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...PEOPLE[sub] }) }),
    });
    this.#oidc.on("authorization.success", () => (this.down = this.failsMidway));
  }

  async close(): Promise<void> {
    this.#server.closeAllConnections();
    await once(this.#server.close(), "close");
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const oidc = this.#oidc;
    if (!oidc || this.down) return void request.socket.destroy();
    const { pathname, searchParams } = new URL(request.url ?? "", this.url);
    if (!pathname.startsWith("/interaction/")) return oidc.callback()(request, response);

    const accountId = searchParams.get("as");
    if (accountId === null) {
      const buttons = [...Object.keys(PEOPLE), "cancel"].map(
        (name) => `<button name="as" value="${name}">${name}</button>`,
      );
      response.setHeader("content-type", "text/html");
      response.end(
        `<link rel="icon" href="data:,"><h1>Who are you?</h1><form>${buttons.join("")}</form>`,
      );
    } else if (accountId in PEOPLE) {
      const grant = new oidc.Grant({ accountId, clientId: CLIENT.client_id });
      grant.addOIDCScope("openid profile");
      const consent = { grantId: await grant.save() };
      await oidc.interactionFinished(request, response, { login: { accountId }, consent });
    } else {
      await oidc.interactionFinished(request, response, { error: "access_denied" });
    }
  }
}
