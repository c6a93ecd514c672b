// Draws the grids that animate.

import { serveStages } from "../../games/drawing/serve";
import { Stage } from "./stage";

serveStages((canvas) => new Stage(canvas));
