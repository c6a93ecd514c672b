// Chooses the screen for the address. Only what a first race needs is loaded at the start.

import { domMin, LazyMotion, MotionConfig } from "motion/react";
import { lazy, type ReactElement, Suspense } from "react";
import { settings } from "../device/settings";
import type { SessionState } from "../net/session";
import { Password } from "../screens/access/Password";
import { Home } from "../screens/home/Home";
import { Queue } from "../screens/queue/Queue";
import { RoomScreen } from "../screens/RoomScreen";
import { useField } from "../store";
import { Announcer } from "../ui/Announcer";
import { Message } from "../ui/Screen";
import { Waiting } from "../ui/Waiting";
import { Banners } from "./Banners";
import { Boundary } from "./Boundary";
import { navigation, session } from "./navigation";
import { hashOf, type Route } from "./route";

const Banned = lazy(() => import("../screens/access/Banned"));
const Learn = lazy(() => import("../screens/learn/Learn"));
const Settings = lazy(() => import("../screens/settings/Settings"));
const Challenge = lazy(() => import("../screens/challenge/Challenge"));
const Archive = lazy(() => import("../screens/challenge/Archive"));
const Solution = lazy(() => import("../screens/challenge/Solution"));
const Leaderboard = lazy(() => import("../screens/ranks/Leaderboard"));
const Ratings = lazy(() => import("../screens/ranks/Ratings"));
const Campaign = lazy(() => import("../screens/campaign/Campaign"));
const Replay = lazy(() => import("../screens/replay/Replay"));
const Ghost = lazy(() => import("../screens/replay/Ghost"));
const Profile = lazy(() => import("../screens/profile/Profile"));
const Looks = lazy(() => import("../screens/profile/Looks"));
const Friends = lazy(() => import("../screens/profile/Friends"));
const Account = lazy(() => import("../screens/profile/Account"));

export function App() {
  const route = useField(navigation, "route");
  const status = useField(session, "status");
  const calm = useField(settings, "calm");
  const loading = (
    <Message title="Loading">
      <Waiting />
    </Message>
  );
  return (
    <LazyMotion features={domMin} strict>
      <MotionConfig reducedMotion={calm ? "always" : "user"}>
        <Boundary>
          <Suspense fallback={loading}>{screenFor(status) ?? screenAt(route)}</Suspense>
        </Boundary>
        <Banners />
        <Announcer />
      </MotionConfig>
    </LazyMotion>
  );
}

/** A screen that stands in for all others while the server won't have this page. */
function screenFor(status: SessionState["status"]): ReactElement | null {
  switch (status) {
    case "replaced":
      return <Replaced />;
    case "outdated":
      return <Outdated />;
    case "locked":
      return <Password />;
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
    case "race":
      return <RoomScreen route={route} />;
    case "learn":
      return <Learn />;
    case "settings":
      return <Settings />;
    case "challenge":
      return <Challenge key={key} which={route} />;
    case "leaderboard":
      return <Leaderboard key={key} which={route} />;
    case "solution":
      return <Solution key={key} which={route} />;
    case "archive":
      return <Archive />;
    case "ratings":
      return <Ratings />;
    case "campaign":
      return <Campaign />;
    case "replay":
      return <Replay key={key} run={route} />;
    case "ghost":
      return <Ghost key={key} run={route} />;
    case "profile":
      return <Profile />;
    case "looks":
      return <Looks />;
    case "friends":
      return <Friends key={key} offer={route.offer} />;
    case "account":
      return <Account key={key} offer={route.offer} />;
    case "missing":
      return (
        <Message title="There is nothing at this link">
          <p>If it was an invitation, check that you have all of it.</p>
          <a className="button primary" href="#/">
            Home
          </a>
        </Message>
      );
  }
}

function Replaced() {
  return (
    <Message title="You are playing somewhere else">
      <p>Decant was opened in another tab or on another device, and your game moved there.</p>
      <button className="button primary" onClick={() => session.connect()}>
        Play here
      </button>
    </Message>
  );
}

function Outdated() {
  return (
    <Message title="This page is out of date">
      <p>The server has been updated.</p>
      <button className="button primary" onClick={() => location.reload()}>
        Reload
      </button>
    </Message>
  );
}
