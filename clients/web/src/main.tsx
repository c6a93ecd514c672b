// The page's entry point.

import { lazy, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/labels.css";
import "./ui/layout.css";
import "./ui/lists.css";
import "./ui/backgrounds.css";
import { startAccount } from "./app/account";
import { App } from "./app/App";
import { takeArrival } from "./app/arrival";
import { Boundary } from "./app/Boundary";
import { playSession } from "./app/client";
import { startHosting } from "./app/hosting";
import { startIdentity } from "./app/identity";
import { startNavigation } from "./app/navigation";
import { startNotices } from "./app/notices";
import { isConsole } from "./app/route";
import { startCosmetics } from "./device/cosmetics";
import { startSettings } from "./device/settings";
import { keepUnsent } from "./device/unsent";
import { startWorker } from "./tubes/board/renderer";
import { ignoreStrayClicks } from "./ui/clicks";

const Console = lazy(() => import("./console/Console"));

takeArrival();
startWorker();
startSettings();
ignoreStrayClicks();

// The game and the console share no state, so going from one to the other starts the page again.
const inConsole = isConsole(location.hash);
addEventListener("hashchange", () => isConsole(location.hash) !== inConsole && location.reload());

if (inConsole) {
  render(
    <Boundary>
      <Console />
    </Boundary>,
  );
} else {
  startCosmetics();
  startNotices();
  startAccount();
  startHosting();
  keepUnsent(playSession);
  void startIdentity().then(() => {
    startNavigation();
    render(<App />);
  });
}

function render(page: ReactNode): void {
  const root = document.getElementById("root");
  if (root) createRoot(root).render(page);
}
