// `decant-client/tubes`: the plug-in, and the rules that it predicts by.

export * from "./game.js";
export * from "./judge.js";
export * from "./plugin.js";
export * from "./rules.js";
export * from "./score.js";
export * from "./tube.js";
