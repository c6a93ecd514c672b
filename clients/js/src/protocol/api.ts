// Generated from protocol/openapi.json by scripts/generate. Do not edit.

export interface paths {
    "/browser/keep": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keep a browser's tokens in a cookie */
        post: operations["keepTokens"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/browser/recall": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The tokens in the cookie */
        post: operations["recallTokens"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/challenges/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The last seven dailies */
        get: operations["getArchive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/challenges/{kind}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A challenge, without its board */
        get: operations["getChallenge"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/challenges/{kind}/{id}/give_up_ranking": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up ranking, for good */
        post: operations["giveUpRanking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/challenges/{kind}/{id}/solution": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A challenge's solution */
        post: operations["buySolution"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/creators": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The creators, the most played first */
        get: operations["listCreators"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an event */
        post: operations["createEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/find": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The event that has a code */
        post: operations["findEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An event, with its standings */
        get: operations["getEvent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End it as it stands, or call it off */
        post: operations["endEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/end_round": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a round's races as they stand */
        post: operations["endRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/entrants/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove an entrant, whom the code then no longer admits */
        delete: operations["removeEntrant"];
        options?: never;
        head?: never;
        /** Give an entrant another name in this event */
        patch: operations["renameEntrant"];
        trace?: never;
    };
    "/events/{id}/organisers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Name another organiser */
        post: operations["addOrganiser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/organisers/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take that back */
        delete: operations["removeOrganiser"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keep new rounds from starting */
        post: operations["pauseEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A finished event with every replay, for `decant verify` */
        get: operations["getEventRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/removed/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Let a removed entrant come back */
        delete: operations["readmitEntrant"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let them start again */
        post: operations["resumeEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All of its standings, for a spreadsheet */
        get: operations["getStandingsCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start it */
        post: operations["startEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/events/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Void the latest round, and run it again */
        post: operations["voidRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a group */
        post: operations["createGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join a group by its code */
        post: operations["joinGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A group, with its roster */
        get: operations["getGroup"];
        put?: never;
        post?: never;
        /** Delete it and its tables, and end its events */
        delete: operations["deleteGroup"];
        options?: never;
        head?: never;
        /** Rename it, or ask for made-up names */
        patch: operations["changeGroup"];
        trace?: never;
    };
    "/groups/{id}/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A new code, in place of the old */
        post: operations["replaceGroupCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Its events, latest first */
        get: operations["listGroupEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/members/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a member, or leave */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        /** Name a moderator or a new owner */
        patch: operations["setRole"];
        trace?: never;
    };
    "/groups/{id}/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** For its owner and moderators: how each member is doing */
        get: operations["getGroupProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/progress.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same, for a spreadsheet */
        get: operations["getGroupProgressCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/pupils": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** For a group's owner: new players as members, each with a card */
        post: operations["makePupils"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/pupils/{player}/card": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A new card for one of those, in place of their last */
        post: operations["replaceCard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/removed/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Let a removed member join again */
        delete: operations["readmitMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keep the table, and begin a new one */
        post: operations["beginSeason"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/table": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A season's table */
        get: operations["getGroupTable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/groups/{id}/table.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same, for a spreadsheet */
        get: operations["getGroupTableCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/histories/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A room's races and running score */
        get: operations["getHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/leaderboards/ratings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The rating board */
        get: operations["getRatings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/leaderboards/{kind}/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A challenge's board */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/library": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether players may publish, and this week's featured puzzle */
        get: operations["getLibrary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's profile */
        get: operations["getProfile"];
        put?: never;
        post?: never;
        /** Delete the caller's data */
        delete: operations["deletePlayer"];
        options?: never;
        head?: never;
        /** Rename, or choose cosmetics */
        patch: operations["changeProfile"];
        trace?: never;
    };
    "/me/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ways back to the caller's player */
        get: operations["getAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/campaign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Levels, worlds and power-ups */
        get: operations["getCampaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/creator": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the caller's puzzles have earned */
        get: operations["getCreatorEarnings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's devices, one for each token */
        get: operations["listDevices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/devices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Sign one out at once */
        delete: operations["signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The events that the caller has entered or organises */
        get: operations["listOwnEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All of the caller's data */
        get: operations["exportPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/friend_code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a friend code, if there is none */
        post: operations["makeFriendCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/friends": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's friends */
        get: operations["getFriends"];
        put?: never;
        /** Add a friend by their code */
        post: operations["addFriend"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/friends/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End a friendship, and replace the caller's friend code */
        delete: operations["removeFriend"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The groups that the caller is in */
        get: operations["listOwnGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's inbox */
        get: operations["getInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/inbox/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark items as read */
        post: operations["readInbox"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/puzzles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's puzzles, listed or not */
        get: operations["listOwnPuzzles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/recovery_code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A code that doesn't expire, in place of any earlier one */
        post: operations["makeRecoveryCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/transfer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A code for another device, in place of any earlier one */
        post: operations["offerTransfer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Browse or search the library */
        get: operations["listPuzzles"];
        put?: never;
        /** Publish a puzzle */
        post: operations["publishPuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What is wrong with a draft, or its par and difficulty */
        post: operations["checkPuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A puzzle, without its solution */
        get: operations["getPuzzle"];
        put?: never;
        post?: never;
        /** Delete one's own puzzle */
        delete: operations["deletePuzzle"];
        options?: never;
        head?: never;
        /** Change its title, or who can find it */
        patch: operations["changePuzzle"];
        trace?: never;
    };
    "/puzzles/{id}/give_up_ranking": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up ranking on it for good, to see its replays */
        post: operations["giveUpRankingOnPuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/{id}/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Those who have solved it, the fastest first */
        get: operations["getPuzzleLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/{id}/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tell the operator of a puzzle */
        post: operations["reportPuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/{id}/vote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Vote on a puzzle that one has played */
        put: operations["voteOnPuzzle"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/replays/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A replay */
        get: operations["getReplay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/replays/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A mark for each pour */
        get: operations["getReview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sign_in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How people sign in to this server */
        get: operations["getSignInOptions"];
        put?: never;
        /** A token for the player whom an assertion names */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sign_in/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A token for whoever the provider sent back */
        post: operations["finishSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sign_in/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Where to send a browser, to sign in at the provider */
        post: operations["startSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How busy the game is */
        get: operations["getStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/transfers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A token for a transfer code, a recovery code, a card or a seat's code */
        post: operations["claimTransfer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where an organiser may have an event's standings posted */
        get: operations["listWebhookChoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description The ways back to a player. */
        AccountView: {
            /** @description Whether a group's owner made them, and so can print a card that signs in as them. */
            has_card: boolean;
            /** @description Whether they have one that is yet to be used. */
            has_recovery_code: boolean;
            /** @description Who the operator's issuer says they are. Null for a guest. */
            sub: string | null;
        };
        /** @description The last seven dailies, latest first. */
        Archive: {
            challenges: components["schemas"]["ChallengeCard"][];
        };
        /** @description A lasting award. */
        Badge: "first_try" | "week_warrior" | "month_master" | "century_solver" | "weekly_champion" | "weekly_elite" | "weekly_achiever" | "puzzle_creator" | "featured_creator";
        /** @description A player's fastest solve. */
        BestRun: {
            /** Format: uint32 */
            moves: number;
            replay: components["schemas"]["RaceId"];
            /** Format: uint8 */
            stars: number;
            /** Format: uint64 */
            time_ms: number;
        };
        /** @description What wins. */
        BlocksGoal: "clear" | "fill" | "stars" | {
            color: components["schemas"]["Color"];
        } | {
            /** Format: uint32 */
            lines: number;
        } | {
            /** Format: uint32 */
            waves: number;
        } | {
            pattern: components["schemas"]["Shape"];
        };
        /**
         * @description 3 to 10 rows of 3 to 10 cells, from the top left. `.` is empty, `0` to `f` a block of that
         *     colour, `*` a star, `W` a wall, `w` a cracked wall and `#` a locked cell.
         */
        BlocksGrid: string[];
        /** @description Which runs of one colour are lines. */
        BlocksMatch: {
            /**
             * @description Whether a run may be diagonal.
             * @default false
             */
            diagonal: boolean;
            /**
             * Format: uint
             * @description The fewest blocks in a run, 2 to 10.
             */
            match: number;
        };
        /** @description A puzzle of Blocks. */
        BlocksPuzzle: {
            /** @constant */
            game: "blocks";
            /** @description The board as dealt. */
            grid: components["schemas"]["BlocksGrid"];
            /**
             * Format: uint32
             * @description The fewest moves that solve it. The server ignores what a client says here.
             */
            par?: number | null;
            /** @description 1 to 32, all in sight from the start. A move names one by its place here, from 0. */
            pieces: components["schemas"]["Piece"][];
            /** @description A client that finds a field here that it doesn't know must stop predicting. */
            rules?: components["schemas"]["BlocksRules"] | null;
        };
        /** @description How a Blocks puzzle is played. Every field may be left out. */
        BlocksRules: {
            /** @description What a line is. */
            clear?: components["schemas"]["Clear"];
            /** @description What wins. It is judged after each move's last wave. */
            goal?: components["schemas"]["BlocksGoal"];
            /** @description After each wave, blocks and stars drop. */
            gravity?: boolean;
            /** @description A move that would hit a block of this colour, in any wave, is illegal. */
            keep?: components["schemas"]["Color"] | null;
            /**
             * Format: uint32
             * @description The most moves allowed. Undo and restart refund none.
             */
            move_limit?: number | null;
            /**
             * Format: uint
             * @description The hand is the first this many unplaced pieces. By default it is all of them.
             */
            slots?: number | null;
            /**
             * Format: uint64
             * @description The time allowed. Finishing early earns a bonus.
             */
            time_limit_ms?: number | null;
        };
        /** @description A row of tubes, counted from 0. */
        Board: components["schemas"]["Tube"][];
        /** @description Which of a challenge's boards. Each is ordered by time, then moves, then who was earlier. */
        BoardKind: "best" | "first" | "unhinted";
        /** @description A knock-out, as far as it has got. */
        BracketView: {
            /** @description Each round's pairs. The winners of two neighbours meet in the next. */
            rounds: components["schemas"]["PairView"][][];
            /** Format: uint32 */
            stage: number;
        };
        /** @description The tokens that a browser keeps in a cookie, in case its script storage is wiped. */
        BrowserTokens: {
            /** @description At most five: the present player's first, then any that the server didn't know. */
            tokens: string[];
        };
        /** @description A player's way through the campaign. */
        Campaign: {
            /** @description The completed levels, in order. Among the operator's own there may be gaps. */
            levels: components["schemas"]["LevelBest"][];
            /** @description Every level, if the operator has brought their own. Null for the endless campaign. */
            own_levels: components["schemas"]["LevelTitle"][] | null;
            power_ups: components["schemas"]["PowerUps"];
            /** Format: uint32 */
            stars: number;
            /**
             * Format: uint32
             * @description Each level up to this one may be played, and so may any that is completed.
             */
            unlocked: number;
            /** @description Up to the one after the player's own. */
            worlds: components["schemas"]["World"][];
        };
        /** @description What to print for a pupil. */
        Card: {
            /** @description For `POST /transfers`, as often as they like. It can't be read again. */
            code: string;
            id: components["schemas"]["PlayerId"];
            name: string;
        };
        /** @description A page of a list. */
        CardList: {
            items: components["schemas"]["Card"][];
            /**
             * Format: uint32
             * @description As `after`, it gives the following page. Null on the last.
             */
            next: number | null;
        };
        /** @description A kind of daily challenge. */
        Category: "clear_in_one" | "perfect_fit" | "chain_reaction" | "restricted" | "color_match" | "pattern" | "minimum_moves" | "block_breaker";
        /** @description Why a request was refused, more exactly than its `code`. Later versions may add others. */
        Cause: {
            /** @constant */
            type: "removed_from_room";
        } | {
            /** @constant */
            type: "room_locked";
        } | {
            /** @constant */
            type: "watch_only";
        } | {
            /** @constant */
            type: "heat_private";
        } | {
            /** @constant */
            type: "removed_from_event";
        } | {
            /** @constant */
            type: "removed_from_group";
        } | {
            /** @constant */
            type: "account_not_admitted";
        } | {
            /** @constant */
            type: "cards_not_allowed";
        } | {
            /** @constant */
            type: "room_closed";
        } | {
            /**
             * Format: uint64
             * @description How many there are.
             */
            seats: number;
            /** @constant */
            type: "seats_taken";
        } | {
            /** @constant */
            type: "race_under_way";
        } | {
            /** @constant */
            type: "not_latest_round";
        } | {
            /** @constant */
            type: "event_finished";
        } | {
            /** @constant */
            type: "everyone_left";
        } | {
            /** @constant */
            type: "too_few_entrants";
        } | {
            /** @constant */
            type: "player_away";
        } | {
            /** @constant */
            type: "too_many_seated";
        } | {
            /**
             * Format: uint64
             * @description How many.
             */
            most: number;
            /** @constant */
            type: "puzzle_too_large";
        } | {
            /** @constant */
            type: "already_solved";
        } | {
            /** @constant */
            type: "unsolvable";
        } | {
            /** @constant */
            type: "too_hard";
        } | {
            /** @constant */
            type: "open_challenge";
        } | {
            /**
             * Format: uint64
             * @description The most characters.
             */
            most: number;
            /** @constant */
            type: "name_too_long";
        } | {
            /** @constant */
            type: "name_blank";
        } | {
            /** @constant */
            type: "name_locked";
        } | {
            /**
             * Format: uint64
             * @description Which, from 1.
             */
            number: number;
            /** @constant */
            type: "listed_name";
        } | {
            /**
             * Format: uint32
             * @description The one asked for.
             */
            level: number;
            /**
             * Format: uint32
             * @description The one to finish.
             */
            next: number;
            /** @constant */
            type: "level_ahead";
        } | {
            /**
             * Format: uint32
             * @description The stars that open it.
             */
            needed: number;
            /**
             * Format: uint32
             * @description The player's.
             */
            stars: number;
            /** @constant */
            type: "world_locked";
            /**
             * Format: uint32
             * @description The world.
             */
            world: number;
        } | {
            /**
             * Format: uint64
             * @description The player's.
             */
            coins: number;
            /**
             * Format: uint32
             * @description Its price.
             */
            price: number;
            /** @constant */
            type: "too_few_coins";
        } | {
            /** @constant */
            type: "hopeless";
        } | {
            /** @constant */
            type: "no_room_for_tube";
        } | {
            /** @constant */
            type: "board_changed";
        } | {
            /** @constant */
            type: "no_such_friend_code";
        } | {
            /** @constant */
            type: "own_friend_code";
        } | {
            /** @constant */
            type: "too_many_events_made";
        } | {
            /** @constant */
            type: "too_many_events_entered";
        } | {
            /** @constant */
            type: "too_many_groups";
        } | {
            /**
             * Format: uint64
             * @description How many.
             */
            free: number;
            /** @constant */
            type: "group_has_room_for";
        } | {
            /** @constant */
            type: "puzzle_of_group";
        } | {
            /** @constant */
            type: "publishing_closed";
        } | {
            /** @constant */
            type: "password_waiting";
        } | {
            /** @constant */
            type: "store_away";
        };
        /** @description A challenge, without its board. */
        Challenge: {
            /**
             * @description Null for a weekly, which combines two.
             * @default null
             */
            category: components["schemas"]["Category"] | null;
            /** @description How hard it is meant to be. */
            difficulty: components["schemas"]["Difficulty"];
            /** @description Tubes if left out. Each game has its own challenges, under the same ids. */
            game?: components["schemas"]["GameKind"];
            /** @description Which day or week. */
            id: components["schemas"]["ChallengeId"];
            /** @description Daily or weekly. */
            kind: components["schemas"]["ChallengeKind"];
            /**
             * Format: uint64
             * @description The time that an attempt may take.
             */
            limit_ms: number;
            /** @description What to do, in a sentence. */
            objective: string;
            /**
             * Format: uint32
             * @description The fewest moves that solve it.
             */
            par: number;
            /**
             * Format: uint64
             * @description Solving within this time earns a star.
             */
            par_time_ms: number;
            /** @description Whether the operator chose its puzzle. Then `title` is theirs, and `category` may be null. */
            scheduled?: boolean;
            /** @description The facts of `objective`. Left out in what an earlier version recorded. */
            task?: components["schemas"]["Task"] | null;
            /** @description Its name. */
            title: string;
        };
        /** @description What may be known of a challenge before starting it. */
        ChallengeCard: {
            /**
             * Format: uint64
             * @description The mean of their times.
             */
            average_time_ms: number | null;
            challenge: components["schemas"]["Challenge"];
            /** Format: uint32 */
            coins: number;
            /** @description Whether it is the current one, so that a solve ranks. */
            current: boolean;
            /**
             * Format: uint64
             * @description Until the next one. 0 for a past challenge.
             */
            ends_in_ms: number;
            leader: components["schemas"]["LeaderboardEntry"] | null;
            /** @description Whether its solution, reviews and others' replays still need `give_up_ranking`. */
            open: boolean;
            /** @description Whether an attempt may start. */
            playable: boolean;
            /**
             * Format: uint64
             * @description The caller's rank on the `best` board.
             */
            rank: number | null;
            /**
             * Format: uint64
             * @description How many are on the `best` board.
             */
            solvers: number;
            streak: components["schemas"]["Streak"] | null;
            /** @description What a weekly pays, highest tier first. */
            tiers: components["schemas"]["Tier"][];
            /**
             * Format: uint32
             * @description What a first solve pays now, before bonuses.
             */
            xp: number;
            /** @description Null without a token, like `rank` and `streak`. */
            you: components["schemas"]["YourChallenge"] | null;
        };
        /** @description Names a challenge: a daily as `20261225`, a weekly as `2026-W53`. */
        ChallengeId: string;
        /** @description How often a challenge changes. */
        ChallengeKind: "daily" | "weekly";
        /** @description What a line is. */
        Clear: "lines" | "none" | components["schemas"]["BlocksMatch"];
        /**
         * Format: uint8
         * @description A colour, 0 to 15: red, blue, green, yellow, purple, orange, pink, teal, indigo, lime, cyan,
         *     rose, amber, emerald, violet, sky.
         */
        Color: number;
        /** @description A look or a sound. */
        Cosmetic: {
            chosen: boolean;
            id: string;
            name: string;
            slot: components["schemas"]["Slot"];
            /**
             * Format: uint32
             * @description The campaign stars that it takes.
             */
            stars: number;
            /**
             * Format: uint32
             * @description The streak that it takes, in days.
             */
            streak: number;
            unlocked: boolean;
        };
        /** @description Who made a puzzle. */
        Creator: {
            id: components["schemas"]["PlayerId"];
            name: string;
        };
        /** @description What a player's puzzles have earned them. */
        CreatorEarnings: {
            /** Format: uint64 */
            coins: number;
            /**
             * Format: uint32
             * @description For each other player's first solve of each puzzle.
             */
            coins_per_solve: number;
            /** Format: uint32 */
            coins_today: number;
            /** Format: uint32 */
            daily_cap: number;
        };
        /** @description A row of the board of creators. */
        CreatorRank: {
            id: components["schemas"]["PlayerId"];
            name: string;
            /** Format: uint64 */
            plays: number;
            /** Format: uint64 */
            puzzles: number;
            /** Format: uint64 */
            rank: number;
            /** Format: uint64 */
            solvers: number;
            /** Format: uint64 */
            up: number;
        };
        /** @description A page of one of the library's lists. */
        CreatorRankList: {
            items: components["schemas"]["CreatorRank"][];
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
        };
        /** @description What a device keeps to be a player. */
        Credentials: {
            player: components["schemas"]["Player"];
            token: components["schemas"]["Token"];
        };
        /** @description One of a player's tokens. */
        DeviceView: {
            /**
             * Format: uint64
             * @description When it was given out, in milliseconds since 1970, if that is known.
             */
            added_ms: number | null;
            /** @description Whether it is the one that asks. */
            current: boolean;
            id: string;
            /** @description The `device` in its latest `hello`. Plain text. */
            label: string | null;
        };
        /** @description A page of a list. */
        DeviceViewList: {
            items: components["schemas"]["DeviceView"][];
            /**
             * Format: uint32
             * @description As `after`, it gives the following page. Null on the last.
             */
            next: number | null;
        };
        /** @description How hard a race or a challenge is. */
        Difficulty: "easy" | "medium" | "hard" | "expert";
        /** @description Why a request was refused. */
        ErrorCode: "bad_message" | "unknown_type" | "hello_first" | "already_greeted" | "unsupported_protocol" | "unsupported_game" | "unknown_token" | "password_required" | "wrong_password" | "banned" | "name_refused" | "invalid_name" | "invalid_settings" | "invalid_puzzle" | "busy" | "not_seated" | "room_not_found" | "room_full" | "wrong_phase" | "not_host" | "not_admitted" | "too_few_players" | "player_not_found" | "wrong_race" | "seq_gap" | "too_many_commands" | "challenge_not_found" | "level_locked" | "replay_not_found" | "still_ranked" | "cannot_afford" | "cosmetic_locked" | "code_not_found" | "too_many_friends" | "invalid_assertion" | "sign_in_required" | "device_not_found" | "cursor_expired" | "event_not_found" | "event_full" | "entry_closed" | "not_organiser" | "round_open" | "group_not_found" | "group_full" | "not_member" | "not_moderator" | "puzzle_not_found" | "duplicate_puzzle" | "not_allowed" | "no_such_route" | "help_unavailable" | "try_again" | "rate_limited" | "server_full" | "draining" | "origin_not_allowed" | "internal";
        /** @description What a list shows of an event. */
        EventHeading: {
            /** @description Whether it finished without having started. */
            cancelled: boolean;
            /** @description Lets entrants in. */
            code: components["schemas"]["RoomCode"];
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            created_ms: number;
            /** @description Who made it, or for a weekly one, who made the first. */
            creator: components["schemas"]["PlayerId"];
            group: components["schemas"]["GroupId"] | null;
            id: components["schemas"]["EventId"];
            name: string;
            phase: components["schemas"]["EventPhase"];
            /**
             * Format: uint64
             * @description When it started, or is set to.
             */
            starts_at_ms: number | null;
            weekly: boolean;
        };
        /** @description A page of a list. */
        EventHeadingList: {
            items: components["schemas"]["EventHeading"][];
            /**
             * Format: uint32
             * @description As `after`, it gives the following page. Null on the last.
             */
            next: number | null;
        };
        /** @description Names an event: a run of races with one table of standings. */
        EventId: string;
        /** @description How far an event has got. */
        EventPhase: "open" | "running" | "finished";
        /** @description One race of an event. */
        EventRace: {
            finished: boolean;
            players: components["schemas"]["PlayerId"][];
            /** @description Its id, and so its replay's. */
            race: components["schemas"]["RaceId"];
            /** Format: uint32 */
            round: number;
            /** Format: uint32 */
            stage: number;
        };
        /** @description A finished event, with all that is needed to work its standings out again. */
        EventRecord: {
            /** @description One for each knock-out that has begun. */
            brackets: components["schemas"]["BracketView"][];
            /** Format: uint64 */
            break_ms: number;
            /** @description Whether it finished without having started. */
            cancelled: boolean;
            /** @description Lets entrants in. */
            code: components["schemas"]["RoomCode"];
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            created_ms: number;
            /** @description Who made it, or for a weekly one, who made the first. */
            creator: components["schemas"]["PlayerId"];
            /**
             * Format: uint32
             * @description How many are in the standings.
             */
            entrants: number;
            entry_open: boolean;
            /**
             * Format: uint32
             * @description The version of this document: 1.
             */
            event_format: number;
            group: components["schemas"]["GroupId"] | null;
            id: components["schemas"]["EventId"];
            /**
             * @description What was decided, in order: who entered, who was to race whom, and what the organisers did.
             *     It has no results, which come from the replays. Only `decant verify` need read it.
             */
            log: {
                [key: string]: unknown;
            }[];
            name: string;
            /**
             * Format: uint32
             * @description As `after`, it gives the following standings. Null on the last page.
             */
            next: number | null;
            /** @description Once a weekly event has finished, next week's. */
            next_event: components["schemas"]["EventId"] | null;
            organisers: components["schemas"]["Player"][];
            paused: boolean;
            phase: components["schemas"]["EventPhase"];
            /** @description The races of those on this page, in order of starting. Those that are void are left out. */
            races: components["schemas"]["EventRace"][];
            /** @description Those whom an organiser removed. */
            removed: components["schemas"]["Player"][];
            /** @description One for each of `races`. */
            replays: components["schemas"]["Replay"][];
            /** @description Those of its first stage. */
            settings: components["schemas"]["RoomSettings"];
            stages: components["schemas"]["EventStage"][];
            standings: components["schemas"]["EventStanding"][];
            /**
             * Format: uint64
             * @description When it started, or is set to.
             */
            starts_at_ms: number | null;
            weekly: boolean;
        };
        /** @description Where in an event a race belongs. */
        EventRound: {
            /** @description The event. */
            id: components["schemas"]["EventId"];
            /**
             * Format: uint32
             * @description From 0 in each stage.
             */
            round: number;
            /**
             * Format: uint32
             * @description From 0.
             */
            stage: number;
        };
        /** @description One part of an event. */
        EventStage: {
            /** @description Its game. Left out of a new event, it is the one of `settings`. From the server, it is tubes. */
            game?: components["schemas"]["GameKind"] | null;
            /**
             * Format: uint64
             * @description The time limit of each of its rounds. The server's `race.time_limit` if left out.
             */
            limit_ms?: number | null;
        } & ({
            /** @constant */
            format: "series";
            /**
             * Format: uint32
             * @description How many rounds, 1 to 50.
             */
            races: number;
        } | {
            /**
             * Format: uint32
             * @description The most races that a pair needs to win: 1, 3, 5, 7 or 9.
             * @default 1
             */
            best_of: number;
            /** @constant */
            format: "knockout";
            /**
             * Format: uint32
             * @description How many of the standings so far take part. Everyone if left out.
             */
            top?: number | null;
        } | {
            /**
             * Format: uint64
             * @description For how long new races start, from a second to a day.
             */
            duration_ms: number;
            /** @constant */
            format: "arena";
        });
        /**
         * @description An entrant's row. Rows are ordered by `reached`, then `points`, then having raced at all, then
         *     `total_ms`, then `entry`.
         */
        EventStanding: {
            /**
             * Format: uint32
             * @description Their place in the order of entering, from 1.
             */
            entry: number;
            /** @description The player. */
            id: components["schemas"]["PlayerId"];
            /** @description Their name in this event. */
            name: string;
            /**
             * Format: uint32
             * @description From series and arenas.
             */
            points: number;
            /**
             * Format: uint32
             * @description The races that they took part in.
             */
            races: number;
            /**
             * Format: uint32
             * @description From 1. No two share one.
             */
            rank: number;
            /**
             * Format: uint32
             * @description In a knock-out, the round that they reached, from 1, and one more for its winner. Otherwise 0.
             */
            reached: number;
            /**
             * Format: uint64
             * @description Their times added up. A race that they missed or didn't finish counts as its time limit.
             */
            total_ms: number;
        };
        /** @description An event, with its table. */
        EventView: {
            /** @description One for each knock-out that has begun. */
            brackets: components["schemas"]["BracketView"][];
            /** Format: uint64 */
            break_ms: number;
            /** @description Whether it finished without having started. */
            cancelled: boolean;
            /** @description Lets entrants in. */
            code: components["schemas"]["RoomCode"];
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            created_ms: number;
            /** @description Who made it, or for a weekly one, who made the first. */
            creator: components["schemas"]["PlayerId"];
            /**
             * Format: uint32
             * @description How many are in the standings.
             */
            entrants: number;
            entry_open: boolean;
            group: components["schemas"]["GroupId"] | null;
            id: components["schemas"]["EventId"];
            name: string;
            /**
             * Format: uint32
             * @description As `after`, it gives the following standings. Null on the last page.
             */
            next: number | null;
            /** @description Once a weekly event has finished, next week's. */
            next_event: components["schemas"]["EventId"] | null;
            organisers: components["schemas"]["Player"][];
            paused: boolean;
            phase: components["schemas"]["EventPhase"];
            /** @description The races of those on this page, in order of starting. Those that are void are left out. */
            races: components["schemas"]["EventRace"][];
            /** @description Those whom an organiser removed. */
            removed: components["schemas"]["Player"][];
            /** @description Those of its first stage. */
            settings: components["schemas"]["RoomSettings"];
            stages: components["schemas"]["EventStage"][];
            standings: components["schemas"]["EventStanding"][];
            /**
             * Format: uint64
             * @description When it started, or is set to.
             */
            starts_at_ms: number | null;
            weekly: boolean;
        };
        /** @description Everything that the server keeps of a player, but for tokens. */
        Export: {
            account: components["schemas"]["AccountView"];
            campaign: components["schemas"]["Campaign"];
            /** @description By id, which for Blocks has `blocks-` in front. */
            challenges: {
                [key: string]: components["schemas"]["YourChallenge"];
            };
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            created_ms: number;
            creator: components["schemas"]["CreatorEarnings"];
            devices: components["schemas"]["DeviceView"][];
            /** @description The events that they entered or organise. */
            events: components["schemas"]["EventHeading"][];
            friends: components["schemas"]["Friends"];
            groups: components["schemas"]["Membership"][];
            inbox: components["schemas"]["InboxItem"][];
            profile: components["schemas"]["Profile"];
            /** @description Those of the library that they made, played, voted on or reported. */
            puzzles: components["schemas"]["ExportedPuzzle"][];
            /** @description Those of their recent games and personal bests that haven't expired. */
            replays: components["schemas"]["Replay"][];
            /** @description The names that hosts gave them, by the history of each room or the id of each event. */
            room_names: {
                [key: string]: string;
            };
        };
        /** @description A player's part in one puzzle, in their export. */
        ExportedPuzzle: {
            author: boolean;
            /** @description Their run on its leaderboard. */
            best: components["schemas"]["BestRun"] | null;
            /** @description For one of their own, with every hidden colour. */
            entry: components["schemas"]["PuzzleEntry"] | null;
            gave_up_ranking: boolean;
            id: components["schemas"]["PuzzleId"];
            played: boolean;
            /** @description The reason that they gave in a report. */
            report: string | null;
            reported: boolean;
            solved: boolean;
            /** @description True is up. */
            vote: boolean | null;
        };
        /** @enum {string} */
        FaultCode: "malformed" | "already_solved" | "unsolvable" | "open_challenge" | "duplicate";
        /** @description What friends see of each other. */
        Friend: {
            /** @description Their latest finished game. */
            latest: components["schemas"]["RecentGame"] | null;
            player: components["schemas"]["Player"];
            /**
             * Format: int32
             * @description In tubes.
             */
            rating: number;
            /** @description In each game. */
            ratings: {
                [key: string]: number;
            };
            /** Format: uint32 */
            stars: number;
            /** Format: uint32 */
            streak: number;
        };
        /** @description A player's friends, and the code that makes more. */
        Friends: {
            /** @description Null until one is asked for. */
            code: string | null;
            friends: components["schemas"]["Friend"][];
        };
        /** @description Which game. Where it is left out, it is tubes. */
        GameKind: "tubes" | "blocks";
        /** @description What wins. */
        Goal: "sort" | {
            complete: components["schemas"]["Color"];
        } | {
            pattern: components["schemas"]["Board"];
        };
        /** @description Names a group, such as a club or a class. */
        GroupId: string;
        /** @description A group, as one of its members sees it. */
        GroupView: {
            /** @description Lets people join. Null unless you are its owner or a moderator. */
            code: string | null;
            id: components["schemas"]["GroupId"];
            made_up_names: boolean;
            /** @description The owner and moderators first, then by name. */
            members: components["schemas"]["MemberView"][];
            name: string;
            /** @description For the owner and moderators: those who were removed, and can be let back. */
            removed: components["schemas"]["Player"][];
            /** @description Yours. */
            role: components["schemas"]["Role"];
            /** @description When each season began, in milliseconds since 1970. The last is the present one. */
            seasons: number[];
        };
        /** @description A room's races and its running score. */
        History: {
            /** @description The latest 200, latest first. */
            races: components["schemas"]["PastRace"][];
            /** @description In order of rank. */
            scores: components["schemas"]["RunningScore"][];
        };
        /** @description A race that the player was the host of. */
        HostedRace: {
            /** @description The history of its room. */
            history: components["schemas"]["RaceId"];
            /** Format: uint32 */
            players: number;
            replay: components["schemas"]["RaceId"];
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            started_ms: number;
        };
        /** @description Part of a player's inbox, which keeps the latest 50 items. */
        Inbox: {
            /** @description Latest first. */
            items: components["schemas"]["InboxItem"][];
            /**
             * Format: uint64
             * @description Give it as `after` for the following items. Null if there are none.
             */
            next: number | null;
            /**
             * Format: uint32
             * @description In the whole inbox.
             */
            unread: number;
        };
        /** @description One piece of news. */
        InboxItem: {
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            at_ms: number;
            /**
             * Format: uint64
             * @description Later items have higher ones.
             */
            id: number;
            news: components["schemas"]["News"];
            /** @description The other player that it is about, if any. */
            player: components["schemas"]["Player"] | null;
            unread: boolean;
        };
        /** @description One player's row. */
        LeaderboardEntry: {
            /**
             * Format: uint32
             * @description The hints that they had taken on this challenge.
             */
            hints: number;
            /** @description The player. */
            id: components["schemas"]["PlayerId"];
            /**
             * Format: uint32
             * @description Their moves.
             */
            moves: number;
            /** @description Their name now. */
            name: string;
            /**
             * Format: uint64
             * @description From 1, on the whole board.
             */
            rank: number;
            /** @description The run's replay. */
            replay: components["schemas"]["RaceId"];
            /**
             * Format: uint32
             * @description On a weekly, the coins that they would earn if it ended now.
             */
            reward: number | null;
            /**
             * Format: uint8
             * @description Their stars.
             */
            stars: number;
            /**
             * Format: uint64
             * @description Their time.
             */
            time_ms: number;
        };
        /** @description A player's bests on one level, which may be from different runs. */
        LevelBest: {
            /** Format: uint32 */
            level: number;
            /**
             * Format: uint32
             * @description Null until it is solved without a power-up, like `time_ms`.
             */
            moves: number | null;
            /** @description The run of `time_ms`, or failing that, the first. */
            replay: components["schemas"]["RaceId"];
            /** Format: uint32 */
            score: number;
            /** Format: uint8 */
            stars: number;
            /** Format: uint64 */
            time_ms: number | null;
        };
        /** @description One of the operator's own levels. */
        LevelTitle: {
            game: components["schemas"]["GameKind"];
            /** Format: uint32 */
            level: number;
            title: string | null;
        };
        /** @description What the library is like on this server. */
        Library: {
            /** @description This week's, if there is one. */
            featured: components["schemas"]["PuzzleEntry"] | null;
            publishing: components["schemas"]["Publishing"];
        };
        /** @description What a move did to the way to the goal. */
        Mark: "optimal" | "costly" | "fatal" | "hopeless" | "unknown";
        /**
         * @description For each colour from 0, the colours that it may be poured onto. Its own counts only if it is
         *     listed, and a colour past the end of the table may be poured onto none.
         */
        MatchTable: components["schemas"]["Color"][][];
        /** @description How one member is doing. */
        MemberProgress: {
            /**
             * Format: uint64
             * @description Their mean time in those that they solved.
             */
            average_ms: number | null;
            id: components["schemas"]["PlayerId"];
            /**
             * Format: uint64
             * @description When they last took part in one, in milliseconds since 1970.
             */
            last_raced_ms: number | null;
            /**
             * Format: uint32
             * @description The campaign levels that they have completed, and the stars that those earned.
             */
            levels: number;
            name: string;
            /** @description Where `name` is made up, the name that the player chose. */
            own_name: string | null;
            /** Format: uint32 */
            points: number;
            /**
             * Format: uint32
             * @description The group's races that they took part in, in this season.
             */
            races: number;
            /**
             * Format: uint32
             * @description How many of those they solved.
             */
            solved: number;
            /** @description Whether they have solved today's daily of either game. */
            solved_today: boolean;
            /** Format: uint32 */
            stars: number;
            /**
             * Format: uint32
             * @description Their streak of dailies, in days.
             */
            streak: number;
        };
        /** @description A page of a list. */
        MemberProgressList: {
            items: components["schemas"]["MemberProgress"][];
            /**
             * Format: uint32
             * @description As `after`, it gives the following page. Null on the last.
             */
            next: number | null;
        };
        /** @description One of a group's members. */
        MemberView: {
            /** @description For the owner and moderators: whether the owner made this player, and can print them a card. */
            has_card: boolean;
            id: components["schemas"]["PlayerId"];
            name: string;
            /** @description For the owner and moderators, where `name` is made up: the name that the player chose. */
            own_name: string | null;
            role: components["schemas"]["Role"];
        };
        /** @description A group that a player is in. */
        Membership: {
            id: components["schemas"]["GroupId"];
            /** @description The name that they go by there, if it is made up. */
            made_up_name: string | null;
            /** Format: uint32 */
            members: number;
            name: string;
            role: components["schemas"]["Role"];
        };
        /** @description A page of a list. */
        MembershipList: {
            items: components["schemas"]["Membership"][];
            /**
             * Format: uint32
             * @description As `after`, it gives the following page. Null on the last.
             */
            next: number | null;
        };
        /** @description What a streak pays on reaching some length. */
        Milestone: {
            badge: components["schemas"]["Badge"] | null;
            /** Format: uint32 */
            coins: number;
            /** Format: uint32 */
            days: number;
        };
        /** @description One move of a line or a solution: `[from, to]` in tubes, and `[piece, row, col]` in Blocks. */
        Move: components["schemas"]["Pour"] | components["schemas"]["Place"];
        /** @description What an item says. Pass over a `type` that you don't know. */
        News: {
            badge: components["schemas"]["Badge"] | null;
            challenge: components["schemas"]["ChallengeId"];
            /** Format: uint32 */
            coins: number;
            game?: components["schemas"]["GameKind"];
            /** Format: uint64 */
            rank: number | null;
            /** @constant */
            type: "weekly_paid";
        } | {
            of: components["schemas"]["RaceId"];
            replay: components["schemas"]["RaceId"];
            /** Format: uint64 */
            their_time_ms: number | null;
            /** @constant */
            type: "ghost_raced";
            winner: components["schemas"]["Winner"];
            /** Format: uint64 */
            your_time_ms: number | null;
        } | {
            /** Format: uint32 */
            days: number;
            /** @constant */
            type: "streak_broken";
        } | {
            /** @constant */
            type: "new_friend";
        } | {
            locked: boolean;
            name: string;
            /** @constant */
            type: "renamed";
        } | {
            game?: components["schemas"]["GameKind"];
            /** Format: uint32 */
            place: number;
            /** Format: uint32 */
            players: number;
            rating: components["schemas"]["RatingChange"];
            replay: components["schemas"]["RaceId"];
            /** @constant */
            type: "race_rated";
        } | {
            /** Format: uint32 */
            entrants: number;
            event: components["schemas"]["EventId"];
            name: string;
            /** Format: uint32 */
            rank: number;
            /** @constant */
            type: "event_finished";
        } | {
            event: components["schemas"]["EventId"];
            name: string;
            /** @constant */
            type: "event_cancelled";
        } | {
            event: components["schemas"]["EventId"];
            name: string;
            /** @constant */
            type: "removed_from_event";
        } | {
            event: components["schemas"]["EventId"];
            name: string;
            /** @constant */
            type: "made_organiser";
        } | {
            name: string;
            /** @constant */
            type: "removed_from_group";
        } | {
            /** Format: uint32 */
            coins: number;
            puzzle: components["schemas"]["PuzzleId"];
            title: string;
            /** @constant */
            type: "puzzle_solved";
        } | {
            puzzle: components["schemas"]["PuzzleId"];
            title: string;
            /** @constant */
            type: "puzzle_approved";
        } | {
            puzzle: components["schemas"]["PuzzleId"];
            reason: string | null;
            title: string;
            /** @constant */
            type: "puzzle_hidden";
        } | {
            puzzle: components["schemas"]["PuzzleId"];
            title: string;
            /** @constant */
            type: "puzzle_featured";
        };
        /** @description What anyone in the room may know of a host's puzzle before the race. */
        OwnPuzzle: {
            /**
             * Format: uint
             * @description In tubes, how many colours.
             */
            colors?: number;
            /**
             * Format: uint
             * @description In Blocks, the columns.
             */
            cols?: number;
            /**
             * Format: uint32
             * @description The fewest moves that solve it.
             */
            par: number;
            /**
             * Format: uint
             * @description In Blocks, how many pieces it has.
             */
            pieces?: number;
            /**
             * Format: uint
             * @description In Blocks, the rows of its grid.
             */
            rows?: number;
            /**
             * Format: uint
             * @description In tubes, how many it has.
             */
            tubes?: number;
        };
        /** @description Two who meet in a knock-out. */
        PairView: {
            decided: boolean;
            /** @description Null for a bye. */
            sides: [
                components["schemas"]["SideView"] | null,
                components["schemas"]["SideView"] | null
            ];
            /** @description Null until it is decided, and then if neither came. */
            winner: components["schemas"]["PlayerId"] | null;
        };
        /** @description One of a room's races. */
        PastRace: {
            /**
             * Format: uint32
             * @description How many took part.
             */
            players: number;
            replay: components["schemas"]["RaceId"];
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            started_ms: number;
            /** @description Those who finished first: none if nobody finished, and several after a dead heat. */
            winners: components["schemas"]["Player"][];
        };
        /** @description Something to place. It never turns. */
        Piece: {
            /** @description The colour of the blocks that it becomes. */
            color: components["schemas"]["Color"];
            /** @description It has no empty outer row or column. Its cells need not touch. */
            shape: components["schemas"]["Shape"];
        };
        /** @description A piece put on the grid, written `[piece, row, col]`. All three count from 0. */
        Place: [
            number,
            number,
            number
        ];
        /** @description A player, as anyone may see them. */
        Player: {
            /**
             * @description Whether they are a declared program.
             * @default false
             */
            bot: boolean;
            /** @description Their id. */
            id: components["schemas"]["PlayerId"];
            /** @description Their name, which is plain text and need not be unique. */
            name: string;
        };
        /** @description Names a player in public. */
        PlayerId: string;
        /** @description A pour from one tube to another, written `[from, to]`. Tubes count from 0. */
        Pour: [
            number,
            number
        ];
        /** @description What a pour moves. */
        PourRule: "run" | "unit" | "whole_run";
        /** @description A count of each power-up. */
        PowerUps: {
            /**
             * Format: uint32
             * @description Extra tubes.
             */
            extra_tube: number;
            /**
             * Format: uint32
             * @description Hints.
             */
            hint: number;
            /**
             * Format: uint32
             * @description Shuffles.
             */
            shuffle: number;
        };
        /** @description A player's profile. */
        Profile: {
            /**
             * Format: double
             * @description Over solved games. Null before the first.
             */
            average_moves: number | null;
            badges: components["schemas"]["Badge"][];
            /** Format: uint64 */
            coins: number;
            /** @description Every cosmetic, locked ones too. */
            cosmetics: components["schemas"]["Cosmetic"][];
            /** @description The private races that they hosted, latest first. */
            hosted: components["schemas"]["HostedRace"][];
            /**
             * Format: uint32
             * @description Campaign levels completed.
             */
            levels: number;
            player: components["schemas"]["Player"];
            /**
             * Format: uint64
             * @description The cumulative score, with the streak multiplier.
             */
            points: number;
            power_ups: components["schemas"]["PowerUps"];
            /** @description In tubes. */
            rating: components["schemas"]["Rating"];
            /** @description In each game. */
            ratings: {
                [key: string]: components["schemas"]["Rating"];
            };
            /** @description Latest first. */
            recent: components["schemas"]["RecentGame"][];
            /**
             * Format: uint32
             * @description Campaign stars, which unlock worlds and cosmetics.
             */
            stars: number;
            statistics: components["schemas"]["Statistics"];
            streak: components["schemas"]["Streak"];
            /**
             * Format: uint32
             * @description The world of the next level.
             */
            world: number;
            /** Format: uint64 */
            xp: number;
        };
        /** @description Whether players may publish. */
        Publishing: ("open" | "closed") | "approval";
        /** @description A puzzle of either game. */
        Puzzle: components["schemas"]["TubesPuzzle"] | components["schemas"]["BlocksPuzzle"];
        /** @description What a short search makes of a draft. */
        PuzzleCheck: {
            category: components["schemas"]["Category"] | null;
            difficulty: components["schemas"]["Difficulty"] | null;
            /** @description The puzzle that it repeats, if the caller may be shown that. */
            duplicate_of: components["schemas"]["PuzzleId"] | null;
            /** @description Why it can't be published. */
            fault: components["schemas"]["PuzzleFault"] | null;
            /** Format: uint32 */
            par: number | null;
            /** @description As it was read. Null if it is malformed. */
            puzzle: components["schemas"]["Puzzle"] | null;
            /** @description Null if it wasn't searched. */
            verdict: components["schemas"]["Verdict"] | null;
        };
        /** @description A published puzzle. It never has a solution. */
        PuzzleEntry: {
            /** @description It follows from the rules. */
            category: components["schemas"]["Category"] | null;
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            created_ms: number;
            creator: components["schemas"]["Creator"];
            /** @description The solver's estimate until ten have played it, and then by how many of them solved it. */
            difficulty: components["schemas"]["Difficulty"];
            /** Format: uint64 */
            down: number;
            /** @description The last week in which it was featured. */
            featured: components["schemas"]["ChallengeId"] | null;
            game: components["schemas"]["GameKind"];
            group: components["schemas"]["GroupId"] | null;
            id: components["schemas"]["PuzzleId"];
            /** Format: uint32 */
            par: number;
            /**
             * Format: uint64
             * @description The players who have played it, other than its creator.
             */
            plays: number;
            /** @description As a racer sees it at the start. */
            puzzle: components["schemas"]["Puzzle"];
            /**
             * Format: uint64
             * @description Those of them who have solved it.
             */
            solvers: number;
            state: components["schemas"]["PuzzleState"];
            title: string;
            /** Format: uint64 */
            up: number;
            visibility: components["schemas"]["Visibility"];
            /** @description Null without a token. */
            you: components["schemas"]["YourPuzzle"] | null;
        };
        /** @description A page of one of the library's lists. */
        PuzzleEntryList: {
            items: components["schemas"]["PuzzleEntry"][];
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
        };
        PuzzleFault: {
            code: components["schemas"]["FaultCode"];
            message: string;
        };
        /** @description Names a puzzle in the library. */
        PuzzleId: string;
        /** @description Part of a puzzle's leaderboard: by time, then moves, then who was earlier. */
        PuzzleLeaderboard: {
            items: components["schemas"]["PuzzleRank"][];
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
            /** Format: uint64 */
            total: number;
            /** @description The caller's own row, if they have one. */
            you: components["schemas"]["PuzzleRank"] | null;
        };
        /** @description One player's fastest run. */
        PuzzleRank: {
            id: components["schemas"]["PlayerId"];
            /** Format: uint32 */
            moves: number;
            name: string;
            /** Format: uint64 */
            rank: number;
            replay: components["schemas"]["RaceId"];
            /** Format: uint8 */
            stars: number;
            /** Format: uint64 */
            time_ms: number;
        };
        /** @description Only its creator and the operator see a puzzle that isn't `published`. */
        PuzzleState: ("published" | "hidden") | "pending" | "scheduled";
        /** @description Names one race, and its replay. A rematch has a new one. */
        RaceId: string;
        /** @description A player's strength in matched races. */
        Rating: {
            /**
             * Format: int32
             * @description Glicko's rating deviation. It grows while the player is away.
             */
            deviation: number;
            /** @description After each of the latest rated races, oldest first. */
            history: number[];
            provisional: boolean;
            /** Format: uint32 */
            races: number;
            /** Format: int32 */
            value: number;
        };
        /** @description A rating before and after a race. */
        RatingChange: {
            /**
             * Format: int32
             * @description After.
             */
            after: number;
            /**
             * Format: int32
             * @description Before.
             */
            before: number;
            /** @description Whether it still rests on too few races to be on the leaderboard. */
            provisional: boolean;
        };
        /** @description One player's row. */
        RatingEntry: {
            id: components["schemas"]["PlayerId"];
            name: string;
            /** Format: uint32 */
            races: number;
            /** Format: uint64 */
            rank: number;
            /** Format: int32 */
            rating: number;
        };
        /** @description Part of the rating leaderboard, which leaves out provisional players. */
        Ratings: {
            entries: components["schemas"]["RatingEntry"][];
            /** Format: uint64 */
            total: number;
        };
        /** @description A game that the player was in. */
        RecentGame: {
            challenge: components["schemas"]["ChallengeId"] | null;
            /** @description Tubes if left out. */
            game?: components["schemas"]["GameKind"];
            kind: components["schemas"]["RoomKind"];
            /** Format: uint32 */
            level: number | null;
            /** Format: uint32 */
            moves: number;
            /** Format: uint32 */
            place: number;
            /** Format: uint32 */
            players: number;
            /** @description Left out unless its puzzle is from the library. */
            puzzle_id?: components["schemas"]["PuzzleId"] | null;
            /**
             * @description What it did to their rating, if anything.
             * @default null
             */
            rating: components["schemas"]["RatingChange"] | null;
            replay: components["schemas"]["RaceId"];
            /** Format: uint32 */
            score: number;
            seat: components["schemas"]["Seat"];
            /** Format: uint8 */
            stars: number;
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            started_ms: number;
            /**
             * Format: uint64
             * @description Null if they didn't finish.
             */
            time_ms: number | null;
        };
        /** @description A code that signs in once, and doesn't expire. */
        RecoveryCode: {
            code: string;
        };
        /** @description A finished race. */
        Replay: {
            /** @description The challenge whose board it is, if any. */
            challenge: components["schemas"]["Challenge"] | null;
            /** Format: uint64 */
            duration_ms: number;
            /** @description The event that it was a heat of, if any. */
            event?: components["schemas"]["EventRound"] | null;
            /** @description In order of time. Rejected commands changed nothing, and are left out. */
            events: components["schemas"]["ReplayEvent"][];
            /**
             * Format: uint32
             * @description The version of this document: 2. In version 1 no place was shared, and nobody was absent.
             */
            format: number;
            /**
             * Format: uint64
             * @description How long the rest could play on after the first finish.
             */
            grace_ms: number | null;
            /** @description The group whose room or event it was in, if any. */
            group?: components["schemas"]["GroupId"] | null;
            /** @description The history of the room that it was raced in. Left out for a one-seat room. */
            history?: components["schemas"]["RaceId"] | null;
            kind: components["schemas"]["RoomKind"];
            /** Format: uint32 */
            level: number | null;
            /** Format: uint64 */
            limit_ms: number | null;
            /** @description In order of seat. */
            players: components["schemas"]["ReplayPlayer"][];
            /** @description With its par, and every hidden colour. */
            puzzle: components["schemas"]["Puzzle"];
            /** @description What its puzzle is in the library, if it is from there. */
            puzzle_id?: components["schemas"]["PuzzleId"] | null;
            race: components["schemas"]["RaceId"];
            /** @description One shortest solution. Null in your own replay of an open challenge or round. */
            solution: components["schemas"]["Move"][] | null;
            standings: components["schemas"]["Standing"][];
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            started_ms: number;
        };
        /** @description Something that a seat did. */
        ReplayEvent: {
            /**
             * Format: uint64
             * @description On the race's clock.
             */
            at_ms: number;
            seat: components["schemas"]["Seat"];
        } & ({
            /** Format: uint */
            from: number;
            /** Format: uint */
            to: number;
            /** @constant */
            type: "pour";
        } | {
            /** Format: uint */
            col: number;
            /** Format: uint */
            piece: number;
            /** Format: uint */
            row: number;
            /** @constant */
            type: "place";
        } | {
            /** @constant */
            type: "undo";
        } | {
            /** @constant */
            type: "restart";
        } | {
            /** @constant */
            type: "forfeit";
        } | {
            place?: components["schemas"]["Place"] | null;
            pour: components["schemas"]["Pour"] | null;
            /** Format: uint32 */
            take_back: number;
            /** @constant */
            type: "hint";
        } | {
            /** @constant */
            type: "extra_tube";
        } | {
            puzzle: components["schemas"]["Puzzle"];
            solution: components["schemas"]["Move"][];
            /** @constant */
            type: "shuffle";
        });
        /** @description Who had a seat, with their board at the end. */
        ReplayPlayer: {
            bot: boolean;
            /** @description In Blocks, their grid. */
            grid?: components["schemas"]["BlocksGrid"] | null;
            id: components["schemas"]["PlayerId"];
            name: string;
            /** @description In Blocks, the pieces on their line, in the order played. */
            placed?: number[] | null;
            seat: components["schemas"]["Seat"];
            /** @description In tubes, their board. */
            tubes?: components["schemas"]["Board"] | null;
        };
        /** @description One seat's run, move by move. */
        Review: {
            /**
             * Format: uint32
             * @description The optimal moves, in percent of those marked optimal, costly or fatal. Null if none was.
             */
            accuracy: number | null;
            /** @description In either game. */
            pours: components["schemas"]["ReviewedPour"][];
            race: components["schemas"]["RaceId"];
            seat: components["schemas"]["Seat"];
        };
        /** @description The verdict on one move. */
        ReviewedPour: {
            /** @description An optimal move, where this one was costly or fatal. */
            better: components["schemas"]["Move"] | null;
            /**
             * Format: uint32
             * @description How many moves it added to the shortest way. 0 unless it is costly.
             */
            cost: number;
            /**
             * Format: uint
             * @description Its index in the replay's `events`.
             */
            event: number;
            mark: components["schemas"]["Mark"];
            /** @description In Blocks, the move. */
            place?: components["schemas"]["Place"] | null;
            /** @description In tubes, the move. */
            pour?: components["schemas"]["Pour"] | null;
            /**
             * Format: uint32
             * @description The fewest moves that win after it. Null if none do, or it isn't known.
             */
            pours_left: number | null;
            /**
             * Format: uint64
             * @description Since the seat's event before it.
             */
            spent_ms: number;
        };
        /** @description What a member may do. Each may do all that those before it may. */
        Role: "member" | "moderator" | "owner";
        /** @description The six characters that let people into a room. */
        RoomCode: string;
        /** @description How a room came to be. */
        RoomKind: "private" | "matched" | "challenge" | "level" | "ghost" | "heat" | "library";
        /** @description What a room plays. */
        RoomSettings: {
            /**
             * @description Null if the puzzle is not dealt by size, as when the host brought it.
             * @default null
             */
            difficulty: components["schemas"]["Difficulty"] | null;
            /** @description Tubes if left out. */
            game?: components["schemas"]["GameKind"];
            /** @description Set if the host brought the puzzle. */
            own_puzzle?: components["schemas"]["OwnPuzzle"] | null;
            /**
             * Format: uint32
             * @description The number of seats.
             */
            players: number;
            /** @description Set if the puzzle is from the library. A heat has it only from its start. */
            puzzle_id?: components["schemas"]["PuzzleId"] | null;
            /**
             * @description Null if `difficulty` is.
             * @default null
             */
            variation: components["schemas"]["Variation"] | null;
        };
        /** @description How a puzzle is played. Every field may be left out; with none, the rules are the classic ones. */
        Rules: {
            /**
             * Format: uint32
             * @description Winning also takes this many pours in a row that each complete a tube.
             */
            combo?: number | null;
            /** @description No other colour may be completed before this one. */
            first?: components["schemas"]["Color"] | null;
            /** @description What wins. */
            goal?: components["schemas"]["Goal"];
            /** @description Units below the top of each tube start hidden, and show on reaching the top. */
            hidden?: boolean;
            /**
             * @description What may be poured onto a tube that isn't empty, in place of equal colours: an expression in
             *     CEL over `item.color` and `top.color`. The server turns it into `match_table`.
             */
            match?: string | null;
            /** @description What pours are judged by. Beside `match`, the server ignores what a client says here. */
            match_table?: components["schemas"]["MatchTable"] | null;
            /**
             * Format: uint32
             * @description The most pours allowed. Undo and restart refund none.
             */
            move_limit?: number | null;
            /** @description What a pour moves. */
            pour?: components["schemas"]["PourRule"];
            /**
             * Format: uint64
             * @description The time allowed. Finishing early earns a bonus.
             */
            time_limit_ms?: number | null;
            /** @description Tubes that differ from the rest. */
            tubes?: components["schemas"]["TubeRule"][];
        };
        /** @description How one player has done over a room's races. */
        RunningScore: {
            player: components["schemas"]["Player"];
            /**
             * Format: uint32
             * @description One for each racer beaten, and one for each finish.
             */
            points: number;
            /**
             * Format: uint32
             * @description Those that they took part in.
             */
            races: number;
            /**
             * Format: uint32
             * @description From 1. Equal points share one.
             */
            rank: number;
            /** Format: uint32 */
            wins: number;
        };
        /**
         * @description A score with its parts. `total` is `(base + efficiency + combo + speed)`, at least 0, times
         *     1.5 for `no_undo` and 1.2 for `no_restart`, with halves rounded up.
         */
        Score: {
            /**
             * Format: uint32
             * @description For solving the puzzle.
             */
            base: number;
            /**
             * Format: uint32
             * @description 0, 50, 100 and so on for pours in a row that each complete a tube.
             */
            combo: number;
            /**
             * Format: int32
             * @description +20 for each move under par, -5 for each over.
             */
            efficiency: number;
            /** @description Whether restart went unused. */
            no_restart: boolean;
            /** @description Whether undo went unused. */
            no_undo: boolean;
            /**
             * Format: uint32
             * @description Under a time limit, 10 for each whole 10 s under 60% of it.
             */
            speed: number;
            /**
             * Format: uint8
             * @description 3 at or under par without undo, 2 within 1.5 times par, otherwise 1. 0 if unsolved.
             */
            stars: number;
            /**
             * Format: uint32
             * @description The score.
             */
            total: number;
        };
        /**
         * Format: uint8
         * @description A place in a room, from 0.
         */
        Seat: number;
        /**
         * Format: uint64
         * @description The number of a seat's command, from 1 in each race. 0 stands for none yet.
         */
        Seq: number;
        /** @description Cells marked `x` among cells marked `.`, in 1 to 10 rows of 1 to 10. */
        Shape: string[];
        /** @description One of a pair. */
        SideView: {
            id: components["schemas"]["PlayerId"];
            /**
             * Format: uint32
             * @description From 1.
             */
            seed: number;
            /**
             * Format: uint32
             * @description The races of this pair that they have won.
             */
            wins: number;
        };
        /** @description How people sign in to this server. */
        SignInOptions: {
            /** @description Whether a group's owner may make players for pupils, and their cards let them in. */
            cards: boolean;
            /** @description Whether a claim can make someone an operator. */
            operators: boolean;
            /** @description What to call the OpenID Connect provider on a button. Null if there is none. */
            provider: string | null;
            /** @description Whether guests are refused. */
            required: boolean;
        };
        /**
         * @description What a cosmetic changes. One of each is chosen.
         * @enum {string}
         */
        Slot: "tube" | "background" | "liquid" | "pour" | "sound";
        /** @description A challenge's board and one shortest solution. */
        Solution: {
            /**
             * Format: uint32
             * @description The coins that it cost. It is paid for once.
             */
            cost: number;
            moves: components["schemas"]["Move"][];
            puzzle: components["schemas"]["Puzzle"];
        };
        /** @description How one seat did. */
        Standing: {
            /**
             * @description Whether they never took part. That places them last, and moves no rating.
             * @default false
             */
            absent: boolean;
            /** @description The parts of the score, or null if they didn't finish. */
            breakdown: components["schemas"]["Score"] | null;
            /** @description Whether they solved the puzzle. */
            finished: boolean;
            /**
             * @description Whether they left without finishing.
             * @default false
             */
            forfeited: boolean;
            /** @description Its player. */
            id: components["schemas"]["PlayerId"];
            /**
             * Format: uint32
             * @description The moves on their last line.
             */
            moves: number;
            /**
             * @description Their name.
             * @default
             */
            name: string;
            /**
             * Format: uint32
             * @description From 1. Racers who are level share one, as in 1, 1, 3.
             */
            place: number;
            /**
             * Format: uint32
             * @description 0 if they didn't finish.
             */
            score: number;
            /** @description The seat. */
            seat: components["schemas"]["Seat"];
            /**
             * Format: uint8
             * @description 1 to 3, or 0 if they didn't finish.
             */
            stars: number;
            /**
             * Format: uint64
             * @description How long they took, or null if they didn't finish.
             */
            time_ms: number | null;
        };
        /** @description Where to send the browser, and what to keep until it is back. */
        StartedSignIn: {
            /** @description The provider sends it back. Go on only if it is the same. */
            state: string;
            url: string;
            /** @description A secret, which makes the provider's code useless to anyone else. */
            verifier: string;
        };
        /** @description Totals over every game. */
        Statistics: {
            /**
             * Format: uint32
             * @default 0
             */
            best_combo: number;
            /**
             * Format: uint64
             * @default 0
             */
            games: number;
            /**
             * Format: uint64
             * @description The moves of solved games, summed.
             * @default 0
             */
            moves: number;
            /**
             * Format: uint64
             * @description Races against others, ghosts aside.
             * @default 0
             */
            races: number;
            /**
             * Format: uint64
             * @default 0
             */
            solved: number;
            /**
             * Format: uint64
             * @default 0
             */
            time_played_ms: number;
            /**
             * Format: uint64
             * @description Those finished first.
             * @default 0
             */
            wins: number;
        };
        /** @description How busy the game is, on all nodes together. */
        Status: {
            /**
             * Format: uint
             * @description Players connected.
             */
            players: number;
            /**
             * Format: uint
             * @description Rooms open.
             */
            rooms: number;
        };
        /** @description Days in a row with either game's daily solved. */
        Streak: {
            /**
             * Format: uint32
             * @description The streak's coins for the next daily that extends it.
             */
            bonus_coins: number;
            /**
             * Format: uint32
             * @description 0 once a whole day has been missed.
             */
            days: number;
            /** Format: uint32 */
            longest: number;
            /**
             * Format: uint32
             * @description What the streak adds to points, in percent.
             */
            multiplier_percent: number;
            next_milestone: components["schemas"]["Milestone"] | null;
            /** @description Whether today's daily is counted yet. */
            today: boolean;
        };
        /** @description A row of a group's table. */
        TableRow: {
            id: components["schemas"]["PlayerId"];
            name: string;
            /** Format: uint32 */
            points: number;
            /** Format: uint32 */
            races: number;
            /**
             * Format: uint32
             * @description From 1. Members with the same points share one.
             */
            rank: number;
        };
        /** @description A page of a list. */
        TableRowList: {
            items: components["schemas"]["TableRow"][];
            /**
             * Format: uint32
             * @description As `after`, it gives the following page. Null on the last.
             */
            next: number | null;
        };
        /** @description A challenge's goal and rules, without anything that would give its board away. */
        Task: {
            /** @description The colour of the goal `complete` or `color`. */
            color?: components["schemas"]["Color"] | null;
            /**
             * Format: uint32
             * @description This many pours in a row must each complete a tube.
             */
            combo?: number | null;
            /**
             * Format: uint32
             * @description The number of the goal `lines` or `waves`.
             */
            count?: number | null;
            /** @description The colour whose tube must be completed before any other. */
            first?: components["schemas"]["Color"] | null;
            /** @description What wins. */
            goal: components["schemas"]["TaskGoal"];
            /** @description The colour that no line may hit. */
            keep?: components["schemas"]["Color"] | null;
            /**
             * Format: uint32
             * @description The most moves allowed.
             */
            move_limit?: number | null;
            /** @description The other rules that apply. */
            notes: components["schemas"]["TaskNote"][];
            /**
             * Format: uint
             * @description What clears is a run of this many blocks of one colour, and not a full row or column.
             */
            run?: number | null;
            /**
             * Format: uint
             * @description How many pieces are in hand.
             */
            slots?: number | null;
        };
        /** @description What wins a challenge. */
        TaskGoal: "sort" | "complete" | "pattern" | "clear" | "fill" | "stars" | "color" | "lines" | "waves";
        /** @description A rule that needs no number and no colour. */
        TaskNote: "short_tubes" | "whole_run" | "restricted_tubes" | "locked_tubes" | "match_rule" | "gravity" | "nothing_clears" | "diagonal";
        /** @description What a weekly pays down to some rank. */
        Tier: {
            /** @description Its badge, if any. */
            badge: components["schemas"]["Badge"] | null;
            /**
             * Format: uint32
             * @description Its coins.
             */
            coins: number;
            /**
             * Format: uint64
             * @description The last rank in it. Null for the tier of everyone who made an attempt.
             */
            last_rank: number | null;
        };
        /** @description The secret that resumes a player. Keep it out of URLs and logs. */
        Token: string;
        /** @description A code that signs one other device in as this player. */
        Transfer: {
            code: string;
            /** Format: uint64 */
            expires_in_ms: number;
        };
        /** @description Units from bottom to top. A hidden unit is null. */
        Tube: (components["schemas"]["Color"] | null)[];
        /** @description What is special about one tube. */
        TubeRule: {
            /** @description The only colours that may be poured into it. */
            accepts?: components["schemas"]["Color"][] | null;
            /**
             * Format: uint
             * @description How many units it holds, if fewer than the puzzle's capacity.
             */
            capacity?: number | null;
            /**
             * Format: uint
             * @description It neither gives nor takes until this many tubes are complete.
             */
            opens_after?: number | null;
            /**
             * Format: uint
             * @description Which tube, from 0.
             */
            tube: number;
        };
        /** @description A puzzle of tubes. */
        TubesPuzzle: {
            /**
             * Format: uint
             * @description The units of each colour, and the size of a tube that has no rule of its own.
             */
            capacity: number;
            /**
             * @description The server leaves it out.
             * @constant
             */
            game?: "tubes";
            /**
             * Format: uint32
             * @description The fewest pours that solve it. The server ignores what a client says here.
             */
            par?: number | null;
            /**
             * @description Left out for the classic rules. A client that finds a field here that it doesn't know
             *     must stop predicting.
             */
            rules?: components["schemas"]["Rules"] | null;
            /** @description The board as dealt. */
            tubes: components["schemas"]["Board"];
        };
        /** @description A way to play a race. */
        Variation: "classic" | "ball_sort" | "locked_tubes" | "mystery" | "extra_long" | "timed" | "limited_moves";
        Verdict: ("solvable" | "unsolvable") | "limit";
        /** @description Who can find a puzzle. */
        Visibility: "public" | "unlisted" | "group";
        /** @description A place that the operator lets organisers post standings to. */
        WebhookChoice: {
            name: string;
        };
        /** @description A page of a list. */
        WebhookChoiceList: {
            items: components["schemas"]["WebhookChoice"][];
            /**
             * Format: uint32
             * @description As `after`, it gives the following page. Null on the last.
             */
            next: number | null;
        };
        /**
         * @description Who won a race against your ghost.
         * @enum {string}
         */
        Winner: "you" | "they" | "neither";
        /** @description Twenty levels. */
        World: {
            /** Format: uint32 */
            first_level: number;
            /** Format: uint32 */
            last_level: number;
            /**
             * Format: uint32
             * @description The stars earned in it.
             */
            stars: number;
            /**
             * Format: uint32
             * @description The stars, from all worlds, that open it.
             */
            stars_needed: number;
            /** Format: uint32 */
            world: number;
        };
        /** @description A player's progress on one challenge. */
        YourChallenge: {
            /**
             * Format: uint32
             * @description Those that have ended.
             */
            attempts: number;
            best: components["schemas"]["BestRun"] | null;
            gave_up_ranking: boolean;
            /** Format: uint32 */
            hints: number;
            /** Format: uint32 */
            next_hint_coins: number;
            /** Format: uint32 */
            solution_coins: number;
            /**
             * Format: uint32
             * @description The coins of a weekly's tier, once it is settled.
             */
            tier_coins: number | null;
        };
        /** @description What the caller has done with a puzzle. */
        YourPuzzle: {
            author: boolean;
            /** @description Their run on its leaderboard. */
            best: components["schemas"]["BestRun"] | null;
            gave_up_ranking: boolean;
            played: boolean;
            reported: boolean;
            solved: boolean;
            /** @description True is up. */
            vote: boolean | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AccountView = components['schemas']['AccountView'];
export type Archive = components['schemas']['Archive'];
export type Badge = components['schemas']['Badge'];
export type BestRun = components['schemas']['BestRun'];
export type BlocksGoal = components['schemas']['BlocksGoal'];
export type BlocksGrid = components['schemas']['BlocksGrid'];
export type BlocksMatch = components['schemas']['BlocksMatch'];
export type BlocksPuzzle = components['schemas']['BlocksPuzzle'];
export type BlocksRules = components['schemas']['BlocksRules'];
export type Board = components['schemas']['Board'];
export type BoardKind = components['schemas']['BoardKind'];
export type BracketView = components['schemas']['BracketView'];
export type BrowserTokens = components['schemas']['BrowserTokens'];
export type Campaign = components['schemas']['Campaign'];
export type Card = components['schemas']['Card'];
export type CardList = components['schemas']['CardList'];
export type Category = components['schemas']['Category'];
export type Cause = components['schemas']['Cause'];
export type Challenge = components['schemas']['Challenge'];
export type ChallengeCard = components['schemas']['ChallengeCard'];
export type ChallengeId = components['schemas']['ChallengeId'];
export type ChallengeKind = components['schemas']['ChallengeKind'];
export type Clear = components['schemas']['Clear'];
export type Color = components['schemas']['Color'];
export type Cosmetic = components['schemas']['Cosmetic'];
export type Creator = components['schemas']['Creator'];
export type CreatorEarnings = components['schemas']['CreatorEarnings'];
export type CreatorRank = components['schemas']['CreatorRank'];
export type CreatorRankList = components['schemas']['CreatorRankList'];
export type Credentials = components['schemas']['Credentials'];
export type DeviceView = components['schemas']['DeviceView'];
export type DeviceViewList = components['schemas']['DeviceViewList'];
export type Difficulty = components['schemas']['Difficulty'];
export type ErrorCode = components['schemas']['ErrorCode'];
export type EventHeading = components['schemas']['EventHeading'];
export type EventHeadingList = components['schemas']['EventHeadingList'];
export type EventId = components['schemas']['EventId'];
export type EventPhase = components['schemas']['EventPhase'];
export type EventRace = components['schemas']['EventRace'];
export type EventRecord = components['schemas']['EventRecord'];
export type EventRound = components['schemas']['EventRound'];
export type EventStage = components['schemas']['EventStage'];
export type EventStanding = components['schemas']['EventStanding'];
export type EventView = components['schemas']['EventView'];
export type Export = components['schemas']['Export'];
export type ExportedPuzzle = components['schemas']['ExportedPuzzle'];
export type FaultCode = components['schemas']['FaultCode'];
export type Friend = components['schemas']['Friend'];
export type Friends = components['schemas']['Friends'];
export type GameKind = components['schemas']['GameKind'];
export type Goal = components['schemas']['Goal'];
export type GroupId = components['schemas']['GroupId'];
export type GroupView = components['schemas']['GroupView'];
export type History = components['schemas']['History'];
export type HostedRace = components['schemas']['HostedRace'];
export type Inbox = components['schemas']['Inbox'];
export type InboxItem = components['schemas']['InboxItem'];
export type LeaderboardEntry = components['schemas']['LeaderboardEntry'];
export type LevelBest = components['schemas']['LevelBest'];
export type LevelTitle = components['schemas']['LevelTitle'];
export type Library = components['schemas']['Library'];
export type Mark = components['schemas']['Mark'];
export type MatchTable = components['schemas']['MatchTable'];
export type MemberProgress = components['schemas']['MemberProgress'];
export type MemberProgressList = components['schemas']['MemberProgressList'];
export type MemberView = components['schemas']['MemberView'];
export type Membership = components['schemas']['Membership'];
export type MembershipList = components['schemas']['MembershipList'];
export type Milestone = components['schemas']['Milestone'];
export type Move = components['schemas']['Move'];
export type News = components['schemas']['News'];
export type OwnPuzzle = components['schemas']['OwnPuzzle'];
export type PairView = components['schemas']['PairView'];
export type PastRace = components['schemas']['PastRace'];
export type Piece = components['schemas']['Piece'];
export type Place = components['schemas']['Place'];
export type Player = components['schemas']['Player'];
export type PlayerId = components['schemas']['PlayerId'];
export type Pour = components['schemas']['Pour'];
export type PourRule = components['schemas']['PourRule'];
export type PowerUps = components['schemas']['PowerUps'];
export type Profile = components['schemas']['Profile'];
export type Publishing = components['schemas']['Publishing'];
export type Puzzle = components['schemas']['Puzzle'];
export type PuzzleCheck = components['schemas']['PuzzleCheck'];
export type PuzzleEntry = components['schemas']['PuzzleEntry'];
export type PuzzleEntryList = components['schemas']['PuzzleEntryList'];
export type PuzzleFault = components['schemas']['PuzzleFault'];
export type PuzzleId = components['schemas']['PuzzleId'];
export type PuzzleLeaderboard = components['schemas']['PuzzleLeaderboard'];
export type PuzzleRank = components['schemas']['PuzzleRank'];
export type PuzzleState = components['schemas']['PuzzleState'];
export type RaceId = components['schemas']['RaceId'];
export type Rating = components['schemas']['Rating'];
export type RatingChange = components['schemas']['RatingChange'];
export type RatingEntry = components['schemas']['RatingEntry'];
export type Ratings = components['schemas']['Ratings'];
export type RecentGame = components['schemas']['RecentGame'];
export type RecoveryCode = components['schemas']['RecoveryCode'];
export type Replay = components['schemas']['Replay'];
export type ReplayEvent = components['schemas']['ReplayEvent'];
export type ReplayPlayer = components['schemas']['ReplayPlayer'];
export type Review = components['schemas']['Review'];
export type ReviewedPour = components['schemas']['ReviewedPour'];
export type Role = components['schemas']['Role'];
export type RoomCode = components['schemas']['RoomCode'];
export type RoomKind = components['schemas']['RoomKind'];
export type RoomSettings = components['schemas']['RoomSettings'];
export type Rules = components['schemas']['Rules'];
export type RunningScore = components['schemas']['RunningScore'];
export type Score = components['schemas']['Score'];
export type Seat = components['schemas']['Seat'];
export type Seq = components['schemas']['Seq'];
export type Shape = components['schemas']['Shape'];
export type SideView = components['schemas']['SideView'];
export type SignInOptions = components['schemas']['SignInOptions'];
export type Slot = components['schemas']['Slot'];
export type Solution = components['schemas']['Solution'];
export type Standing = components['schemas']['Standing'];
export type StartedSignIn = components['schemas']['StartedSignIn'];
export type Statistics = components['schemas']['Statistics'];
export type Status = components['schemas']['Status'];
export type Streak = components['schemas']['Streak'];
export type TableRow = components['schemas']['TableRow'];
export type TableRowList = components['schemas']['TableRowList'];
export type Task = components['schemas']['Task'];
export type TaskGoal = components['schemas']['TaskGoal'];
export type TaskNote = components['schemas']['TaskNote'];
export type Tier = components['schemas']['Tier'];
export type Token = components['schemas']['Token'];
export type Transfer = components['schemas']['Transfer'];
export type Tube = components['schemas']['Tube'];
export type TubeRule = components['schemas']['TubeRule'];
export type TubesPuzzle = components['schemas']['TubesPuzzle'];
export type Variation = components['schemas']['Variation'];
export type Verdict = components['schemas']['Verdict'];
export type Visibility = components['schemas']['Visibility'];
export type WebhookChoice = components['schemas']['WebhookChoice'];
export type WebhookChoiceList = components['schemas']['WebhookChoiceList'];
export type Winner = components['schemas']['Winner'];
export type World = components['schemas']['World'];
export type YourChallenge = components['schemas']['YourChallenge'];
export type YourPuzzle = components['schemas']['YourPuzzle'];
export type $defs = Record<string, never>;
export interface operations {
    keepTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description At most five: the present player's first, then any that the server didn't know. */
                    tokens: string[];
                };
            };
        };
        responses: {
            /** @description The tokens that a browser keeps in a cookie, in case its script storage is wiped. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrowserTokens"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    recallTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tokens that a browser keeps in a cookie, in case its script storage is wiped. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BrowserTokens"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getArchive: {
        parameters: {
            query?: {
                /** @description `tubes` by default. */
                game?: "tubes" | "blocks";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The last seven dailies, latest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Archive"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getChallenge: {
        parameters: {
            query?: {
                /** @description `tubes` by default. */
                game?: "tubes" | "blocks";
            };
            header?: never;
            path: {
                id: string;
                /** @description How often a challenge changes. */
                kind: "daily" | "weekly";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What may be known of a challenge before starting it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChallengeCard"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    giveUpRanking: {
        parameters: {
            query?: {
                /** @description `tubes` by default. */
                game?: "tubes" | "blocks";
            };
            header?: never;
            path: {
                id: string;
                /** @description How often a challenge changes. */
                kind: "daily" | "weekly";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Must be true.
                     * @constant
                     */
                    confirm: true;
                };
            };
        };
        responses: {
            /** @description What may be known of a challenge before starting it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChallengeCard"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    buySolution: {
        parameters: {
            query?: {
                /** @description `tubes` by default. */
                game?: "tubes" | "blocks";
            };
            header?: never;
            path: {
                id: string;
                /** @description How often a challenge changes. */
                kind: "daily" | "weekly";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A challenge's board and one shortest solution. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Solution"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    listCreators: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description At most this many items: 50 by default, and never over 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of one of the library's lists. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatorRankList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    createEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uint64
                     * @description The pause between rounds, up to an hour. 10 seconds if left out.
                     */
                    break_ms?: number | null;
                    /** @description Whether newcomers may enter after the start. They may if it is left out. */
                    late_entry?: boolean | null;
                    /**
                     * Format: uint32
                     * @description The most entrants. The server's limit if left out.
                     */
                    max_entrants?: number | null;
                    /** @description One line, of up to 60 characters. */
                    name: string;
                    /**
                     * @description A room's settings, for every race of an event.
                     * @default {
                     *       "difficulty": null,
                     *       "game": "tubes",
                     *       "group": null,
                     *       "players": null,
                     *       "puzzle": null,
                     *       "puzzle_id": null,
                     *       "puzzle_text": null,
                     *       "top_first": false,
                     *       "variation": null
                     *     }
                     */
                    settings?: {
                        /** @default null */
                        difficulty?: ("easy" | "medium" | "hard" | "expert") | null;
                        /**
                         * @description For the stages that name none. A puzzle says its own.
                         * @default tubes
                         */
                        game?: "tubes" | "blocks";
                        /**
                         * @description The group whose event it is, from its owner or a moderator.
                         * @default null
                         */
                        group?: string | null;
                        /**
                         * Format: uint32
                         * @description The size of a series's heats, 2 to 50. 4 if left out.
                         * @default null
                         */
                        players?: number | null;
                        /**
                         * @description One puzzle for every round.
                         * @default null
                         */
                        puzzle?: ({
                            /**
                             * Format: uint
                             * @description The units of each colour, and the size of a tube that has no rule of its own.
                             */
                            capacity: number;
                            /**
                             * @description The server leaves it out.
                             * @constant
                             */
                            game?: "tubes";
                            /**
                             * Format: uint32
                             * @description The fewest pours that solve it. The server ignores what a client says here.
                             */
                            par?: number | null;
                            /**
                             * @description Left out for the classic rules. A client that finds a field here that it doesn't know
                             *     must stop predicting.
                             */
                            rules?: {
                                /**
                                 * Format: uint32
                                 * @description Winning also takes this many pours in a row that each complete a tube.
                                 */
                                combo?: number | null;
                                /**
                                 * Format: uint8
                                 * @description No other colour may be completed before this one.
                                 */
                                first?: number | null;
                                /** @description What wins. */
                                goal?: "sort" | {
                                    /**
                                     * Format: uint8
                                     * @description A colour, 0 to 15: red, blue, green, yellow, purple, orange, pink, teal, indigo, lime, cyan,
                                     *     rose, amber, emerald, violet, sky.
                                     */
                                    complete: number;
                                } | {
                                    /** @description A row of tubes, counted from 0. */
                                    pattern: (number | null)[][];
                                };
                                /** @description Units below the top of each tube start hidden, and show on reaching the top. */
                                hidden?: boolean;
                                /**
                                 * @description What may be poured onto a tube that isn't empty, in place of equal colours: an expression in
                                 *     CEL over `item.color` and `top.color`. The server turns it into `match_table`.
                                 */
                                match?: string | null;
                                /** @description What pours are judged by. Beside `match`, the server ignores what a client says here. */
                                match_table?: number[][] | null;
                                /**
                                 * Format: uint32
                                 * @description The most pours allowed. Undo and restart refund none.
                                 */
                                move_limit?: number | null;
                                /** @description What a pour moves. */
                                pour?: "run" | "unit" | "whole_run";
                                /**
                                 * Format: uint64
                                 * @description The time allowed. Finishing early earns a bonus.
                                 */
                                time_limit_ms?: number | null;
                                /** @description Tubes that differ from the rest. */
                                tubes?: {
                                    /** @description The only colours that may be poured into it. */
                                    accepts?: number[] | null;
                                    /**
                                     * Format: uint
                                     * @description How many units it holds, if fewer than the puzzle's capacity.
                                     */
                                    capacity?: number | null;
                                    /**
                                     * Format: uint
                                     * @description It neither gives nor takes until this many tubes are complete.
                                     */
                                    opens_after?: number | null;
                                    /**
                                     * Format: uint
                                     * @description Which tube, from 0.
                                     */
                                    tube: number;
                                }[];
                            } | null;
                            /** @description The board as dealt. */
                            tubes: (number | null)[][];
                        } | {
                            /** @constant */
                            game: "blocks";
                            /** @description The board as dealt. */
                            grid: string[];
                            /**
                             * Format: uint32
                             * @description The fewest moves that solve it. The server ignores what a client says here.
                             */
                            par?: number | null;
                            /** @description 1 to 32, all in sight from the start. A move names one by its place here, from 0. */
                            pieces: {
                                /**
                                 * Format: uint8
                                 * @description The colour of the blocks that it becomes.
                                 */
                                color: number;
                                /** @description It has no empty outer row or column. Its cells need not touch. */
                                shape: string[];
                            }[];
                            /** @description A client that finds a field here that it doesn't know must stop predicting. */
                            rules?: {
                                /** @description What a line is. */
                                clear?: "lines" | "none" | {
                                    /**
                                     * @description Whether a run may be diagonal.
                                     * @default false
                                     */
                                    diagonal?: boolean;
                                    /**
                                     * Format: uint
                                     * @description The fewest blocks in a run, 2 to 10.
                                     */
                                    match: number;
                                };
                                /** @description What wins. It is judged after each move's last wave. */
                                goal?: "clear" | "fill" | "stars" | {
                                    /**
                                     * Format: uint8
                                     * @description A colour, 0 to 15: red, blue, green, yellow, purple, orange, pink, teal, indigo, lime, cyan,
                                     *     rose, amber, emerald, violet, sky.
                                     */
                                    color: number;
                                } | {
                                    /** Format: uint32 */
                                    lines: number;
                                } | {
                                    /** Format: uint32 */
                                    waves: number;
                                } | {
                                    /** @description Cells marked `x` among cells marked `.`, in 1 to 10 rows of 1 to 10. */
                                    pattern: string[];
                                };
                                /** @description After each wave, blocks and stars drop. */
                                gravity?: boolean;
                                /**
                                 * Format: uint8
                                 * @description A move that would hit a block of this colour, in any wave, is illegal.
                                 */
                                keep?: number | null;
                                /**
                                 * Format: uint32
                                 * @description The most moves allowed. Undo and restart refund none.
                                 */
                                move_limit?: number | null;
                                /**
                                 * Format: uint
                                 * @description The hand is the first this many unplaced pieces. By default it is all of them.
                                 */
                                slots?: number | null;
                                /**
                                 * Format: uint64
                                 * @description The time allowed. Finishing early earns a bonus.
                                 */
                                time_limit_ms?: number | null;
                            } | null;
                        }) | null;
                        /**
                         * @description One puzzle of the library for every round.
                         * @default null
                         */
                        puzzle_id?: string | null;
                        /**
                         * @description Up to 20 puzzles, in any form that `decant solve` reads. A stage's rounds take those of its
                         *     game in turn.
                         * @default null
                         */
                        puzzle_text?: string | null;
                        /** @default false */
                        top_first?: boolean;
                        /**
                         * @description For the stages of tubes.
                         * @default null
                         */
                        variation?: ("classic" | "ball_sort" | "locked_tubes" | "mystery" | "extra_long" | "timed" | "limited_moves") | null;
                    };
                    /** @description 1 to 10, run in this order. */
                    stages: ({
                        /** @description Its game. Left out of a new event, it is the one of `settings`. From the server, it is tubes. */
                        game?: ("tubes" | "blocks") | null;
                        /**
                         * Format: uint64
                         * @description The time limit of each of its rounds. The server's `race.time_limit` if left out.
                         */
                        limit_ms?: number | null;
                    } & ({
                        /** @constant */
                        format: "series";
                        /**
                         * Format: uint32
                         * @description How many rounds, 1 to 50.
                         */
                        races: number;
                    } | {
                        /**
                         * Format: uint32
                         * @description The most races that a pair needs to win: 1, 3, 5, 7 or 9.
                         * @default 1
                         */
                        best_of?: number;
                        /** @constant */
                        format: "knockout";
                        /**
                         * Format: uint32
                         * @description How many of the standings so far take part. Everyone if left out.
                         */
                        top?: number | null;
                    } | {
                        /**
                         * Format: uint64
                         * @description For how long new races start, from a second to a day.
                         */
                        duration_ms: number;
                        /** @constant */
                        format: "arena";
                    }))[];
                    /**
                     * Format: uint64
                     * @description When it starts by itself, in milliseconds since 1970. Without it an organiser starts it.
                     */
                    starts_at_ms?: number | null;
                    /** @description Where its final standings are posted: a name from `GET /webhooks`. */
                    webhook?: string | null;
                    /**
                     * @description Whether it is held again a week after `starts_at_ms`, under the same code, and so on.
                     * @default false
                     */
                    weekly?: boolean;
                };
            };
        };
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    findEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description What a list shows of an event. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventHeading"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getEvent: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: number;
                /** @description At most this many items: 1,000 by default and at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    endEvent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    endRound: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uint32 */
                    round: number;
                    /** Format: uint32 */
                    stage: number;
                };
            };
        };
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    removeEntrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    renameEntrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Null for their own again. */
                    name?: string | null;
                };
            };
        };
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    addOrganiser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Names a player in public. */
                    id: string;
                };
            };
        };
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    removeOrganiser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    pauseEvent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getEventRecord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A finished event, with all that is needed to work its standings out again. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventRecord"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    readmitEntrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    resumeEvent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getStandingsCsv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark, and a row of headings */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    startEvent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    voidRound: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uint32 */
                    round: number;
                    /** Format: uint32 */
                    stage: number;
                };
            };
        };
        responses: {
            /** @description An event, with its table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    createGroup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Whether its members go by names that the server makes up, wherever the group shows them.
                     * @default false
                     */
                    made_up_names?: boolean;
                    /** @description One line, of up to 60 characters. */
                    name: string;
                };
            };
        };
        responses: {
            /** @description A group, as one of its members sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    joinGroup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description A group, as one of its members sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A group, as one of its members sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    deleteGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description no content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    changeGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    made_up_names?: boolean | null;
                    name?: string | null;
                };
            };
        };
        responses: {
            /** @description A group, as one of its members sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    replaceGroupCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A group, as one of its members sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    listGroupEvents: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: number;
                /** @description At most this many items: 1,000 by default and at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of a list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventHeadingList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description no content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    setRole: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What a member may do. Each may do all that those before it may. */
                    role: "member" | "moderator" | "owner";
                };
            };
        };
        responses: {
            /** @description A group, as one of its members sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getGroupProgress: {
        parameters: {
            query?: {
                /** @description From 1. The present one if left out. */
                season?: number;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description At most this many items: 1,000 by default and at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of a list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemberProgressList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getGroupProgressCsv: {
        parameters: {
            query?: {
                /** @description From 1. The present one if left out. */
                season?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark, and a row of headings */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    makePupils: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description 1 to 100. The server makes one up for each that is blank. */
                    names: string[];
                };
            };
        };
        responses: {
            /** @description A page of a list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    replaceCard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What to print for a pupil. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Card"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    readmitMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A group, as one of its members sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    beginSeason: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A group, as one of its members sees it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getGroupTable: {
        parameters: {
            query?: {
                /** @description From 1. The present one if left out. */
                season?: number;
                /** @description The `next` of the page before. */
                after?: number;
                /** @description At most this many items: 1,000 by default and at most. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of a list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableRowList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getGroupTableCsv: {
        parameters: {
            query?: {
                /** @description From 1. The present one if left out. */
                season?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark, and a row of headings */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getHistory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A room's races and its running score. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["History"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getRatings: {
        parameters: {
            query?: {
                /** @description `tubes` by default. */
                game?: "tubes" | "blocks";
                /** @description Consecutive rows that include this player. */
                around?: string;
                /** @description Only the caller and their friends, with their ranks on the whole board. It needs a token. */
                friends?: boolean;
                /** @description Only the members of this group, likewise. The caller must be one. */
                group?: string;
                /** @description At most this many rows: 50 by default, and never over 1,000. */
                limit?: number;
                /** @description Skips this many rows. It can't go with `around`. */
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Part of the rating leaderboard, which leaves out provisional players. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ratings"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                /** @description `tubes` by default. */
                game?: "tubes" | "blocks";
                /** @description Consecutive rows that include this player. */
                around?: string;
                /** @description Only the caller and their friends, with their ranks on the whole board. It needs a token. */
                friends?: boolean;
                /** @description Only the members of this group, likewise. The caller must be one. */
                group?: string;
                /** @description At most this many rows: 50 by default, and never over 1,000. */
                limit?: number;
                /** @description Skips this many rows. It can't go with `around`. */
                offset?: number;
                /** @description `best` by default. */
                board?: "best" | "first" | "unhinted";
                /** @description The declared bots' board. */
                bots?: boolean;
            };
            header?: never;
            path: {
                id: string;
                /** @description How often a challenge changes. */
                kind: "daily" | "weekly";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Part of a leaderboard. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its boards. */
                        board: components["schemas"]["BoardKind"];
                        /** @description In order of rank. */
                        entries: components["schemas"]["LeaderboardEntry"][];
                        /** @description Tubes if left out. */
                        game?: components["schemas"]["GameKind"];
                        /** @description Which day or week. */
                        id: components["schemas"]["ChallengeId"];
                        /** @description Daily or weekly. */
                        kind: components["schemas"]["ChallengeKind"];
                        /** @description The board whose ranks the tiers go by. Null for a daily. */
                        paying_board: components["schemas"]["BoardKind"] | null;
                        /** @description What a weekly pays, highest tier first. Empty for a daily. */
                        tiers: components["schemas"]["Tier"][];
                        /**
                         * Format: uint64
                         * @description How many are on the whole board.
                         */
                        total: number;
                        /** @description The caller's own row, if they sent a token and have one. */
                        you: components["schemas"]["LeaderboardEntry"] | null;
                    };
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getLibrary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the library is like on this server. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Library"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A player's profile. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    deletePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description no content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    changeProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The ids of cosmetics to choose, each for its slot.
                     * @default []
                     */
                    cosmetics?: string[];
                    name?: string | null;
                };
            };
        };
        responses: {
            /** @description A player's profile. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The ways back to a player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A player's way through the campaign. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getCreatorEarnings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What a player's puzzles have earned them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CreatorEarnings"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    listDevices: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: number;
                /** @description At most this many items: 1,000 by default and at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of a list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceViewList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    signOut: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description no content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    listOwnEvents: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: number;
                /** @description At most this many items: 1,000 by default and at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of a list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventHeadingList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    exportPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Everything that the server keeps of a player, but for tokens. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    makeFriendCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A player's friends, and the code that makes more. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Friends"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getFriends: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A player's friends, and the code that makes more. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Friends"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    addFriend: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description A player's friends, and the code that makes more. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Friends"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    removeFriend: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A player's friends, and the code that makes more. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Friends"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    listOwnGroups: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: number;
                /** @description At most this many items: 1,000 by default and at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of a list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MembershipList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getInbox: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: number;
                /** @description At most this many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Part of a player's inbox, which keeps the latest 50 items. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Inbox"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    readInbox: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uint64
                     * @description This item and all before it.
                     */
                    id: number;
                };
            };
        };
        responses: {
            /** @description Part of a player's inbox, which keeps the latest 50 items. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Inbox"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    listOwnPuzzles: {
        parameters: {
            query?: {
                category?: "clear_in_one" | "perfect_fit" | "chain_reaction" | "restricted" | "color_match" | "pattern" | "minimum_moves" | "block_breaker";
                /** @description A player's id. */
                creator?: string;
                difficulty?: "easy" | "medium" | "hard" | "expert";
                game?: "tubes" | "blocks";
                /** @description Part of a title or of a creator's name, in any letter case. */
                search?: string;
                /** @description An order of puzzles. In each, the newer of two equals comes first. */
                sort?: "new" | "popular" | "top" | "gems";
                /** @description The `next` of the page before. */
                after?: string;
                /** @description At most this many items: 50 by default, and never over 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of one of the library's lists. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleEntryList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    makeRecoveryCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A code that signs in once, and doesn't expire. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveryCode"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    offerTransfer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A code that signs one other device in as this player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Transfer"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    listPuzzles: {
        parameters: {
            query?: {
                category?: "clear_in_one" | "perfect_fit" | "chain_reaction" | "restricted" | "color_match" | "pattern" | "minimum_moves" | "block_breaker";
                /** @description A player's id. */
                creator?: string;
                difficulty?: "easy" | "medium" | "hard" | "expert";
                game?: "tubes" | "blocks";
                /** @description Part of a title or of a creator's name, in any letter case. */
                search?: string;
                /** @description An order of puzzles. In each, the newer of two equals comes first. */
                sort?: "new" | "popular" | "top" | "gems";
                /** @description That group's own puzzles in place of the public ones. The caller must be in it. */
                group?: string;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description At most this many items: 50 by default, and never over 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of one of the library's lists. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleEntryList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    publishPuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description One that the author is in. */
                    group?: string | null;
                    /** @description The author's own solution, which need not be a shortest one. */
                    moves: ([
                        number,
                        number
                    ] | [
                        number,
                        number,
                        number
                    ])[];
                    /** @description A puzzle of either game. */
                    puzzle: {
                        /**
                         * Format: uint
                         * @description The units of each colour, and the size of a tube that has no rule of its own.
                         */
                        capacity: number;
                        /**
                         * @description The server leaves it out.
                         * @constant
                         */
                        game?: "tubes";
                        /**
                         * Format: uint32
                         * @description The fewest pours that solve it. The server ignores what a client says here.
                         */
                        par?: number | null;
                        /**
                         * @description Left out for the classic rules. A client that finds a field here that it doesn't know
                         *     must stop predicting.
                         */
                        rules?: {
                            /**
                             * Format: uint32
                             * @description Winning also takes this many pours in a row that each complete a tube.
                             */
                            combo?: number | null;
                            /**
                             * Format: uint8
                             * @description No other colour may be completed before this one.
                             */
                            first?: number | null;
                            /** @description What wins. */
                            goal?: "sort" | {
                                /**
                                 * Format: uint8
                                 * @description A colour, 0 to 15: red, blue, green, yellow, purple, orange, pink, teal, indigo, lime, cyan,
                                 *     rose, amber, emerald, violet, sky.
                                 */
                                complete: number;
                            } | {
                                /** @description A row of tubes, counted from 0. */
                                pattern: (number | null)[][];
                            };
                            /** @description Units below the top of each tube start hidden, and show on reaching the top. */
                            hidden?: boolean;
                            /**
                             * @description What may be poured onto a tube that isn't empty, in place of equal colours: an expression in
                             *     CEL over `item.color` and `top.color`. The server turns it into `match_table`.
                             */
                            match?: string | null;
                            /** @description What pours are judged by. Beside `match`, the server ignores what a client says here. */
                            match_table?: number[][] | null;
                            /**
                             * Format: uint32
                             * @description The most pours allowed. Undo and restart refund none.
                             */
                            move_limit?: number | null;
                            /** @description What a pour moves. */
                            pour?: "run" | "unit" | "whole_run";
                            /**
                             * Format: uint64
                             * @description The time allowed. Finishing early earns a bonus.
                             */
                            time_limit_ms?: number | null;
                            /** @description Tubes that differ from the rest. */
                            tubes?: {
                                /** @description The only colours that may be poured into it. */
                                accepts?: number[] | null;
                                /**
                                 * Format: uint
                                 * @description How many units it holds, if fewer than the puzzle's capacity.
                                 */
                                capacity?: number | null;
                                /**
                                 * Format: uint
                                 * @description It neither gives nor takes until this many tubes are complete.
                                 */
                                opens_after?: number | null;
                                /**
                                 * Format: uint
                                 * @description Which tube, from 0.
                                 */
                                tube: number;
                            }[];
                        } | null;
                        /** @description The board as dealt. */
                        tubes: (number | null)[][];
                    } | {
                        /** @constant */
                        game: "blocks";
                        /** @description The board as dealt. */
                        grid: string[];
                        /**
                         * Format: uint32
                         * @description The fewest moves that solve it. The server ignores what a client says here.
                         */
                        par?: number | null;
                        /** @description 1 to 32, all in sight from the start. A move names one by its place here, from 0. */
                        pieces: {
                            /**
                             * Format: uint8
                             * @description The colour of the blocks that it becomes.
                             */
                            color: number;
                            /** @description It has no empty outer row or column. Its cells need not touch. */
                            shape: string[];
                        }[];
                        /** @description A client that finds a field here that it doesn't know must stop predicting. */
                        rules?: {
                            /** @description What a line is. */
                            clear?: "lines" | "none" | {
                                /**
                                 * @description Whether a run may be diagonal.
                                 * @default false
                                 */
                                diagonal?: boolean;
                                /**
                                 * Format: uint
                                 * @description The fewest blocks in a run, 2 to 10.
                                 */
                                match: number;
                            };
                            /** @description What wins. It is judged after each move's last wave. */
                            goal?: "clear" | "fill" | "stars" | {
                                /**
                                 * Format: uint8
                                 * @description A colour, 0 to 15: red, blue, green, yellow, purple, orange, pink, teal, indigo, lime, cyan,
                                 *     rose, amber, emerald, violet, sky.
                                 */
                                color: number;
                            } | {
                                /** Format: uint32 */
                                lines: number;
                            } | {
                                /** Format: uint32 */
                                waves: number;
                            } | {
                                /** @description Cells marked `x` among cells marked `.`, in 1 to 10 rows of 1 to 10. */
                                pattern: string[];
                            };
                            /** @description After each wave, blocks and stars drop. */
                            gravity?: boolean;
                            /**
                             * Format: uint8
                             * @description A move that would hit a block of this colour, in any wave, is illegal.
                             */
                            keep?: number | null;
                            /**
                             * Format: uint32
                             * @description The most moves allowed. Undo and restart refund none.
                             */
                            move_limit?: number | null;
                            /**
                             * Format: uint
                             * @description The hand is the first this many unplaced pieces. By default it is all of them.
                             */
                            slots?: number | null;
                            /**
                             * Format: uint64
                             * @description The time allowed. Finishing early earns a bonus.
                             */
                            time_limit_ms?: number | null;
                        } | null;
                    };
                    /** @description One line, of up to 60 characters. */
                    title: string;
                    /** @description `public` if left out, or with `group`, `group`. */
                    visibility?: ("public" | "unlisted" | "group") | null;
                };
            };
        };
        responses: {
            /** @description A published puzzle. It never has a solution. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleEntry"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    checkPuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default null */
                    puzzle?: ({
                        /**
                         * Format: uint
                         * @description The units of each colour, and the size of a tube that has no rule of its own.
                         */
                        capacity: number;
                        /**
                         * @description The server leaves it out.
                         * @constant
                         */
                        game?: "tubes";
                        /**
                         * Format: uint32
                         * @description The fewest pours that solve it. The server ignores what a client says here.
                         */
                        par?: number | null;
                        /**
                         * @description Left out for the classic rules. A client that finds a field here that it doesn't know
                         *     must stop predicting.
                         */
                        rules?: {
                            /**
                             * Format: uint32
                             * @description Winning also takes this many pours in a row that each complete a tube.
                             */
                            combo?: number | null;
                            /**
                             * Format: uint8
                             * @description No other colour may be completed before this one.
                             */
                            first?: number | null;
                            /** @description What wins. */
                            goal?: "sort" | {
                                /**
                                 * Format: uint8
                                 * @description A colour, 0 to 15: red, blue, green, yellow, purple, orange, pink, teal, indigo, lime, cyan,
                                 *     rose, amber, emerald, violet, sky.
                                 */
                                complete: number;
                            } | {
                                /** @description A row of tubes, counted from 0. */
                                pattern: (number | null)[][];
                            };
                            /** @description Units below the top of each tube start hidden, and show on reaching the top. */
                            hidden?: boolean;
                            /**
                             * @description What may be poured onto a tube that isn't empty, in place of equal colours: an expression in
                             *     CEL over `item.color` and `top.color`. The server turns it into `match_table`.
                             */
                            match?: string | null;
                            /** @description What pours are judged by. Beside `match`, the server ignores what a client says here. */
                            match_table?: number[][] | null;
                            /**
                             * Format: uint32
                             * @description The most pours allowed. Undo and restart refund none.
                             */
                            move_limit?: number | null;
                            /** @description What a pour moves. */
                            pour?: "run" | "unit" | "whole_run";
                            /**
                             * Format: uint64
                             * @description The time allowed. Finishing early earns a bonus.
                             */
                            time_limit_ms?: number | null;
                            /** @description Tubes that differ from the rest. */
                            tubes?: {
                                /** @description The only colours that may be poured into it. */
                                accepts?: number[] | null;
                                /**
                                 * Format: uint
                                 * @description How many units it holds, if fewer than the puzzle's capacity.
                                 */
                                capacity?: number | null;
                                /**
                                 * Format: uint
                                 * @description It neither gives nor takes until this many tubes are complete.
                                 */
                                opens_after?: number | null;
                                /**
                                 * Format: uint
                                 * @description Which tube, from 0.
                                 */
                                tube: number;
                            }[];
                        } | null;
                        /** @description The board as dealt. */
                        tubes: (number | null)[][];
                    } | {
                        /** @constant */
                        game: "blocks";
                        /** @description The board as dealt. */
                        grid: string[];
                        /**
                         * Format: uint32
                         * @description The fewest moves that solve it. The server ignores what a client says here.
                         */
                        par?: number | null;
                        /** @description 1 to 32, all in sight from the start. A move names one by its place here, from 0. */
                        pieces: {
                            /**
                             * Format: uint8
                             * @description The colour of the blocks that it becomes.
                             */
                            color: number;
                            /** @description It has no empty outer row or column. Its cells need not touch. */
                            shape: string[];
                        }[];
                        /** @description A client that finds a field here that it doesn't know must stop predicting. */
                        rules?: {
                            /** @description What a line is. */
                            clear?: "lines" | "none" | {
                                /**
                                 * @description Whether a run may be diagonal.
                                 * @default false
                                 */
                                diagonal?: boolean;
                                /**
                                 * Format: uint
                                 * @description The fewest blocks in a run, 2 to 10.
                                 */
                                match: number;
                            };
                            /** @description What wins. It is judged after each move's last wave. */
                            goal?: "clear" | "fill" | "stars" | {
                                /**
                                 * Format: uint8
                                 * @description A colour, 0 to 15: red, blue, green, yellow, purple, orange, pink, teal, indigo, lime, cyan,
                                 *     rose, amber, emerald, violet, sky.
                                 */
                                color: number;
                            } | {
                                /** Format: uint32 */
                                lines: number;
                            } | {
                                /** Format: uint32 */
                                waves: number;
                            } | {
                                /** @description Cells marked `x` among cells marked `.`, in 1 to 10 rows of 1 to 10. */
                                pattern: string[];
                            };
                            /** @description After each wave, blocks and stars drop. */
                            gravity?: boolean;
                            /**
                             * Format: uint8
                             * @description A move that would hit a block of this colour, in any wave, is illegal.
                             */
                            keep?: number | null;
                            /**
                             * Format: uint32
                             * @description The most moves allowed. Undo and restart refund none.
                             */
                            move_limit?: number | null;
                            /**
                             * Format: uint
                             * @description The hand is the first this many unplaced pieces. By default it is all of them.
                             */
                            slots?: number | null;
                            /**
                             * Format: uint64
                             * @description The time allowed. Finishing early earns a bonus.
                             */
                            time_limit_ms?: number | null;
                        } | null;
                    }) | null;
                    /**
                     * @description One puzzle, in any form that `decant solve` reads.
                     * @default null
                     */
                    text?: string | null;
                    /**
                     * @description Whether each tube of `text` is written from its top down.
                     * @default false
                     */
                    top_first?: boolean;
                };
            };
        };
        responses: {
            /** @description What a short search makes of a draft. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleCheck"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getPuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A published puzzle. It never has a solution. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleEntry"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    deletePuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description no content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    changePuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Names a group, such as a club or a class. */
                    group?: string | null;
                    title?: string | null;
                    visibility?: ("public" | "unlisted" | "group") | null;
                };
            };
        };
        responses: {
            /** @description A published puzzle. It never has a solution. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleEntry"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    giveUpRankingOnPuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Must be true.
                     * @constant
                     */
                    confirm: true;
                };
            };
        };
        responses: {
            /** @description no content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getPuzzleLeaderboard: {
        parameters: {
            query?: {
                /** @description The declared bots' board. */
                bots?: boolean;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description At most this many items: 50 by default, and never over 100. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Part of a puzzle's leaderboard: by time, then moves, then who was earlier. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleLeaderboard"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    reportPuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Up to 500 characters. */
                    reason: string;
                };
            };
        };
        responses: {
            /** @description no content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    voteOnPuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    up: boolean;
                };
            };
        };
        responses: {
            /** @description A published puzzle. It never has a solution. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleEntry"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getReplay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A finished race. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replay"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getReview: {
        parameters: {
            query?: {
                /** @description The caller's or the winner's by default. */
                seat?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One seat's run, move by move. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getSignInOptions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How people sign in to this server. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInOptions"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description A JSON Web Token in which the operator's issuer says who a player is. */
                    assertion: string;
                    /** @description This device's, if it has one. A guest becomes the player who signs in, if that one is new. */
                    token?: string | null;
                };
            };
        };
        responses: {
            /** @description What a device keeps to be a player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    finishSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                    redirect_uri: string;
                    /** @description As with an assertion. */
                    token?: string | null;
                    verifier: string;
                };
            };
        };
        responses: {
            /** @description What a device keeps to be a player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    startSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description As it is registered with the provider. */
                    redirect_uri: string;
                };
            };
        };
        responses: {
            /** @description Where to send the browser, and what to keep until it is back. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StartedSignIn"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    getStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How busy the game is, on all nodes together. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Status"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    claimTransfer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description What a device keeps to be a player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credentials"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
    listWebhookChoices: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: number;
                /** @description At most this many items: 1,000 by default and at most. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of a list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookChoiceList"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Which of its causes, where a `code` has several that a player would tell apart. */
                        because?: components["schemas"]["Cause"] | null;
                        /** @description With `still_ranked`, the challenge that is open. */
                        challenge?: components["schemas"]["ChallengeId"] | null;
                        /** @description Why, for a program. */
                        code: components["schemas"]["ErrorCode"];
                        /** @description With `unsupported_game`, that game. With `still_ranked`, the challenge's, unless it is tubes. */
                        game?: components["schemas"]["GameKind"] | null;
                        /** @description With `seq_gap`, the last command judged. */
                        last_seq?: components["schemas"]["Seq"] | null;
                        /** @description Why, for a person. */
                        message: string;
                        /** @description With `still_ranked` or `duplicate_puzzle`, the library's puzzle that is meant. */
                        puzzle?: components["schemas"]["PuzzleId"] | null;
                        /** @description The `type` of the refused message. */
                        request?: string | null;
                    };
                };
            };
        };
    };
}
