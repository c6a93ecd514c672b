// The cluster as it is now, and as it has been.

import type { NodeView } from "decant-client/protocol/admin";
import { formatCount } from "../text/format";
import { t } from "../text/translate";
import { Facts } from "../ui/Facts";
import { Title } from "../ui/Screen";
import { Action } from "./Action";
import { admin } from "./api";
import { Charts } from "./Charts";
import { WholeList } from "./List";
import { Live, useLive } from "./Live";

export function Nodes() {
  const status = useLive(admin.status, []);
  const title = t("console-section", { section: "nodes" });
  return (
    <>
      <Title text={title} />
      <section className="card">
        <Live of={status}>
          {({ players, rooms, nodes }) => {
            const serving = nodes.filter(({ drained }) => !drained).length;
            return (
              <>
                <Facts
                  facts={[
                    [t("console-online"), formatCount(players)],
                    [t("console-rooms"), formatCount(rooms)],
                    [t("console-serving"), t("console-of", { some: serving, all: nodes.length })],
                  ]}
                />
                <WholeList
                  label={title}
                  empty={t("console-none")}
                  rows={nodes}
                  keyOf={({ id }) => id}
                  columns={[
                    [t("console-address"), ({ address }) => address],
                    [t("console-id"), ({ id }) => <code>{id}</code>],
                    [t("console-version"), ({ version }) => version],
                    [t("console-players"), ({ players }) => formatCount(players)],
                    [t("console-rooms"), ({ rooms }) => formatCount(rooms)],
                    [
                      t("console-state"),
                      ({ drained }) => (drained ? t("console-drained") : t("console-in-service")),
                    ],
                  ]}
                  actions={(node) => <Drain node={node} serving={serving} onDone={status.reload} />}
                />
              </>
            );
          }}
        </Live>
      </section>
      <Charts />
    </>
  );
}

function Drain(props: { node: NodeView; serving: number; onDone: () => void }) {
  const { node, serving, onDone } = props;
  const { id, address } = node;
  return node.drained ? (
    <Action
      label={t("console-undrain")}
      act={() => admin.undrain(id).then(() => t("console-undrain-done", { address }))}
      onDone={onDone}
    />
  ) : (
    <Action
      label={t("console-drain")}
      ask={{
        title: t("console-drain-title", { address }),
        warning: t("console-drain-warning", { others: serving - 1 }),
      }}
      act={() => admin.drain(id).then(() => t("console-drain-done", { address }))}
      onDone={onDone}
    />
  );
}
