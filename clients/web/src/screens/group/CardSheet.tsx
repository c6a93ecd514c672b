// Sign-in cards, to print and cut out. The server can't show their codes a second time.

import type { Card } from "decant-client/protocol/api";
import { useEffect, useRef } from "react";
import { linkTo } from "../../app/route";
import { t } from "../../text/translate";
import { QrCode } from "../../ui/QrCode";
import "./cards.css";

export function CardSheet({ cards, group }: { cards: Card[]; group: string }) {
  const button = useRef<HTMLButtonElement>(null);
  // A new card may have been asked for far down the page.
  useEffect(() => button.current?.focus(), [cards]);
  return (
    <section className="card card-sheet">
      <h2>{t("cards-ready", { count: cards.length })}</h2>
      <p className="small">{t("cards-advice")}</p>
      <button ref={button} className="button primary" onClick={() => print()}>
        {t("cards-print")}
      </button>
      <ul aria-label={t("cards")}>
        {cards.map(({ id, name, code }) => (
          <li key={id}>
            <div>
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <p>
                <bdi>{group}</bdi>
              </p>
            </div>
            <QrCode text={linkTo({ name: "account", offer: code })} />
            <code>{code}</code>
            <p>{t("card-steps", { address: linkTo({ name: "sign-in" }) })}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
