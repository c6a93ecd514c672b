// `decant-client/blocks`: the plug-in, and the rules that it predicts by.

export * from "./game.js";
export * from "./grid.js";
export * from "./judge.js";
export * from "./plugin.js";
export * from "./progress.js";
export * from "./rules.js";
