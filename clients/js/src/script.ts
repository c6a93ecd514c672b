// The global `Decant` of `dist/decant-client.js`, for a page with no build step.

export { blocks } from "./blocks/index.js";
export * from "./index.js";
export { tubes } from "./tubes/index.js";
