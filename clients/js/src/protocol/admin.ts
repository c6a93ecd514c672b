// Generated from protocol/admin.openapi.json by scripts/generate. Do not edit.

export interface paths {
    "/announce": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show a message to every player */
        post: operations["announce"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ban": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ban a player */
        post: operations["banPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/boards/{challenge}": {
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
    "/charts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Players, games and latency, minute by minute */
        get: operations["getCharts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close a room */
        post: operations["closeRoom"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/close_event": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End an event as it stands, for good */
        post: operations["closeEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/dailies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The dailies that are scheduled */
        get: operations["listDailies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/dailies/schedule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a puzzle a date's daily */
        post: operations["scheduleDaily"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/dailies/unschedule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have a date dealt as any other */
        post: operations["unscheduleDaily"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What became of each message to a webhook, latest first */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/deliveries/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send messages to a webhook again */
        post: operations["resend"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/drain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move a node's rooms and players to the others */
        post: operations["drain"];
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
        /** The events that are yet to finish */
        get: operations["listEvents"];
        put?: never;
        /** Make an event, whose arenas are rated */
        post: operations["holdEvent"];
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
        /** Any event, with its standings */
        get: operations["getEvent"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A backup */
        get: operations["exportBackup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/forget_archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up on a lost archive, and the replays in it */
        post: operations["forgetArchive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/held": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The runs that are held for review */
        get: operations["listHeldRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/held/clear": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put a held run on the boards */
        post: operations["clearRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/held/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keep a held run off the boards */
        post: operations["rejectRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What operators have done, latest first */
        get: operations["listActions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/outbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The tasks that are waiting or set aside */
        get: operations["listTasks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/outbox/discard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up on a task */
        post: operations["discardTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/outbox/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try a task again now */
        post: operations["retryTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find players */
        get: operations["listPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One player's games, devices and groups */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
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
        /** The library's puzzles, in any state */
        get: operations["listPuzzles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Publish a puzzle that waits for approval */
        post: operations["approvePuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close a puzzle's reports */
        post: operations["dismissReports"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/feature": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Choose a week's featured puzzle */
        post: operations["featurePuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/hide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a puzzle out of lists and play */
        post: operations["hidePuzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/puzzles/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring a hidden puzzle back */
        post: operations["restorePuzzle"];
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
        /** Any puzzle */
        get: operations["getPuzzle"];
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
        /** What players have reported of a puzzle, latest first */
        get: operations["listReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ratings": {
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
    "/remove_result": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a player off a challenge's boards */
        post: operations["removeResult"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rename": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change a player's name */
        post: operations["renamePlayer"];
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
        /** Any replay */
        get: operations["getReplay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every finished race, oldest first */
        get: operations["listResults"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/room": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Any room, as a spectator would see it */
        get: operations["watchRoom"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The open rooms */
        get: operations["listRooms"];
        put?: never;
        /** Make a room ahead, with reserved seats */
        post: operations["bookRoom"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sign_out": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign a player's devices out */
        post: operations["signOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/start_event": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start an event */
        post: operations["startEvent"];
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
        /** The nodes, and how busy each is */
        get: operations["getStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/unban": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lift a ban */
        post: operations["unbanPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/undrain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let a node take players again */
        post: operations["undrain"];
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
        /** The webhooks, and how far behind each is */
        get: operations["listWebhooks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take the message down */
        post: operations["withdraw"];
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
        Announced: {
            /** @description A word from the operator. */
            announcement: {
                /**
                 * Format: uint64
                 * @description How much longer to show it. 0 withdraws it.
                 */
                expires_in_ms: number;
                /** @description The same one comes again on each new connection while it lasts: match it by this. */
                id: string;
                /** @description Plain text. */
                message: string;
            } | null;
        };
        /** @description How one node is doing with the archive. */
        ArchiveView: {
            /** @description Why it isn't moving them, or what else last failed. */
            problem: string | null;
            url: string | null;
            /**
             * Format: uint
             * @description How many of its replays are due to move.
             */
            waiting: number;
        };
        /** @description A lasting award. */
        Badge: "first_try" | "week_warrior" | "month_master" | "century_solver" | "weekly_champion" | "weekly_elite" | "weekly_achiever" | "puzzle_creator" | "featured_creator";
        BanView: {
            reason: string | null;
            /** Format: uint64 */
            since_ms: number;
        };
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
        /** @description How near a line of moves has come to the goal. Within one puzzle, lower is better. */
        BlocksProgress: {
            /**
             * Format: uint32
             * @description The least of the goal that was left at any point on the line. It is 0 only once won.
             */
            left: number;
            /**
             * Format: uint32
             * @description How much was left at the start.
             */
            total: number;
            /**
             * Format: uint32
             * @description Under the goal `stars`, the hits that the walls can still take. Otherwise 0.
             */
            wall_hits: number;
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
        BookedRoom: {
            code: string;
            /** @description The id that its result will have. */
            race: components["schemas"]["RaceId"];
            seats: components["schemas"]["BookedSeat"][];
        };
        BookedSeat: {
            /** @description Signs a browser in as that player, and takes it to the room. Give it to them alone. */
            link: string;
            player: components["schemas"]["Player"];
            /** @description The same for another client, which gives it to `POST /api/v1/transfers` and then joins the room. */
            sign_in_code: string;
        };
        /** @description A knock-out, as far as it has got. */
        BracketView: {
            /** @description Each round's pairs. The winners of two neighbours meet in the next. */
            rounds: components["schemas"]["PairView"][][];
            /** Format: uint32 */
            stage: number;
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
        /** @description Names a challenge: a daily as `20261225`, a weekly as `2026-W53`. */
        ChallengeId: string;
        /** @description How often a challenge changes. */
        ChallengeKind: "daily" | "weekly";
        Charts: {
            /** @description Oldest first. A minute in which no node ran is left out. */
            minutes: components["schemas"]["Point"][];
        };
        /** @description What a line is. */
        Clear: "lines" | "none" | components["schemas"]["BlocksMatch"];
        /** @description A run that is held for review. */
        Cleared: {
            challenge: components["schemas"]["ChallengeId"];
            /** Format: uint64 */
            finished_ms: number;
            /** @default tubes */
            game: components["schemas"]["GameKind"];
            /** Format: uint32 */
            moves: number;
            name: string;
            player: components["schemas"]["PlayerId"];
            /**
             * Format: uint64
             * @description The player's, on `best`.
             */
            rank: number;
            replay: components["schemas"]["RaceId"];
            /**
             * Format: uint32
             * @description What a weekly that has closed has now paid them in all.
             */
            tier_coins: number | null;
            /** Format: uint64 */
            time_ms: number;
        };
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
        /** @description What became of one message to one webhook. */
        Delivery: {
            /** @description Why that failed. */
            error: string | null;
            id: string;
            /**
             * Format: uint64
             * @description Its item's place in the feed.
             */
            number: number;
            state: components["schemas"]["DeliveryState"];
            /** @description The id of the race, event or challenge. */
            subject: string;
            /**
             * Format: uint64
             * @description When it was last tried, in milliseconds since 1970.
             */
            tried_ms: number;
            /** Format: uint32 */
            tries: number;
            /** @description Such as `race.finished`. */
            type: string;
            webhook: string;
        };
        /** @description A page of a list. */
        DeliveryList: {
            items: components["schemas"]["Delivery"][];
            /** @description Whether the limit left any out. */
            more: boolean;
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
        };
        DeliveryState: "delivered" | "retrying" | "failed";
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
        /** @description How hard a race or a challenge is. */
        Difficulty: "easy" | "medium" | "hard" | "expert";
        /** @description The way that a line runs from its first cell. */
        Direction: "right" | "down" | "down_right" | "down_left";
        /** @description What `drain` or `undrain` changed. */
        Drained: {
            nodes: components["schemas"]["NodeView"][];
            /**
             * Format: uint
             * @description How many nodes are left to take players.
             */
            serving: number;
        };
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
            /** @description Whether the limit left any out. */
            more: boolean;
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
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
        FeaturedWeek: {
            puzzle: components["schemas"]["PuzzleId"] | null;
            week: components["schemas"]["ChallengeId"];
        };
        ForgottenArchive: {
            /** @description Where it was. Null if the store knew of none. */
            url: string | null;
        };
        /** @description Which game. Where it is left out, it is tubes. */
        GameKind: "tubes" | "blocks";
        /** @description What wins. */
        Goal: "sort" | {
            complete: components["schemas"]["Color"];
        } | {
            pattern: components["schemas"]["Board"];
        };
        /** @description Cells that follow one another in a straight line. */
        GridLine: {
            /** @description The way that it runs. */
            direction: components["schemas"]["Direction"];
            /**
             * Format: uint
             * @description How many cells it has.
             */
            len: number;
            /** @description Its topmost cell, or in a row its leftmost, as a row and a column. */
            start: [
                number,
                number
            ];
        };
        /** @description Names a group, such as a club or a class. */
        GroupId: string;
        /** @description A run that is held for review. */
        HeldView: {
            challenge: components["schemas"]["ChallengeId"];
            /** Format: uint64 */
            finished_ms: number;
            /** @default tubes */
            game: components["schemas"]["GameKind"];
            /** Format: uint32 */
            moves: number;
            name: string;
            player: components["schemas"]["PlayerId"];
            replay: components["schemas"]["RaceId"];
            /** Format: uint64 */
            time_ms: number;
        };
        /** @description A page of a list. */
        HeldViewList: {
            items: components["schemas"]["HeldView"][];
            /** @description Whether the limit left any out. */
            more: boolean;
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
        };
        /** @description What a hinted move does, as facts that a client can put in its own words. */
        HintPoint: {
            /** @constant */
            type: "solves";
        } | {
            /** @constant */
            type: "completes_tube";
        } | {
            /** @constant */
            type: "empties_tube";
        } | {
            /** @constant */
            type: "makes_room";
        } | {
            /** @description That colour. */
            below: components["schemas"]["Color"];
            /** @description Whether it lands on a tube that isn't empty. */
            joins: boolean;
            /** @constant */
            type: "frees";
        } | {
            /**
             * Format: uint32
             * @description The cracked walls that go.
             */
            broken: number;
            /**
             * Format: uint32
             * @description The walls that crack.
             */
            cracked: number;
            /** @description The lines of the first. */
            lines: components["schemas"]["GridLine"][];
            /** @description Whether that solves the puzzle. */
            solves: boolean;
            /**
             * Format: uint32
             * @description The stars that go.
             */
            stars: number;
            /** @constant */
            type: "clears";
            /**
             * Format: uint32
             * @description How many.
             */
            waves: number;
        } | {
            /** @description That line. */
            line: components["schemas"]["GridLine"];
            /** @constant */
            type: "builds_line";
        } | {
            /**
             * Format: uint32
             * @description How many.
             */
            cells: number;
            /** @constant */
            type: "fills";
        } | {
            /**
             * Format: uint32
             * @description How many.
             */
            cells: number;
            /** @constant */
            type: "builds_pattern";
        } | {
            /** @constant */
            type: "brings_piece";
        } | {
            /** @constant */
            type: "prepares";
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
        /** @description One thing that an operator did, or tried. */
        LoggedAction: {
            /** @description Its route, such as `ban`. */
            action: string;
            /** Format: uint64 */
            at_ms: number;
            /** @description Why it failed. It may have been done in part. */
            error: string | null;
            /** @description Their address. */
            from: string;
            id: string;
            /** @description Their player, if they signed in. Null for the admin token. */
            player: components["schemas"]["PlayerId"] | null;
            /** @description Its answer as JSON, or if it failed its request, without names. */
            subject: string;
        };
        /** @description A page of a list. */
        LoggedActionList: {
            items: components["schemas"]["LoggedAction"][];
            /** @description Whether the limit left any out. */
            more: boolean;
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
        };
        /** @description A puzzle as the operator sees it, with every hidden colour. */
        ManagedPuzzle: {
            /** @description It follows from the rules. */
            category: components["schemas"]["Category"] | null;
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            created_ms: number;
            creator: components["schemas"]["Creator"];
            /** @description The latest daily that it is scheduled as. */
            daily: components["schemas"]["ChallengeId"] | null;
            /** @description The solver's estimate until ten have played it, and then by how many of them solved it. */
            difficulty: components["schemas"]["Difficulty"];
            /** Format: uint64 */
            down: number;
            /** @description The last week in which it was featured. */
            featured: components["schemas"]["ChallengeId"] | null;
            game: components["schemas"]["GameKind"];
            group: components["schemas"]["GroupId"] | null;
            hidden_reason: string | null;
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
             * @description Those that are yet to be dealt with.
             */
            reports: number;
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
        ManagedPuzzleList: {
            items: components["schemas"]["ManagedPuzzle"][];
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
        };
        /**
         * @description For each colour from 0, the colours that it may be poured onto. Its own counts only if it is
         *     listed, and a colour past the end of the table may be poured onto none.
         */
        MatchTable: components["schemas"]["Color"][][];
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
        NodeView: {
            address: string;
            /** @description Left out if it has no archive, and needs none. */
            archive?: components["schemas"]["ArchiveView"] | null;
            drained: boolean;
            id: string;
            /** Format: uint */
            players: number;
            /** Format: uint */
            rooms: number;
            version: string;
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
        /** @description How far a room has got. */
        Phase: "lobby" | "countdown" | "racing" | "finished";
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
        /** @description All that the operator is shown of one player. */
        PlayerPage: {
            ban: components["schemas"]["BanView"] | null;
            /**
             * @description Whether they are a declared program.
             * @default false
             */
            bot: boolean;
            /** Format: uint64 */
            created_ms: number;
            devices: components["schemas"]["DeviceView"][];
            events: components["schemas"]["EventHeading"][];
            groups: components["schemas"]["Membership"][];
            /** @description Their id. */
            id: components["schemas"]["PlayerId"];
            /** @description Their name, which is plain text and need not be unique. */
            name: string;
            name_locked: boolean;
            profile: components["schemas"]["Profile"];
            /** @description The last room that they entered and haven't left. It may have closed since. */
            room: string | null;
            /**
             * Format: uint64
             * @description When they last connected, to within a day.
             */
            seen_ms: number;
            /** @description Who they are to the issuer, if they have signed in. */
            sub: string | null;
        };
        /** @description A player, as anyone may see them. */
        PlayerView: {
            ban: components["schemas"]["BanView"] | null;
            /**
             * @description Whether they are a declared program.
             * @default false
             */
            bot: boolean;
            /** Format: uint64 */
            created_ms: number;
            /** @description Their id. */
            id: components["schemas"]["PlayerId"];
            /** @description Their name, which is plain text and need not be unique. */
            name: string;
            name_locked: boolean;
            /** @description The last room that they entered and haven't left. It may have closed since. */
            room: string | null;
            /** @description Who they are to the issuer, if they have signed in. */
            sub: string | null;
        };
        /** @description A page of a list. */
        PlayerViewList: {
            items: components["schemas"]["PlayerView"][];
            /** @description Whether the limit left any out. */
            more: boolean;
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
        };
        /** @description One minute, on all nodes together. */
        Point: {
            /**
             * Format: uint64
             * @description Half, and 99 in 100, of its acks took at most this long. Null if it had none.
             */
            ack_p50_ms: number | null;
            /** Format: uint64 */
            ack_p99_ms: number | null;
            /**
             * Format: uint64
             * @description Its end, in milliseconds since 1970.
             */
            at_ms: number;
            /**
             * Format: uint64
             * @description Races and one-seat games that were settled in it, and pours that were judged.
             */
            games: number;
            /**
             * Format: uint
             * @description Connected and open at its end.
             */
            players: number;
            /** Format: uint64 */
            pours: number;
            /** Format: uint */
            rooms: number;
        };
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
        /** @description A puzzle of either game. */
        Puzzle: components["schemas"]["TubesPuzzle"] | components["schemas"]["BlocksPuzzle"];
        /** @description Names a puzzle in the library. */
        PuzzleId: string;
        /** @description What a player told the operator of a puzzle. */
        PuzzleReport: {
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            at_ms: number;
            /** @description Whether the operator has yet to deal with it. */
            open: boolean;
            player: components["schemas"]["Creator"];
            reason: string;
        };
        /** @description A page of one of the library's lists. */
        PuzzleReportList: {
            items: components["schemas"]["PuzzleReport"][];
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
        };
        /** @description Only its creator and the operator see a puzzle that isn't `published`. */
        PuzzleState: ("published" | "hidden") | "pending" | "scheduled";
        /** @description Names one race, and its replay. A rematch has a new one. */
        RaceId: string;
        /** @description A finished race. */
        RaceResult: {
            challenge: components["schemas"]["ChallengeId"] | null;
            /** @description Its room's. */
            code: components["schemas"]["RoomCode"] | null;
            /** @description As `after`, it gives those that finished since. */
            cursor: string;
            event: components["schemas"]["EventId"] | null;
            /**
             * Format: uint64
             * @description In milliseconds since 1970.
             */
            finished_ms: number;
            game: components["schemas"]["GameKind"];
            group: components["schemas"]["GroupId"] | null;
            kind: components["schemas"]["RoomKind"];
            /** Format: uint32 */
            level: number | null;
            /** @description What its puzzle is in the library. */
            puzzle_id: components["schemas"]["PuzzleId"] | null;
            /** @description Its id, and so its replay's. */
            race: components["schemas"]["RaceId"];
            standings: components["schemas"]["StandingWithSub"][];
        };
        /** @description A page of a list. */
        RaceResultList: {
            items: components["schemas"]["RaceResult"][];
            /** @description Whether the limit left any out. */
            more: boolean;
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
        };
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
        Removed: {
            challenge: components["schemas"]["ChallengeId"];
            /** @default tubes */
            game: components["schemas"]["GameKind"];
            name: string;
            player: components["schemas"]["PlayerId"];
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
        Resent: {
            /** @description Whether the webhook's queue had no room for some. Ask again when it has. */
            more: boolean;
            /** Format: uint */
            queued: number;
        };
        /** @description A task that has been tried again. */
        Retried: {
            id: string;
            /** @description Null if it is done. */
            still_waiting: components["schemas"]["TaskView"] | null;
        };
        /** @description What a member may do. Each may do all that those before it may. */
        Role: "member" | "moderator" | "owner";
        /** @description The six characters that let people into a room. */
        RoomCode: string;
        /** @description How a room came to be. */
        RoomKind: "private" | "matched" | "challenge" | "level" | "ghost" | "heat" | "library";
        /** @description A seated player. */
        RoomPlayer: {
            /**
             * @description Whether their connection is down. They keep their seat.
             * @default false
             */
            away: boolean;
            /**
             * @description Whether they are a declared program.
             * @default false
             */
            bot: boolean;
            /** @description Whether they have solved the puzzle. */
            finished: boolean;
            /** @description In Blocks, from `racing` on, their grid. */
            grid?: components["schemas"]["BlocksGrid"] | null;
            /** @description Their id. */
            id: components["schemas"]["PlayerId"];
            /**
             * @description Whether they have left the room since the race began.
             * @default false
             */
            left: boolean;
            /**
             * Format: uint32
             * @description The moves on their line.
             */
            moves: number;
            /** @description Their name. */
            name: string;
            /**
             * @description Whether they have used up their moves.
             * @default false
             */
            out: boolean;
            /** @description In Blocks, the pieces on their line, in the order played. */
            placed?: number[] | null;
            /** @description In Blocks, how near their line has come to the goal. */
            progress?: components["schemas"]["BlocksProgress"] | null;
            /**
             * @description Whether they are ready, or after a race, want a rematch.
             * @default false
             */
            ready: boolean;
            /** @description Their seat. */
            seat: components["schemas"]["Seat"];
            /**
             * Format: uint64
             * @description When they did, on the race's clock.
             */
            time_ms: number | null;
            /** @description Their board. Null before `racing`, and in Blocks. */
            tubes: components["schemas"]["Board"] | null;
        };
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
        RoomView: {
            /** @default tubes */
            game: components["schemas"]["GameKind"];
            host: components["schemas"]["PlayerId"] | null;
            /** @description Its code, if it has one. */
            id: string;
            kind: components["schemas"]["RoomKind"];
            node: string;
            phase: components["schemas"]["Phase"];
            players: components["schemas"]["Player"][];
            /** Format: uint */
            seats: number;
        };
        /** @description A page of a list. */
        RoomViewList: {
            items: components["schemas"]["RoomView"][];
            /** @description Whether the limit left any out. */
            more: boolean;
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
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
        /** @description A daily that the operator has chosen. */
        ScheduledDaily: {
            date: string;
            game: components["schemas"]["GameKind"];
            id: components["schemas"]["ChallengeId"];
            /** Format: uint32 */
            par: number;
            /** @description With every hidden colour. */
            puzzle: components["schemas"]["Puzzle"];
            /** @description The same puzzle in the library, if it is there. */
            puzzle_id: components["schemas"]["PuzzleId"] | null;
            title: string;
        };
        /** @description A page of one of the library's lists. */
        ScheduledDailyList: {
            items: components["schemas"]["ScheduledDaily"][];
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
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
        /**
         * @description What a cosmetic changes. One of each is chosen.
         * @enum {string}
         */
        Slot: "tube" | "background" | "liquid" | "pour" | "sound";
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
        /** @description A row, with who its player is to the operator's issuer. */
        StandingWithSub: {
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
            /** @description Left out unless they have signed in. */
            sub?: string | null;
            /**
             * Format: uint64
             * @description How long they took, or null if they didn't finish.
             */
            time_ms: number | null;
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
        /** @description The whole cluster. */
        Status: {
            /** @description A word from the operator. */
            announcement: {
                /**
                 * Format: uint64
                 * @description How much longer to show it. 0 withdraws it.
                 */
                expires_in_ms: number;
                /** @description The same one comes again on each new connection while it lasts: match it by this. */
                id: string;
                /** @description Plain text. */
                message: string;
            } | null;
            nodes: components["schemas"]["NodeView"][];
            /** Format: uint */
            players: number;
            private: boolean;
            /** Format: uint */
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
        /** @description A task in the outbox. */
        TaskView: {
            /** Format: uint32 */
            attempts: number;
            /**
             * Format: uint64
             * @description When it is next tried. Null if it has been set aside.
             */
            due_ms: number | null;
            /** @description Why it last failed. */
            error: string | null;
            id: string;
            kind: string;
            /** Format: uint64 */
            noted_ms: number;
        };
        /** @description A page of a list. */
        TaskViewList: {
            items: components["schemas"]["TaskView"][];
            /** @description Whether the limit left any out. */
            more: boolean;
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
        };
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
        /** @description Who can find a puzzle. */
        Visibility: "public" | "unlisted" | "group";
        WebhookView: {
            /**
             * Format: uint64
             * @description The items of the feed that it has yet to get to.
             */
            behind: number;
            /**
             * Format: uint64
             * @description Those that outlasted `retention.results` before it did.
             */
            missed: number;
            name: string;
            /** @description Its address, without the path, which may be a secret. */
            origin: string;
            /**
             * Format: uint
             * @description The messages that are being sent or tried again.
             */
            waiting: number;
        };
        /** @description A page of a list. */
        WebhookViewList: {
            items: components["schemas"]["WebhookView"][];
            /** @description Whether the limit left any out. */
            more: boolean;
            /** @description As `after`, it gives the following page. Null on the last. */
            next: string | null;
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
export type Announced = components['schemas']['Announced'];
export type ArchiveView = components['schemas']['ArchiveView'];
export type Badge = components['schemas']['Badge'];
export type BanView = components['schemas']['BanView'];
export type BestRun = components['schemas']['BestRun'];
export type BlocksGoal = components['schemas']['BlocksGoal'];
export type BlocksGrid = components['schemas']['BlocksGrid'];
export type BlocksMatch = components['schemas']['BlocksMatch'];
export type BlocksProgress = components['schemas']['BlocksProgress'];
export type BlocksPuzzle = components['schemas']['BlocksPuzzle'];
export type BlocksRules = components['schemas']['BlocksRules'];
export type Board = components['schemas']['Board'];
export type BoardKind = components['schemas']['BoardKind'];
export type BookedRoom = components['schemas']['BookedRoom'];
export type BookedSeat = components['schemas']['BookedSeat'];
export type BracketView = components['schemas']['BracketView'];
export type Category = components['schemas']['Category'];
export type Cause = components['schemas']['Cause'];
export type Challenge = components['schemas']['Challenge'];
export type ChallengeId = components['schemas']['ChallengeId'];
export type ChallengeKind = components['schemas']['ChallengeKind'];
export type Charts = components['schemas']['Charts'];
export type Clear = components['schemas']['Clear'];
export type Cleared = components['schemas']['Cleared'];
export type Color = components['schemas']['Color'];
export type Cosmetic = components['schemas']['Cosmetic'];
export type Creator = components['schemas']['Creator'];
export type Delivery = components['schemas']['Delivery'];
export type DeliveryList = components['schemas']['DeliveryList'];
export type DeliveryState = components['schemas']['DeliveryState'];
export type DeviceView = components['schemas']['DeviceView'];
export type Difficulty = components['schemas']['Difficulty'];
export type Direction = components['schemas']['Direction'];
export type Drained = components['schemas']['Drained'];
export type ErrorCode = components['schemas']['ErrorCode'];
export type EventHeading = components['schemas']['EventHeading'];
export type EventHeadingList = components['schemas']['EventHeadingList'];
export type EventId = components['schemas']['EventId'];
export type EventPhase = components['schemas']['EventPhase'];
export type EventRace = components['schemas']['EventRace'];
export type EventRound = components['schemas']['EventRound'];
export type EventStage = components['schemas']['EventStage'];
export type EventStanding = components['schemas']['EventStanding'];
export type EventView = components['schemas']['EventView'];
export type FeaturedWeek = components['schemas']['FeaturedWeek'];
export type ForgottenArchive = components['schemas']['ForgottenArchive'];
export type GameKind = components['schemas']['GameKind'];
export type Goal = components['schemas']['Goal'];
export type GridLine = components['schemas']['GridLine'];
export type GroupId = components['schemas']['GroupId'];
export type HeldView = components['schemas']['HeldView'];
export type HeldViewList = components['schemas']['HeldViewList'];
export type HintPoint = components['schemas']['HintPoint'];
export type HostedRace = components['schemas']['HostedRace'];
export type LeaderboardEntry = components['schemas']['LeaderboardEntry'];
export type LoggedAction = components['schemas']['LoggedAction'];
export type LoggedActionList = components['schemas']['LoggedActionList'];
export type ManagedPuzzle = components['schemas']['ManagedPuzzle'];
export type ManagedPuzzleList = components['schemas']['ManagedPuzzleList'];
export type MatchTable = components['schemas']['MatchTable'];
export type Membership = components['schemas']['Membership'];
export type Milestone = components['schemas']['Milestone'];
export type Move = components['schemas']['Move'];
export type NodeView = components['schemas']['NodeView'];
export type OwnPuzzle = components['schemas']['OwnPuzzle'];
export type PairView = components['schemas']['PairView'];
export type Phase = components['schemas']['Phase'];
export type Piece = components['schemas']['Piece'];
export type Place = components['schemas']['Place'];
export type Player = components['schemas']['Player'];
export type PlayerId = components['schemas']['PlayerId'];
export type PlayerPage = components['schemas']['PlayerPage'];
export type PlayerView = components['schemas']['PlayerView'];
export type PlayerViewList = components['schemas']['PlayerViewList'];
export type Point = components['schemas']['Point'];
export type Pour = components['schemas']['Pour'];
export type PourRule = components['schemas']['PourRule'];
export type PowerUps = components['schemas']['PowerUps'];
export type Profile = components['schemas']['Profile'];
export type Puzzle = components['schemas']['Puzzle'];
export type PuzzleId = components['schemas']['PuzzleId'];
export type PuzzleReport = components['schemas']['PuzzleReport'];
export type PuzzleReportList = components['schemas']['PuzzleReportList'];
export type PuzzleState = components['schemas']['PuzzleState'];
export type RaceId = components['schemas']['RaceId'];
export type RaceResult = components['schemas']['RaceResult'];
export type RaceResultList = components['schemas']['RaceResultList'];
export type Rating = components['schemas']['Rating'];
export type RatingChange = components['schemas']['RatingChange'];
export type RatingEntry = components['schemas']['RatingEntry'];
export type Ratings = components['schemas']['Ratings'];
export type RecentGame = components['schemas']['RecentGame'];
export type Removed = components['schemas']['Removed'];
export type Replay = components['schemas']['Replay'];
export type ReplayEvent = components['schemas']['ReplayEvent'];
export type ReplayPlayer = components['schemas']['ReplayPlayer'];
export type Resent = components['schemas']['Resent'];
export type Retried = components['schemas']['Retried'];
export type Role = components['schemas']['Role'];
export type RoomCode = components['schemas']['RoomCode'];
export type RoomKind = components['schemas']['RoomKind'];
export type RoomPlayer = components['schemas']['RoomPlayer'];
export type RoomSettings = components['schemas']['RoomSettings'];
export type RoomView = components['schemas']['RoomView'];
export type RoomViewList = components['schemas']['RoomViewList'];
export type Rules = components['schemas']['Rules'];
export type ScheduledDaily = components['schemas']['ScheduledDaily'];
export type ScheduledDailyList = components['schemas']['ScheduledDailyList'];
export type Score = components['schemas']['Score'];
export type Seat = components['schemas']['Seat'];
export type Seq = components['schemas']['Seq'];
export type Shape = components['schemas']['Shape'];
export type SideView = components['schemas']['SideView'];
export type Slot = components['schemas']['Slot'];
export type Standing = components['schemas']['Standing'];
export type StandingWithSub = components['schemas']['StandingWithSub'];
export type Statistics = components['schemas']['Statistics'];
export type Status = components['schemas']['Status'];
export type Streak = components['schemas']['Streak'];
export type Task = components['schemas']['Task'];
export type TaskGoal = components['schemas']['TaskGoal'];
export type TaskNote = components['schemas']['TaskNote'];
export type TaskView = components['schemas']['TaskView'];
export type TaskViewList = components['schemas']['TaskViewList'];
export type Tier = components['schemas']['Tier'];
export type Tube = components['schemas']['Tube'];
export type TubeRule = components['schemas']['TubeRule'];
export type TubesPuzzle = components['schemas']['TubesPuzzle'];
export type Variation = components['schemas']['Variation'];
export type Visibility = components['schemas']['Visibility'];
export type WebhookView = components['schemas']['WebhookView'];
export type WebhookViewList = components['schemas']['WebhookViewList'];
export type YourPuzzle = components['schemas']['YourPuzzle'];
export type $defs = Record<string, never>;
export interface operations {
    announce: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uint64 */
                    expires_in_ms: number;
                    message: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Announced"];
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
    banPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    player: string;
                    reason?: string | null;
                };
            };
        };
        responses: {
            /** @description A player, as anyone may see them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerView"];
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
                /** @description An id, or `daily` or `weekly` for the current one. */
                challenge: string;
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
    getCharts: {
        parameters: {
            query?: {
                /** @description Up to 168. 1 if left out. */
                hours?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Charts"];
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
    closeRoom: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    room: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoomView"];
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
    closeEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its id or its code. */
                    event: string;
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
    listDailies: {
        parameters: {
            query?: never;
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
                    "application/json": components["schemas"]["ScheduledDailyList"];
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
    scheduleDaily: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Such as `2027-01-05`, from tomorrow to a year ahead. */
                    date: string;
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
                    /** @description One from the library, or its link. */
                    puzzle_id?: string | null;
                    /**
                     * @description One puzzle, in any form that `decant solve` reads.
                     * @default null
                     */
                    text?: string | null;
                    /** @description If left out, the library's or else the category's. */
                    title?: string | null;
                    /**
                     * @description Whether each tube of `text` is written from its top down.
                     * @default false
                     */
                    top_first?: boolean;
                };
            };
        };
        responses: {
            /** @description A daily that the operator has chosen. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScheduledDaily"];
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
    unscheduleDaily: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    date: string;
                    /**
                     * @description Which game. Where it is left out, it is tubes.
                     * @default tubes
                     */
                    game?: "tubes" | "blocks";
                };
            };
        };
        responses: {
            /** @description A daily that the operator has chosen. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScheduledDaily"];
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
    listDeliveries: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only the players who are banned. */
                banned?: boolean;
                /** @description Only the deliveries that haven't got through. */
                failed?: boolean;
                /** @description At most this many items: 100 by default. */
                limit?: number;
                /** @description Only the rooms of the node with this id. */
                node?: string;
                /** @description Only the rooms that are counting down or racing. */
                racing?: boolean;
                /** @description A room's id, or a player's id or part of their name. */
                search?: string;
                /** @description Only the player who has signed in with this. */
                sub?: string;
                /** @description Only the deliveries to the webhook with this name. */
                webhook?: string;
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
                    "application/json": components["schemas"]["DeliveryList"];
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
    resend: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id?: string | null;
                    webhook?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Resent"];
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
    drain: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default false */
                    all?: boolean;
                    /** @description An id or an address. A lone node needs none. */
                    node?: string | null;
                };
            };
        };
        responses: {
            /** @description What `drain` or `undrain` changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Drained"];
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
    listEvents: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only the players who are banned. */
                banned?: boolean;
                /** @description Only the deliveries that haven't got through. */
                failed?: boolean;
                /** @description At most this many items: 100 by default. */
                limit?: number;
                /** @description Only the rooms of the node with this id. */
                node?: string;
                /** @description Only the rooms that are counting down or racing. */
                racing?: boolean;
                /** @description A room's id, or a player's id or part of their name. */
                search?: string;
                /** @description Only the player who has signed in with this. */
                sub?: string;
                /** @description Only the deliveries to the webhook with this name. */
                webhook?: string;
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
    holdEvent: {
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
                    /** @description A player to run it from the page, by id or `sub`. */
                    organiser?: string | null;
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
    exportBackup: {
        parameters: {
            query?: {
                /** @description Leave out the replays that are in the archive. */
                without_archive?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file for `decant import` */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/gzip": unknown;
                };
            };
        };
    };
    forgetArchive: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForgottenArchive"];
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
    listHeldRuns: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only the players who are banned. */
                banned?: boolean;
                /** @description Only the deliveries that haven't got through. */
                failed?: boolean;
                /** @description At most this many items: 100 by default. */
                limit?: number;
                /** @description Only the rooms of the node with this id. */
                node?: string;
                /** @description Only the rooms that are counting down or racing. */
                racing?: boolean;
                /** @description A room's id, or a player's id or part of their name. */
                search?: string;
                /** @description Only the player who has signed in with this. */
                sub?: string;
                /** @description Only the deliveries to the webhook with this name. */
                webhook?: string;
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
                    "application/json": components["schemas"]["HeldViewList"];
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
    clearRun: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    replay: string;
                };
            };
        };
        responses: {
            /** @description A run that is held for review. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Cleared"];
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
    rejectRun: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    replay: string;
                };
            };
        };
        responses: {
            /** @description A run that is held for review. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HeldView"];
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
    listActions: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only the players who are banned. */
                banned?: boolean;
                /** @description Only the deliveries that haven't got through. */
                failed?: boolean;
                /** @description At most this many items: 100 by default. */
                limit?: number;
                /** @description Only the rooms of the node with this id. */
                node?: string;
                /** @description Only the rooms that are counting down or racing. */
                racing?: boolean;
                /** @description A room's id, or a player's id or part of their name. */
                search?: string;
                /** @description Only the player who has signed in with this. */
                sub?: string;
                /** @description Only the deliveries to the webhook with this name. */
                webhook?: string;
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
                    "application/json": components["schemas"]["LoggedActionList"];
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
    listTasks: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only the players who are banned. */
                banned?: boolean;
                /** @description Only the deliveries that haven't got through. */
                failed?: boolean;
                /** @description At most this many items: 100 by default. */
                limit?: number;
                /** @description Only the rooms of the node with this id. */
                node?: string;
                /** @description Only the rooms that are counting down or racing. */
                racing?: boolean;
                /** @description A room's id, or a player's id or part of their name. */
                search?: string;
                /** @description Only the player who has signed in with this. */
                sub?: string;
                /** @description Only the deliveries to the webhook with this name. */
                webhook?: string;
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
                    "application/json": components["schemas"]["TaskViewList"];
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
    discardTask: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: string;
                };
            };
        };
        responses: {
            /** @description A task in the outbox. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaskView"];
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
    retryTask: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: string;
                };
            };
        };
        responses: {
            /** @description A task that has been tried again. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Retried"];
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
    listPlayers: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only the players who are banned. */
                banned?: boolean;
                /** @description Only the deliveries that haven't got through. */
                failed?: boolean;
                /** @description At most this many items: 100 by default. */
                limit?: number;
                /** @description Only the rooms of the node with this id. */
                node?: string;
                /** @description Only the rooms that are counting down or racing. */
                racing?: boolean;
                /** @description A room's id, or a player's id or part of their name. */
                search?: string;
                /** @description Only the player who has signed in with this. */
                sub?: string;
                /** @description Only the deliveries to the webhook with this name. */
                webhook?: string;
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
                    "application/json": components["schemas"]["PlayerViewList"];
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
    getPlayer: {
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
            /** @description All that the operator is shown of one player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerPage"];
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
                /** @description All of them if left out. */
                state?: "reported" | "pending" | "hidden" | null;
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
                    "application/json": components["schemas"]["ManagedPuzzleList"];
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
    approvePuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its id or its link. */
                    puzzle: string;
                };
            };
        };
        responses: {
            /** @description A puzzle as the operator sees it, with every hidden colour. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedPuzzle"];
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
    dismissReports: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its id or its link. */
                    puzzle: string;
                };
            };
        };
        responses: {
            /** @description A puzzle as the operator sees it, with every hidden colour. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedPuzzle"];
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
    featurePuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Null for none in that week. */
                    puzzle?: string | null;
                    /** @description Such as `2027-W02`. This week if left out. */
                    week?: string | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeaturedWeek"];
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
    hidePuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its id or its link. */
                    puzzle: string;
                    /** @description Its creator is told this. */
                    reason?: string | null;
                };
            };
        };
        responses: {
            /** @description A puzzle as the operator sees it, with every hidden colour. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedPuzzle"];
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
    restorePuzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its id or its link. */
                    puzzle: string;
                };
            };
        };
        responses: {
            /** @description A puzzle as the operator sees it, with every hidden colour. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedPuzzle"];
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
            /** @description A puzzle as the operator sees it, with every hidden colour. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManagedPuzzle"];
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
    listReports: {
        parameters: {
            query?: {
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
            /** @description A page of one of the library's lists. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PuzzleReportList"];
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
    removeResult: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description An id, or `daily` or `weekly` for the current one. */
                    challenge: string;
                    /**
                     * @description Which game. Where it is left out, it is tubes.
                     * @default tubes
                     */
                    game?: "tubes" | "blocks";
                    player: string;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Removed"];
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
    renamePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default false */
                    lock?: boolean;
                    /** @description Without one the server makes one up. */
                    name?: string | null;
                    player: string;
                };
            };
        };
        responses: {
            /** @description A player, as anyone may see them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerView"];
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
    listResults: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only the players who are banned. */
                banned?: boolean;
                /** @description Only the deliveries that haven't got through. */
                failed?: boolean;
                /** @description At most this many items: 100 by default. */
                limit?: number;
                /** @description Only the rooms of the node with this id. */
                node?: string;
                /** @description Only the rooms that are counting down or racing. */
                racing?: boolean;
                /** @description A room's id, or a player's id or part of their name. */
                search?: string;
                /** @description Only the player who has signed in with this. */
                sub?: string;
                /** @description Only the deliveries to the webhook with this name. */
                webhook?: string;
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
                    "application/json": components["schemas"]["RaceResultList"];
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
    watchRoom: {
        parameters: {
            query: {
                room: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A whole room, as one player or spectator may see it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /**
                         * Format: uint64
                         * @description While the host is away, the time until any seated player may `start`. 0 once they may.
                         */
                        anyone_starts_in_ms?: number | null;
                        /** @description Whether the operator made it ahead. Its seats are reserved, and it has no host and no rematch. */
                        booked?: boolean;
                        /** @description The challenge being attempted, if any. */
                        challenge?: components["schemas"]["Challenge"] | null;
                        /**
                         * @description After a recovery the clock stands still while racers come back. Play goes on.
                         * @default false
                         */
                        clock_held: boolean;
                        /** @description Lets others in. Null for a one-seat room and for a heat. */
                        code: components["schemas"]["RoomCode"] | null;
                        /**
                         * Format: uint64
                         * @description The race's clock.
                         */
                        elapsed_ms: number;
                        /**
                         * Format: uint64
                         * @description Once someone has finished, the time on that clock at which the grace period ends.
                         */
                        ends_at_ms: number | null;
                        /** @description The event that it is a heat of, if any. */
                        event?: components["schemas"]["EventRound"] | null;
                        /** @description The group whose room it is, if any. */
                        group?: components["schemas"]["GroupId"] | null;
                        /** @description The hint that you were given for your present board, if any. */
                        hint?: {
                            /** @description With a move, the colour that is poured, or the piece's. */
                            color?: components["schemas"]["Color"] | null;
                            /** @description Whether the move completes a tube, or a line. */
                            completes: boolean;
                            /**
                             * Format: uint32
                             * @description The coins that it cost.
                             */
                            cost: number;
                            /** @description In Blocks, an optimal move, unless the board can't be won. */
                            place?: components["schemas"]["Place"] | null;
                            /** @description With a move, the facts of `reason`. For a `type` that you don't know, show `reason`. */
                            point?: components["schemas"]["HintPoint"] | null;
                            /** @description An optimal pour. Null if the board can't be won, and in Blocks. */
                            pour: components["schemas"]["Pour"] | null;
                            /**
                             * Format: uint32
                             * @description The fewest moves that win after following the hint.
                             */
                            pours_left: number;
                            /** @description The race. */
                            race: components["schemas"]["RaceId"];
                            /** @description Why, in English, with everything counted from 1. */
                            reason: string;
                            /** @description It is for your board after this command. */
                            seq: components["schemas"]["Seq"];
                            /**
                             * Format: uint32
                             * @description How many moves to take back to reach a board that can be won. 0 if a move is given.
                             */
                            take_back: number;
                        } | null;
                        /**
                         * @description The room's races and running score are at `/api/v1/histories/{history}`, also after it
                         *     has closed. Left out in a one-seat room.
                         */
                        history?: components["schemas"]["RaceId"] | null;
                        /** @description Who may start it and remove players. Null unless it is private. */
                        host: components["schemas"]["PlayerId"] | null;
                        /**
                         * @description How it came to be.
                         * @default unknown
                         */
                        kind: components["schemas"]["RoomKind"];
                        /** @description Your last stored command. The snapshot acknowledges all up to it. */
                        last_seq: components["schemas"]["Seq"];
                        /**
                         * Format: uint32
                         * @description The campaign level being played, if any.
                         */
                        level?: number | null;
                        /**
                         * Format: uint64
                         * @description The time on that clock at which the race ends at the latest. Null if there is none.
                         */
                        limit_ms: number | null;
                        /**
                         * @description Your moves that undo would take back, oldest first.
                         * @default []
                         */
                        line: components["schemas"]["Move"][];
                        /**
                         * @description In tubes, how many units each pour of `line` moved.
                         * @default []
                         */
                        line_units: number[];
                        /** @description Whether the host keeps newcomers out. */
                        locked?: boolean;
                        /** @description How far it has got. */
                        phase: components["schemas"]["Phase"];
                        /** @description In order of seat. */
                        players: components["schemas"]["RoomPlayer"][];
                        /**
                         * Format: uint32
                         * @description Your moves in all, those taken back too: what a move limit counts.
                         * @default 0
                         */
                        pours: number;
                        /** @description Null before `racing`. */
                        puzzle: components["schemas"]["Puzzle"] | null;
                        /** @description New for each race, a rematch too. */
                        race: components["schemas"]["RaceId"];
                        /**
                         * @description Whether the race changes ratings.
                         * @default false
                         */
                        rated: boolean;
                        /** @description For the host alone: the last ten players whom they removed, latest last. */
                        removed?: components["schemas"]["Player"][];
                        /**
                         * Format: uint64
                         * @description The time until a held clock goes on, once that has been decided.
                         */
                        resumes_in_ms?: number | null;
                        /** @description Yours, or null for a spectator. Seats close up when someone leaves before a race. */
                        seat: components["schemas"]["Seat"] | null;
                        /**
                         * @description What it plays.
                         * @default {
                         *       "difficulty": null,
                         *       "players": 0,
                         *       "variation": null
                         *     }
                         */
                        settings: components["schemas"]["RoomSettings"];
                        /**
                         * Format: uint64
                         * @description In `countdown`, the time to the start. Otherwise null.
                         */
                        starts_in_ms: number | null;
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
    listRooms: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only the players who are banned. */
                banned?: boolean;
                /** @description Only the deliveries that haven't got through. */
                failed?: boolean;
                /** @description At most this many items: 100 by default. */
                limit?: number;
                /** @description Only the rooms of the node with this id. */
                node?: string;
                /** @description Only the rooms that are counting down or racing. */
                racing?: boolean;
                /** @description A room's id, or a player's id or part of their name. */
                search?: string;
                /** @description Only the player who has signed in with this. */
                sub?: string;
                /** @description Only the deliveries to the webhook with this name. */
                webhook?: string;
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
                    "application/json": components["schemas"]["RoomViewList"];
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
    bookRoom: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    difficulty?: ("easy" | "medium" | "hard" | "expert") | null;
                    /**
                     * @description Which game. Where it is left out, it is tubes.
                     * @default tubes
                     */
                    game?: "tubes" | "blocks";
                    /**
                     * Format: uint64
                     * @description How long the rest may play on after the first finish. The server's `race.grace` if left out.
                     */
                    grace_ms?: number | null;
                    /**
                     * Format: uint64
                     * @description From a second to a day. The server's `race.time_limit` if left out.
                     */
                    limit_ms?: number | null;
                    /** @description Your own, in place of those four. */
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
                    /** @description Or one from the library. */
                    puzzle_id?: string | null;
                    /** @description 2 to 50. */
                    seats: {
                        /** @description For a player who is new. */
                        name?: string | null;
                        player?: string | null;
                        sub?: string | null;
                    }[];
                    /** @description Rooms with the same seed, game, difficulty and variation get the same puzzle. */
                    seed?: string | null;
                    /**
                     * Format: uint64
                     * @description Up to 30 days ahead, in milliseconds since 1970. Without it the race starts once all are ready.
                     */
                    starts_at_ms?: number | null;
                    variation?: ("classic" | "ball_sort" | "locked_tubes" | "mystery" | "extra_long" | "timed" | "limited_moves") | null;
                };
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BookedRoom"];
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
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description All of theirs, if it is left out. */
                    device?: string | null;
                    player: string;
                };
            };
        };
        responses: {
            /** @description A player, as anyone may see them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerView"];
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
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its id or its code. */
                    event: string;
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
    getStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The whole cluster. */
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
    unbanPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    player: string;
                };
            };
        };
        responses: {
            /** @description A player, as anyone may see them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerView"];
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
    undrain: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @default false */
                    all?: boolean;
                    /** @description An id or an address. A lone node needs none. */
                    node?: string | null;
                };
            };
        };
        responses: {
            /** @description What `drain` or `undrain` changed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Drained"];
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
    listWebhooks: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Only the players who are banned. */
                banned?: boolean;
                /** @description Only the deliveries that haven't got through. */
                failed?: boolean;
                /** @description At most this many items: 100 by default. */
                limit?: number;
                /** @description Only the rooms of the node with this id. */
                node?: string;
                /** @description Only the rooms that are counting down or racing. */
                racing?: boolean;
                /** @description A room's id, or a player's id or part of their name. */
                search?: string;
                /** @description Only the player who has signed in with this. */
                sub?: string;
                /** @description Only the deliveries to the webhook with this name. */
                webhook?: string;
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
                    "application/json": components["schemas"]["WebhookViewList"];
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
    withdraw: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Announced"];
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
