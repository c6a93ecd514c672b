// Runs that were too fast to believe, and the operator's verdict on each.

import { dotted, formatMoment, formatPeriod, formatTime, ordinal } from "../text/format";
import { markGame } from "../text/names";
import { t } from "../text/translate";
import { Title } from "../ui/Screen";
import { Action } from "./Action";
import { admin } from "./api";
import { List } from "./List";
import { PlayerLink } from "./PlayerLink";
import { hrefOf } from "./route";

export function Held() {
  const title = t("console-section", { section: "held" });
  return (
    <>
      <Title text={title} />
      <section className="card">
        <p className="muted small">{t("console-held-about")}</p>
        <List
          label={title}
          empty={t("console-held-empty")}
          read={admin.held}
          keyOf={({ replay }) => replay}
          columns={[
            [t("console-player"), ({ player, name }) => <PlayerLink id={player} name={name} />],
            [
              t("challenge"),
              ({ game, challenge }) => dotted(markGame(game), formatPeriod(challenge)),
            ],
            [t("time"), ({ time_ms }) => formatTime(time_ms, true)],
            [t("console-moves"), ({ moves }) => moves],
            [t("console-when"), ({ finished_ms }) => formatMoment(finished_ms)],
          ]}
          actions={({ replay, name }, reload) => (
            <>
              <a className="button" href={hrefOf("held", replay)}>
                {t("replay")}
              </a>
              <Verdict replay={replay} name={name} onDone={reload} />
            </>
          )}
        />
      </section>
    </>
  );
}

export function Verdict(props: { replay: string; name: string; onDone: () => void }) {
  const { replay, name, onDone } = props;
  return (
    <>
      <Action
        label={t("console-clear")}
        ask={{ title: t("console-clear-title", { name }), warning: t("console-clear-warning") }}
        act={async () => {
          const { rank } = await admin.clear(replay);
          return t("console-clear-done", { name, place: ordinal(rank) });
        }}
        onDone={onDone}
      />
      <Action
        label={t("console-reject")}
        ask={{ title: t("console-reject-title", { name }), warning: t("console-reject-warning") }}
        act={() => admin.reject(replay).then(() => t("console-reject-done"))}
        onDone={onDone}
      />
    </>
  );
}
