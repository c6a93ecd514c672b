// The page's entry point.

import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/layout.css";
import "./ui/lists.css";
import "./ui/backgrounds.css";
import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { startNavigation } from "./app/navigation";
import { startWorker } from "./board/director";
import { startOutfit } from "./device/outfit";
import { startSettings } from "./device/settings";

startWorker();
startSettings();
startOutfit();
startNavigation();
const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
