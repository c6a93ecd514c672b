// Chooses the screen for the address. Only what a first race needs is loaded at the start.

import type { ConnectionState } from "decant-client";
import { lazy, type ReactElement, Suspense } from "react";
import { Conflict } from "../screens/Conflict";
import { Home } from "../screens/home/Home";
import { Queue } from "../screens/queue/Queue";
import { RoomScreen } from "../screens/RoomScreen";
import { withText } from "../text/load";
import { t } from "../text/translate";
import { Announcer } from "../ui/Announcer";
import { Message } from "../ui/Screen";
import { useField } from "../ui/useField";
import { Waiting } from "../ui/Waiting";
import { arrivals } from "./arrival";
import { Banners } from "./Banners";
import { Boundary } from "./Boundary";
import { connection, eventSession, roomSession } from "./client";
import { noticeIfGone } from "./identity";
import { navigation } from "./navigation";
import { Reminders } from "./Reminders";
import { useRefresh } from "./resource";
import { hashOf, type Route } from "./route";

const Banned = lazy(() => withText(import("../screens/access/Banned")));
const Password = lazy(() => withText(import("../screens/access/Password")));
const SignIn = lazy(() => withText(import("../screens/sign-in/SignIn")));
const Lesson = lazy(() => withText(import("../games/Lesson")));
const Inbox = lazy(() => withText(import("../screens/profile/Inbox")));
const PastResults = lazy(() => withText(import("../screens/results/PastResults")));
const RoomHistory = lazy(() => withText(import("../screens/results/RoomHistory")));
const Settings = lazy(() => withText(import("../screens/settings/Settings")));
const Challenge = lazy(() => withText(import("../screens/challenge/Challenge")));
const Archive = lazy(() => withText(import("../screens/challenge/Archive")));
const Solution = lazy(() => withText(import("../screens/challenge/Solution")));
const Leaderboard = lazy(() => withText(import("../screens/ranks/Leaderboard")));
const Ratings = lazy(() => withText(import("../screens/ranks/Ratings")));
const Campaign = lazy(() => withText(import("../screens/campaign/Campaign")));
const Replay = lazy(() => withText(import("../screens/replay/Replay")));
const Ghost = lazy(() => withText(import("../screens/replay/Ghost")));
const Profile = lazy(() => withText(import("../screens/profile/Profile")));
const Looks = lazy(() => withText(import("../screens/profile/Looks")));
const Friends = lazy(() => withText(import("../screens/profile/Friends")));
const Account = lazy(() => withText(import("../screens/profile/Account")));
const Events = lazy(() => withText(import("../screens/event/Events")));
const Groups = lazy(() => withText(import("../screens/group/Groups")));
const Library = lazy(() => withText(import("../screens/library/Library")));
const Editor = lazy(() => withText(import("../screens/editor/Editor")));
const EventReminders = lazy(() => withText(import("../screens/event/EventReminders")));

const GONE_CHECK_MS = 10_000;

export function App() {
  const route = useField(navigation, "route");
  const status = useField(connection, "status");
  const conflict = useField(roomSession, "conflict");
  const entrant = useField(eventSession, "entered").length > 0;
  const arrived = useField(arrivals, "count");
  // Signing in is the way past most of what would stand in for it.
  const barrier = route.name === "sign-in" ? <SignIn key={arrived} /> : screenFor(status);
  const loading = (
    <Message title={t("loading")}>
      <Waiting />
    </Message>
  );
  return (
    <>
      <Boundary>
        {!barrier && <Reminders route={route} />}
        <Suspense>{!barrier && entrant && <EventReminders route={route} />}</Suspense>
        <Suspense fallback={loading}>
          {barrier ?? (conflict ? <Conflict /> : screenAt(route))}
        </Suspense>
      </Boundary>
      <Banners />
      <Announcer />
    </>
  );
}

/** A screen that stands in for all others while the server won't have this page. */
function screenFor(status: ConnectionState["status"]): ReactElement | null {
  switch (status) {
    case "replaced":
      return <Replaced />;
    case "outdated":
      return <Outdated />;
    case "locked":
      return <Password />;
    case "sign_in_required":
      return <SignIn />;
    case "banned":
      return <Banned />;
    default:
      return null;
  }
}

function screenAt(route: Route): ReactElement {
  // Another challenge or replay is another screen, with none of the last one's state.
  const key = hashOf(route);
  switch (route.name) {
    case "home":
      return <Home />;
    case "queue":
      return <Queue ticket={route.ticket} />;
    case "room":
    case "watch":
    case "level":
    case "puzzle":
    case "race":
      return <RoomScreen route={route} />;
    case "learn":
      return <Lesson key={key} game={route.game} />;
    case "settings":
      return <Settings />;
    case "challenge":
      return <Challenge key={key} which={route} />;
    case "leaderboard":
      return <Leaderboard key={key} which={route} />;
    case "solution":
      return <Solution key={key} which={route} />;
    case "archive":
      return <Archive game={route.game} />;
    case "ratings":
      return <Ratings game={route.game} />;
    case "campaign":
      return <Campaign />;
    case "replay":
      return <Replay key={key} run={route} />;
    case "ghost":
      return <Ghost key={key} run={route} />;
    case "results":
      return <PastResults key={key} id={route.id} />;
    case "history":
      return <RoomHistory key={key} id={route.id} />;
    case "inbox":
      return <Inbox />;
    case "profile":
      return <Profile />;
    case "looks":
      return <Looks />;
    case "friends":
      return <Friends key={key} offer={route.offer} />;
    case "account":
      return <Account />;
    case "sign-in":
      return <SignIn />;
    case "events":
    case "event":
    case "code":
      return <Events key={key} route={route} />;
    case "groups":
    case "group":
      return <Groups key={key} route={route} />;
    case "library":
      return <Library key={key} route={route} />;
    case "editor":
      return <Editor key={key} route={route} />;
    case "missing":
      return (
        <Message title={t("missing-title")}>
          <p>{t("missing-advice")}</p>
          <a className="button primary" href="#/">
            {t("home")}
          </a>
        </Message>
      );
  }
}

/** Whoever took over may have deleted the player since, which no socket is left to say. */
function Replaced() {
  useRefresh(noticeIfGone, GONE_CHECK_MS);
  return (
    <Message title={t("replaced-title")}>
      <p>{t("replaced-about")}</p>
      <button className="button primary" onClick={() => connection.connect()}>
        {t("play-here")}
      </button>
    </Message>
  );
}

function Outdated() {
  return (
    <Message title={t("outdated-title")}>
      <p>{t("outdated-about")}</p>
      <button className="button primary" onClick={() => location.reload()}>
        {t("reload")}
      </button>
    </Message>
  );
}
