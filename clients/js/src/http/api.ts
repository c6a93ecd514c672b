// The HTTP calls of a player's profile, challenges, leaderboards and replays.

import type {
  ChallengeKind,
  GameKind,
  operations,
  Replay,
  Review,
  Solution,
} from "../protocol/api.js";
import { bodyOf, byId, type Http } from "./request.js";

/** A day's or a week's challenge. Its id may be `current`. */
export interface ChallengeRef {
  kind: ChallengeKind;
  id: string;
  /** Each game has its own. By default it is that of tubes. */
  game?: GameKind;
}

type Query<Name extends keyof operations> = NonNullable<operations[Name]["parameters"]["query"]>;
export type LeaderboardQuery = Query<"getLeaderboard">;
export type RatingsQuery = Query<"getRatings">;
export type LeaderboardPage = Awaited<ReturnType<ReturnType<typeof createApi>["leaderboard"]>>;

export function createApi(client: Http) {
  const of = ({ kind, id, game }: ChallengeRef) => ({
    params: { path: { kind, id }, query: { game } },
  });
  // Answers that hold pours are cast, since openapi-fetch widens a pair to a list.
  return {
    status: () => bodyOf(client.GET("/status")),
    signInOptions: () => bodyOf(client.GET("/sign_in")),

    profile: () => bodyOf(client.GET("/me")),
    rename: (name: string) => bodyOf(client.PATCH("/me", { body: { name } })),
    chooseCosmetic: (id: string) => bodyOf(client.PATCH("/me", { body: { cosmetics: [id] } })),
    campaign: () => bodyOf(client.GET("/me/campaign")),
    exportPlayer: () => bodyOf(client.GET("/me/export")),
    deletePlayer: () => bodyOf(client.DELETE("/me")),
    inbox: (limit: number) => bodyOf(client.GET("/me/inbox", { params: { query: { limit } } })),
    readInbox: (id: number) => bodyOf(client.POST("/me/inbox/read", { body: { id } })),

    friends: () => bodyOf(client.GET("/me/friends")),
    makeFriendCode: () => bodyOf(client.POST("/me/friend_code")),
    addFriend: (code: string) => bodyOf(client.POST("/me/friends", { body: { code } })),
    removeFriend: (id: string) => bodyOf(client.DELETE("/me/friends/{id}", byId(id))),

    archive: (game?: GameKind) =>
      bodyOf(client.GET("/challenges/archive", { params: { query: { game } } })),
    challenge: (which: ChallengeRef) => bodyOf(client.GET("/challenges/{kind}/{id}", of(which))),
    buySolution: (which: ChallengeRef) =>
      bodyOf(client.POST("/challenges/{kind}/{id}/solution", of(which))) as Promise<Solution>,
    giveUpRanking: (which: ChallengeRef) =>
      bodyOf(
        client.POST("/challenges/{kind}/{id}/give_up_ranking", {
          ...of(which),
          body: { confirm: true },
        }),
      ),
    leaderboard: (which: ChallengeRef, query: LeaderboardQuery) =>
      bodyOf(
        client.GET("/leaderboards/{kind}/{id}", {
          params: { ...of(which).params, query: { game: which.game, ...query } },
        }),
      ),
    ratings: (query: RatingsQuery) =>
      bodyOf(client.GET("/leaderboards/ratings", { params: { query } })),

    replay: (id: string) => bodyOf(client.GET("/replays/{id}", byId(id))) as Promise<Replay>,
    review: (id: string, seat: number) =>
      bodyOf(
        client.GET("/replays/{id}/review", { params: { path: { id }, query: { seat } } }),
      ) as Promise<Review>,
    history: (id: string) => bodyOf(client.GET("/histories/{id}", byId(id))),

    keepTokens: (tokens: string[]) => bodyOf(client.POST("/browser/keep", { body: { tokens } })),
    recallTokens: () =>
      bodyOf(client.POST("/browser/recall", { headers: { "content-type": "application/json" } })),
  };
}
