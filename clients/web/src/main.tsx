// The page's entry point.

import { createRoot } from "react-dom/client";
import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/labels.css";
import "./ui/layout.css";
import "./ui/lists.css";
import "./ui/backgrounds.css";
import { startAccount } from "./app/account";
import { App } from "./app/App";
import { playSession } from "./app/client";
import { startHosting } from "./app/hosting";
import { startIdentity } from "./app/identity";
import { startNavigation } from "./app/navigation";
import { startNotices } from "./app/notices";
import { startCosmetics } from "./device/cosmetics";
import { startSettings } from "./device/settings";
import { keepUnsent } from "./device/unsent";
import { startWorker } from "./tubes/board/renderer";
import { ignoreStrayClicks } from "./ui/clicks";

startWorker();
startSettings();
startCosmetics();
startNotices();
startAccount();
startHosting();
keepUnsent(playSession);
ignoreStrayClicks();
void startIdentity().then(() => {
  startNavigation();
  const root = document.getElementById("root");
  if (root) createRoot(root).render(<App />);
});
