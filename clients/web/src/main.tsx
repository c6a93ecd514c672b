// The page's entry point.

import { keepUnsent } from "decant-client";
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
import { isEmbedded, startEmbedding } from "./app/embedding";
import { startHosting } from "./app/hosting";
import { startIdentity } from "./app/identity";
import { startNavigation } from "./app/navigation";
import { startNotices } from "./app/notices";
import { isConsole } from "./app/route";
import { dropPreview } from "./app/share-link";
import { startCosmetics } from "./device/cosmetics";
import { startSettings } from "./device/settings";
import { saveUnsent } from "./device/unsent";
import { language, startText, withText } from "./text/load";
import { keepServersWords } from "./text/refusals";
import { t } from "./text/translate";
import { ignoreStrayClicks } from "./ui/clicks";
import { Message } from "./ui/Screen";
import { useField } from "./ui/useField";

const Console = lazy(() => withText(import("./console/Console")));

takeArrival();
dropPreview();
startSettings();
ignoreStrayClicks();

// The game and the console share no state, so going from one to the other starts the page again.
const inConsole = isConsole(location.hash);
addEventListener("hashchange", () => isConsole(location.hash) !== inConsole && location.reload());

const text = startText({ inConsole });

if (!inConsole) {
  startCosmetics();
  startNotices();
  startAccount();
  startHosting();
  startEmbedding();
  keepUnsent(playSession, saveUnsent);
  void Promise.all([startIdentity(), text]).then(() => {
    startNavigation();
    render(<Game />);
  });
} else {
  keepServersWords();
  // A page that may embed the game must not be able to steer an operator's clicks.
  void text.then(() => render(<Boundary>{isEmbedded ? <Framed /> : <Console />}</Boundary>));
}

/** Every screen is made again in a new language. */
function Game() {
  return <App key={useField(language, "tag")} />;
}

function Framed() {
  return <Message title={t("console-framed")} />;
}

function render(page: ReactNode): void {
  const root = document.getElementById("root");
  if (root) createRoot(root).render(page);
}
