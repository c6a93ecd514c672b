// The HTTP calls of groups.

import type { Role } from "../protocol/api.js";
import { bodyOf, byId, type Http, whole, whom } from "./request.js";

export function createGroupApi(client: Http) {
  const paged = (id: string, query: { after?: number; season?: number }) => ({
    params: { path: { id }, query },
  });
  return {
    create: (name: string, made_up_names = false) =>
      bodyOf(client.POST("/groups", { body: { name, made_up_names } })),
    join: (code: string) => bodyOf(client.POST("/groups/join", { body: { code } })),
    own: () => whole((after) => bodyOf(client.GET("/me/groups", { params: { query: { after } } }))),
    read: (id: string) => bodyOf(client.GET("/groups/{id}", byId(id))),
    change: (id: string, body: { name?: string; made_up_names?: boolean }) =>
      bodyOf(client.PATCH("/groups/{id}", { ...byId(id), body })),
    dissolve: (id: string) => bodyOf(client.DELETE("/groups/{id}", byId(id))),
    replaceCode: (id: string) => bodyOf(client.POST("/groups/{id}/code", byId(id))),
    beginSeason: (id: string) => bodyOf(client.POST("/groups/{id}/seasons", byId(id))),
    setRole: (id: string, player: string, role: Role) =>
      bodyOf(
        client.PATCH("/groups/{id}/members/{player}", { ...whom(id, player), body: { role } }),
      ),
    remove: (id: string, player: string) =>
      bodyOf(client.DELETE("/groups/{id}/members/{player}", whom(id, player))),
    readmit: (id: string, player: string) =>
      bodyOf(client.DELETE("/groups/{id}/removed/{player}", whom(id, player))),
    events: (id: string) =>
      whole((after) => bodyOf(client.GET("/groups/{id}/events", paged(id, { after })))),
    table: (id: string, season?: number) =>
      whole((after) => bodyOf(client.GET("/groups/{id}/table", paged(id, { after, season })))),
    tableCsv: (id: string, season?: number) =>
      bodyOf(client.GET("/groups/{id}/table.csv", { ...paged(id, { season }), parseAs: "text" })),
    progress: (id: string, season?: number) =>
      whole((after) => bodyOf(client.GET("/groups/{id}/progress", paged(id, { after, season })))),
  };
}
