// The player's friends, and the code that makes more.

import type { Friend, Friends as Circle, RecentGame } from "decant-client/protocol/api";
import { useState } from "react";
import { api } from "../../app/client";
import { go } from "../../app/navigation";
import { notify } from "../../app/notices";
import { useRefresh, useRefreshOnNews, useResource, useTask } from "../../app/resource";
import { challengeOf, challengeRoute, hashOf, linkTo } from "../../app/route";
import { useChosenGame } from "../../games/GameChoice";
import { dotted } from "../../text/format";
import { describeGame, markGame, nameGameKind } from "../../text/names";
import { t } from "../../text/translate";
import { Confirm } from "../../ui/Confirm";
import { CopyField } from "../../ui/CopyField";
import { Icon } from "../../ui/Icon";
import { Loaded, Problem } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { QrCode } from "../../ui/QrCode";
import { Screen } from "../../ui/Screen";
import { isWithheld } from "../challenge/card";
import { CodeForm } from "./CodeForm";
import "./profile.css";

/** Friends play, and remove each other, without any word from the server. */
const REFRESH_MS = 15_000;

async function readCircle(): Promise<Circle> {
  const circle = await api.friends();
  return circle.code === null ? api.makeFriendCode() : circle;
}

export default function Friends({ offer }: { offer?: string }) {
  const circle = useResource(readCircle, []);
  useRefresh(circle.reload, REFRESH_MS);
  useRefreshOnNews(circle.reload);
  const adding = useTask();
  const [added, setAdded] = useState(0);
  const add = (code: string): void =>
    adding.run(async () => {
      circle.set(await api.addFriend(code));
      notify(t("friend-added"));
      setAdded(added + 1);
      if (offer) go({ name: "friends" }, { replace: true });
    });
  return (
    <Screen title={t("friends")} back={t("profile")} to={{ name: "profile" }}>
      <Loaded of={circle}>
        {({ code, friends }) => (
          <>
            <section className="card">
              <h2>{offer ? t("friend-offer") : t("friend-add-title")}</h2>
              <CodeForm
                key={added}
                label={t("friend-their-code")}
                action={t("friend-add")}
                offer={offer}
                task={adding}
                onSubmit={add}
              />
              {friends.length === 0 ? (
                <p className="muted small">{t("friends-about")}</p>
              ) : (
                <ul className="friends" aria-label={t("your-friends")}>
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
          <h2>{t("friend-code")}</h2>
          <p className="code long">{code}</p>
          <p className="muted small">{t("friend-code-about")}</p>
        </div>
        <QrCode text={link} />
      </div>
      <CopyField label={t("friend-link")} text={link} />
    </section>
  );
}

function Row({ friend, onChange }: { friend: Friend; onChange: (circle: Circle) => void }) {
  const { player, ratings, stars, streak, latest } = friend;
  const game = useChosenGame();
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const remove = (): void => task.run(async () => onChange(await api.removeFriend(player.id)));
  return (
    <li>
      <div>
        <Name {...player} />
        <small>
          {dotted(
            t("rating-value", { game: nameGameKind(game), rating: String(ratings[game]) }),
            t("star-count", { stars }),
            streak > 0 && t("streak-days", { days: streak }),
          )}
        </small>
        {latest && (
          <small>
            {t("friend-latest", { game: dotted(markGame(latest.game), describeGame(latest)) })}
          </small>
        )}
        <Problem failure={task.failure} />
      </div>
      {latest && <RaceLink name={player.name} run={latest} />}
      <button
        className="button quiet round"
        aria-label={t("friend-remove-named", { name: player.name })}
        onClick={() => setAsking(true)}
      >
        <Icon name="close" />
      </button>
      {asking && (
        <Confirm
          title={t("friend-remove-title")}
          yes={t("friend-remove")}
          onNo={() => setAsking(false)}
          onYes={remove}
        >
          {t("friend-remove-warning", { name: player.name })}
        </Confirm>
      )}
    </li>
  );
}

/** A run of an open challenge can't be raced, so that leads to the challenge itself. */
function RaceLink({ name, run }: { name: string; run: RecentGame }) {
  const { game, challenge, replay, seat } = run;
  const card = useResource(api.challenge, challenge ? [challengeOf(challenge, game)] : null).data;
  if (challenge && !card) return null;
  return card && isWithheld(card) ? (
    <a
      className="button"
      href={hashOf(challengeRoute(card.challenge))}
      aria-label={t("friend-play-named", { name })}
    >
      {t("friend-play")}
    </a>
  ) : (
    <a
      className="button"
      href={hashOf({ name: "ghost", replay, seat })}
      aria-label={t("friend-race-named", { name })}
    >
      {t("friend-race")}
    </a>
  );
}
