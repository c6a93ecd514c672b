// The HTTP calls of events and groups. They are loaded with those screens.

import type { EventView, operations, Role } from "../protocol/api";
import { bodyOf, byId, type Http } from "./api";

export type NewEvent = operations["createEvent"]["requestBody"]["content"]["application/json"];

const whom = (id: string, player: string) => ({ params: { path: { id, player } } });

/** Every page of a list. */
async function whole<T>(
  page: (after?: number) => Promise<{ items: T[]; next?: number | null }>,
): Promise<T[]> {
  const all: T[] = [];
  let after: number | undefined;
  do {
    const { items, next } = await page(after);
    all.push(...items);
    after = next ?? undefined;
  } while (after !== undefined);
  return all;
}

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

export function createGroupApi(client: Http) {
  const paged = (id: string, query: { after?: number; season?: number }) => ({
    params: { path: { id }, query },
  });
  return {
    create: (name: string, made_up_names: boolean) =>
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
    table: (id: string, season: number) =>
      whole((after) => bodyOf(client.GET("/groups/{id}/table", paged(id, { after, season })))),
    progress: (id: string, season: number) =>
      whole((after) => bodyOf(client.GET("/groups/{id}/progress", paged(id, { after, season })))),
  };
}
