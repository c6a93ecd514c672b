// A small solver for the examples. It knows a game only through its plug-in.

/** A shortest list of moves that wins, or null. It tries every move, so it suits easy puzzles. */
export function solve(plugin, start) {
  const seen = new Set();
  const queue = [{ game: start, moves: [] }];
  for (const { game, moves } of queue) {
    if (plugin.isWon(game)) return moves;
    for (const move of plugin.legalMoves(game)) {
      const next = plugin.act(game, move);
      const board = JSON.stringify(plugin.board(next));
      if (!seen.has(board)) queue.push({ game: next, moves: [...moves, move] });
      seen.add(board);
    }
  }
  return null;
}
