// The global `Decant` of `dist/decant-client.js`, for a page with no build step.

export * from "./index.js";
export { tubes } from "./tubes/index.js";
