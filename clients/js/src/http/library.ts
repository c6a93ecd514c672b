// The HTTP calls of the puzzle library.

import type { paths } from "../protocol/api.js";
import { bodyOf, byId, type Http } from "./request.js";

type Body<Call> = Call extends { requestBody: { content: { "application/json": infer B } } }
  ? B
  : never;

export type PuzzleQuery = NonNullable<paths["/puzzles"]["get"]["parameters"]["query"]>;
export type NewPuzzle = Body<paths["/puzzles"]["post"]>;
export type PuzzleChange = Body<paths["/puzzles/{id}"]["patch"]>;
export type PuzzleToCheck = Body<paths["/puzzles/check"]["post"]>;
type RanksQuery = paths["/puzzles/{id}/leaderboard"]["get"]["parameters"]["query"];
type CreatorsQuery = paths["/creators"]["get"]["parameters"]["query"];

export function createLibraryApi(client: Http) {
  return {
    /** Whether the server takes new puzzles, and the week's featured one. */
    front: () => bodyOf(client.GET("/library")),
    list: (query: PuzzleQuery = {}) => bodyOf(client.GET("/puzzles", { params: { query } })),
    /** The player's own, whoever else may see them. */
    own: (query: PuzzleQuery = {}) => bodyOf(client.GET("/me/puzzles", { params: { query } })),
    read: (id: string) => bodyOf(client.GET("/puzzles/{id}", byId(id))),

    /** Whether a puzzle could be published, with its par. It gives no solution. */
    check: (body: PuzzleToCheck) => bodyOf(client.POST("/puzzles/check", { body })),
    publish: (body: NewPuzzle) => bodyOf(client.POST("/puzzles", { body })),
    change: (id: string, body: PuzzleChange) =>
      bodyOf(client.PATCH("/puzzles/{id}", { ...byId(id), body })),
    remove: (id: string) => bodyOf(client.DELETE("/puzzles/{id}", byId(id))),

    vote: (id: string, up: boolean) =>
      bodyOf(client.PUT("/puzzles/{id}/vote", { ...byId(id), body: { up } })),
    report: (id: string, reason: string) =>
      bodyOf(client.POST("/puzzles/{id}/reports", { ...byId(id), body: { reason } })),
    giveUpRanking: (id: string) =>
      bodyOf(
        client.POST("/puzzles/{id}/give_up_ranking", { ...byId(id), body: { confirm: true } }),
      ),
    leaderboard: (id: string, query?: RanksQuery) =>
      bodyOf(client.GET("/puzzles/{id}/leaderboard", { params: { path: { id }, query } })),

    creators: (query?: CreatorsQuery) => bodyOf(client.GET("/creators", { params: { query } })),
    /** The coins that the player's puzzles have earned. */
    earnings: () => bodyOf(client.GET("/me/creator")),
  };
}
