// The HTTP calls of events.

import type { EventView, operations } from "../protocol/api.js";
import { bodyOf, byId, type Http, whole, whom } from "./request.js";

export type NewEvent = operations["createEvent"]["requestBody"]["content"]["application/json"];

/** A round may end between two pages, which then both have some rows. */
function unique<T>(items: T[], key: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [key(item), item])).values()];
}

export function createEventApi(client: Http) {
  // It is cast, since openapi-fetch widens a pair to a list.
  const page = (id: string, after?: number) =>
    bodyOf(
      client.GET("/events/{id}", { params: { path: { id }, query: { after } } }),
    ) as Promise<EventView>;

  async function read(id: string): Promise<EventView> {
    const view = await page(id);
    while (typeof view.next === "number") {
      const { standings, races, next } = await page(id, view.next);
      view.standings = unique([...view.standings, ...standings], ({ id }) => id);
      view.races = unique([...view.races, ...races], ({ race }) => race);
      view.next = next;
    }
    return view;
  }

  return {
    read,
    create: (body: NewEvent) => bodyOf(client.POST("/events", { body })),
    find: (code: string) => bodyOf(client.POST("/events/find", { body: { code } })),
    own: () => whole((after) => bodyOf(client.GET("/me/events", { params: { query: { after } } }))),
    standingsCsv: (id: string) =>
      bodyOf(client.GET("/events/{id}/standings.csv", { ...byId(id), parseAs: "text" })),
    record: (id: string) => bodyOf(client.GET("/events/{id}/record", byId(id))),
    webhooks: () => bodyOf(client.GET("/webhooks")),
    act: (id: string, action: "start" | "pause" | "resume" | "end") =>
      bodyOf(client.POST(`/events/{id}/${action}`, byId(id))),
    endRound: (id: string, body: { stage: number; round: number }) =>
      bodyOf(client.POST("/events/{id}/end_round", { ...byId(id), body })),
    voidRound: (id: string, body: { stage: number; round: number }) =>
      bodyOf(client.POST("/events/{id}/void", { ...byId(id), body })),
    rename: (id: string, player: string, name: string | null) =>
      bodyOf(
        client.PATCH("/events/{id}/entrants/{player}", { ...whom(id, player), body: { name } }),
      ),
    remove: (id: string, player: string) =>
      bodyOf(client.DELETE("/events/{id}/entrants/{player}", whom(id, player))),
    readmit: (id: string, player: string) =>
      bodyOf(client.DELETE("/events/{id}/removed/{player}", whom(id, player))),
    appoint: (id: string, player: string) =>
      bodyOf(client.POST("/events/{id}/organisers", { ...byId(id), body: { id: player } })),
    dismiss: (id: string, player: string) =>
      bodyOf(client.DELETE("/events/{id}/organisers/{player}", whom(id, player))),
  };
}
