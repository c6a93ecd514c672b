// The player's friends, and the code that makes more.

import { useState } from "react";
import { go, session } from "../../app/navigation";
import { useResource, useTask } from "../../app/resource";
import { hashOf, linkTo } from "../../app/route";
import { call } from "../../net/api";
import type { Friend, Friends as Circle } from "../../protocol/api";
import { Confirm } from "../../ui/Confirm";
import { CopyField } from "../../ui/CopyField";
import { Icon } from "../../ui/Icon";
import { Loaded, Problem } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { QrCode } from "../../ui/QrCode";
import { Screen } from "../../ui/Screen";
import { describeGame } from "../../words/describe";
import { plural } from "../../words/format";
import { CodeForm } from "./CodeForm";
import "./profile.css";

export default function Friends({ offer }: { offer?: string }) {
  // This makes a code only for a player who has none, and answers with the whole list.
  const circle = useResource<Circle>("me/friend_code", { method: "POST" });
  const adding = useTask();
  const [added, setAdded] = useState(0);
  const add = (code: string): void =>
    adding.run(async () => {
      circle.set(await call<Circle>("POST", "me/friends", { code }));
      session.notify("You are now friends.");
      setAdded(added + 1);
      if (offer) go({ name: "friends" }, { replace: true });
    });
  return (
    <Screen title="Friends" back="Profile" to={{ name: "profile" }}>
      <Loaded of={circle}>
        {({ code, friends }) => (
          <>
            <section className="card">
              <h2>{offer ? "Someone has sent you their code" : "Add a friend"}</h2>
              <CodeForm
                key={added}
                label="Their friend code"
                action="Add"
                offer={offer}
                task={adding}
                onSubmit={add}
              />
              {friends.length === 0 ? (
                <p className="muted small">
                  Friends see each other&apos;s progress, share a leaderboard, and can race each
                  other&apos;s ghosts.
                </p>
              ) : (
                <ul className="friends" aria-label="Your friends">
                  {friends.map((friend) => (
                    <Row key={friend.player.id} friend={friend} onChange={circle.set} />
                  ))}
                </ul>
              )}
            </section>
            {code && <OwnCode code={code} />}
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function OwnCode({ code }: { code: string }) {
  const link = linkTo({ name: "friends", offer: code });
  return (
    <section className="card">
      <div className="code-and-qr">
        <div>
          <h2>Your friend code</h2>
          <p className="code long">{code}</p>
          <p className="muted small">Whoever enters it becomes your friend.</p>
        </div>
        <QrCode text={link} />
      </div>
      <CopyField label="Friend link" text={link} />
    </section>
  );
}

function Row({ friend, onChange }: { friend: Friend; onChange: (circle: Circle) => void }) {
  const { player, rating, stars, streak, latest } = friend;
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const remove = (): void =>
    task.run(async () => onChange(await call<Circle>("DELETE", `me/friends/${player.id}`)));
  return (
    <li>
      <div>
        <Name {...player} />
        <small>
          Rating {rating} · {plural(stars, "star")}
          {streak > 0 && ` · ${streak}-day streak`}
        </small>
        <Problem failure={task.failure} />
      </div>
      {latest && (
        <a
          className="button"
          href={hashOf({ name: "ghost", replay: latest.replay, seat: latest.seat })}
          aria-label={`Race the ghost of ${player.name}`}
          title={`Race their latest: ${describeGame(latest)}`}
        >
          Race
        </a>
      )}
      <button
        className="button quiet round"
        aria-label={`Remove ${player.name}`}
        onClick={() => setAsking(true)}
      >
        <Icon name="close" />
      </button>
      {asking && (
        <Confirm
          title="Remove this friend?"
          yes="Remove"
          onNo={() => setAsking(false)}
          onYes={remove}
        >
          You and <bdi>{player.name}</bdi> will leave each other&apos;s lists.
        </Confirm>
      )}
    </li>
  );
}
