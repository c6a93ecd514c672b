// All that an operator can see of one player.

import type { PlayerPage as Player } from "decant-client/protocol/admin";
import { brand } from "../device/brand";
import { describeHeading } from "../text/events";
import { dotted, formatCount, formatFinish, formatMoment } from "../text/format";
import { describeGame, markGame, nameGameKind } from "../text/names";
import { t } from "../text/translate";
import { Facts } from "../ui/Facts";
import { Title } from "../ui/Screen";
import { Action } from "./Action";
import { admin } from "./api";
import { type Detail, Details } from "./Details";
import { WholeList } from "./List";
import { Live, useLive } from "./Live";
import { PlayerActions } from "./PlayerActions";
import { describePlayer } from "./Players";
import { hrefOf } from "./route";

interface Props {
  player: Player;
  onChange: () => void;
}

export function PlayerPage({ id }: { id: string }) {
  const page = useLive(admin.player, [id]);
  return (
    <>
      <Title text={page.data?.name ?? t("console-player")} />
      <Live of={page}>
        {(player) => (
          <>
            <Summary player={player} onChange={page.reload} />
            <Devices player={player} onChange={page.reload} />
            <Games player={player} />
            <Memberships player={player} />
          </>
        )}
      </Live>
    </>
  );
}

function Summary({ player, onChange }: Props) {
  const { id, sub, ban, room, profile } = player;
  const details: Detail[] = [
    [t("console-state"), describePlayer(player)],
    [t("console-id"), <code>{id}</code>],
    [t("console-sub"), sub && <code>{sub}</code>],
    [t("console-made"), formatMoment(player.created_ms)],
    [t("console-seen"), formatMoment(player.seen_ms)],
    [t("console-last-room"), room && <a href={hrefOf("rooms", room)}>{room}</a>],
    [t("console-banned-since"), ban && formatMoment(ban.since_ms)],
    [t("console-reason"), ban?.reason],
  ];
  return (
    <section className="card">
      <Details details={details} />
      <Facts
        facts={[
          [t("console-games"), formatCount(profile.statistics.games)],
          [t("console-points"), formatCount(profile.points)],
          ...brand.games.map((game): [string, string] => [
            t("console-rating", { game: nameGameKind(game) }),
            formatCount(profile.ratings[game]?.value ?? 0),
          ]),
        ]}
      />
      <PlayerActions player={player} onChange={onChange} />
    </section>
  );
}

function Devices({ player: { id, name, sub, devices }, onChange }: Props) {
  const signOut = (label: string, device?: string) => {
    const last = sub === null && (!device || devices.length === 1);
    const warning = last ? t("console-sign-out-guest", { name }) : t("console-sign-out-warning");
    return (
      <Action
        label={label}
        ask={{ title: t("console-sign-out-title", { name }), warning }}
        act={() => admin.signOut(id, device).then(() => t("console-sign-out-done"))}
        onDone={onChange}
      />
    );
  };
  return (
    <section className="card">
      <div className="summary">
        <h2>{t("console-devices")}</h2>
        {devices.length > 1 && signOut(t("console-sign-out-all"))}
      </div>
      <WholeList
        label={t("console-devices")}
        empty={t("console-none")}
        rows={devices}
        keyOf={({ id }) => id}
        columns={[
          [t("name"), ({ label }) => <bdi>{label ?? t("console-device-unnamed")}</bdi>],
          [t("console-added"), ({ added_ms }) => added_ms !== null && formatMoment(added_ms)],
        ]}
        actions={({ id }) => signOut(t("console-sign-out"), id)}
      />
    </section>
  );
}

function Games({ player }: { player: Player }) {
  return (
    <section className="card">
      <h2>{t("console-recent")}</h2>
      <WholeList
        label={t("console-recent")}
        empty={t("console-none")}
        rows={player.profile.recent}
        keyOf={({ replay }) => replay}
        columns={[
          [
            t("console-game"),
            (game) => (
              <a href={hrefOf("replays", game.replay, game.seat)}>
                {dotted(markGame(game.game), describeGame(game))}
              </a>
            ),
          ],
          [t("console-when"), ({ started_ms }) => formatMoment(started_ms)],
          [
            t("console-rank"),
            ({ place, players }) => t("console-of", { some: place, all: players }),
          ],
          [t("time"), ({ time_ms }) => formatFinish(time_ms)],
          [t("console-moves"), ({ moves }) => moves],
        ]}
      />
    </section>
  );
}

function Memberships({ player: { groups, events } }: { player: Player }) {
  return (
    <>
      <section className="card">
        <h2>{t("groups")}</h2>
        <WholeList
          label={t("groups")}
          empty={t("console-none")}
          rows={groups}
          keyOf={({ id }) => id}
          columns={[
            [t("name"), ({ name }) => <bdi>{name}</bdi>],
            [t("console-role"), ({ role }) => t("console-role-name", { role })],
            [t("console-members"), ({ members }) => formatCount(members)],
          ]}
        />
      </section>
      <section className="card">
        <h2>{t("console-events")}</h2>
        <WholeList
          label={t("console-events")}
          empty={t("console-none")}
          rows={events}
          keyOf={({ id }) => id}
          columns={[
            [
              t("name"),
              ({ id, name }) => (
                <a href={hrefOf("events", id)}>
                  <bdi>{name}</bdi>
                </a>
              ),
            ],
            [t("console-state"), describeHeading],
          ]}
        />
      </section>
    </>
  );
}
