// The HTTP API's routes for signing in, devices, recovery codes and pupils' cards.

import { bodyOf, byId, type Http } from "./request.js";

/** A request that may carry a token in its body is given it, and never takes it by itself. */
export function createAccountApi(client: Http) {
  return {
    signIn: (assertion: string, token?: string) =>
      bodyOf(client.POST("/sign_in", { body: { assertion, token } })),
    start: (redirect_uri: string) =>
      bodyOf(client.POST("/sign_in/start", { body: { redirect_uri } })),
    finish: (body: { code: string; verifier: string; redirect_uri: string; token?: string }) =>
      bodyOf(client.POST("/sign_in/finish", { body })),
    claim: (code: string) => bodyOf(client.POST("/transfers", { body: { code } })),

    account: () => bodyOf(client.GET("/me/account")),
    devices: () => bodyOf(client.GET("/me/devices")),
    signOut: (device: string) => bodyOf(client.DELETE("/me/devices/{id}", byId(device))),
    offerTransfer: () => bodyOf(client.POST("/me/transfer")),
    makeRecoveryCode: () => bodyOf(client.POST("/me/recovery_code")),

    makePupils: (group: string, names: string[]) =>
      bodyOf(client.POST("/groups/{id}/pupils", { ...byId(group), body: { names } })),
    replaceCard: (id: string, player: string) =>
      bodyOf(
        client.POST("/groups/{id}/pupils/{player}/card", { params: { path: { id, player } } }),
      ),
  };
}
