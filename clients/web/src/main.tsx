// The page's entry point.

import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/layout.css";
import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { startNavigation } from "./app/navigation";
import { startSettings } from "./device/settings";

startSettings();
startNavigation();
const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
