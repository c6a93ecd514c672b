// Queues for an easy race of two, plays it to its results, and prints them.
// Usage: node race.mjs ws://127.0.0.1:8080/ws

import { connect } from "decant-client";
import { tubes } from "decant-client/tubes";
import { solve } from "./solve.mjs";

const url = process.argv[2] ?? "ws://127.0.0.1:8080/ws";

/** The client predicts each move, so a whole solution can be played without waiting. */
function playOn(race) {
  if (race.won || race.room.phase !== "racing") return;
  for (const action of solve(tubes, race.game) ?? ["restart"]) race.play(action);
}

async function main() {
  // On your own machine it races whoever queues. Elsewhere, people must be able to avoid a program.
  const bot = !["127.0.0.1", "localhost", "[::1]"].includes(new URL(url).hostname);
  const client = await connect(url, { games: { tubes }, bot });
  try {
    console.log(`${client.player.name} is looking for an opponent`);
    await client.queue({ players: 2, difficulty: "easy", bots_after_ms: 5000 });
    for (;;) {
      const race = await client.nextRace();
      // If the server corrects the board, it is solved again from there.
      race.on("change", () => playOn(race));
      playOn(race);
      try {
        return await race.results;
      } catch (error) {
        // After a long time away, the room may have gone on to another race.
        if (error.code !== "left" || !client.room) throw error;
      }
    }
  } finally {
    client.close();
  }
}

try {
  const { standings } = await main();
  console.table(standings, ["place", "name", "moves", "time_ms"]);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
