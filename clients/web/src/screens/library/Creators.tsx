// The board of those whose puzzles are played most.

import { useState } from "react";
import { libraryApi } from "../../app/library-client";
import { hashOf, libraryRoute } from "../../app/route";
import { dotted } from "../../text/format";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { CursorPager } from "../../ui/Pager";
import { Screen } from "../../ui/Screen";
import { Row } from "../ranks/Row";
import { useOpenResource } from "./reading";

const PAGE_SIZE = 25;

export function Creators() {
  const [cursors, setCursors] = useState<string[]>([]);
  const page = useOpenResource(libraryApi.creators, [{ after: cursors.at(-1), limit: PAGE_SIZE }]);
  return (
    <Screen title={t("library-creators")} back={t("library")} to={{ name: "library" }}>
      <section className="card">
        <Loaded of={page}>
          {({ items }) =>
            items.length === 0 ? (
              <p className="placeholder">{t("library-empty")}</p>
            ) : (
              <ol className="standings" aria-label={t("library-creators")}>
                {items.map(({ puzzles, plays, up, ...creator }) => (
                  <Row
                    key={creator.id}
                    {...creator}
                    about={dotted(
                      t("library-count", { puzzles }),
                      t("library-likes", { likes: up }),
                    )}
                    value={t("library-plays", { plays })}
                    sought={false}
                  >
                    <a
                      className="button quiet round"
                      href={hashOf(libraryRoute("creators", creator.id))}
                      aria-label={t("library-of-creator", { name: creator.name })}
                    >
                      <Icon name="next" />
                    </a>
                  </Row>
                ))}
              </ol>
            )
          }
        </Loaded>
      </section>
      <CursorPager cursors={cursors} next={page.data?.next} onChange={setCursors} />
    </Screen>
  );
}
