// Where a server's socket and API are.

/** It takes the address of the server's page or of its socket, with any path prefix. */
export function addressesOf(url: string | URL): { socket: string; api: string } {
  if (!/^(http|ws)s?:\/\/./i.test(String(url))) {
    throw new TypeError(`${String(url)} is not an address such as http://127.0.0.1:8080`);
  }
  const { protocol, host, pathname } = new URL(url);
  const root = `${["https:", "wss:"].includes(protocol) ? "s" : ""}://${host}`;
  const prefix = pathname.replace(protocol.startsWith("ws") ? /(\/ws)?\/?$/ : /\/$/, "");
  return { socket: `ws${root}${prefix}/ws`, api: `http${root}${prefix}/api/v1` };
}
