// `decant-client` under Node.js, which has a `WebSocket` of its own only from version 22.

import ws from "ws";
import { setFallbackWebSocket } from "./socket.js";

setFallbackWebSocket(ws as unknown as typeof WebSocket);

export * from "./index.js";
