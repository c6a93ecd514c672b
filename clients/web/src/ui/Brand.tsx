// The operator's logo, and the links to their terms and privacy notice.

import { brand } from "../device/brand";
import { t } from "../text/translate";

/** The name stands under it, so it needs no words of its own. */
export function Logo() {
  if (!brand.logo) return null;
  return (
    <>
      <img className="logo on-light" src={brand.logo} alt="" />
      <img className="logo on-dark" src={brand.darkLogo ?? brand.logo} alt="" />
    </>
  );
}

export function LegalLinks() {
  const { terms, privacy } = brand;
  if (!terms && !privacy) return null;
  // In another tab, which keeps a game going and works from a frame.
  const away = { target: "_blank", rel: "noreferrer" };
  return (
    <p className="legal small">
      {terms && (
        <a href={terms} {...away}>
          {t("terms")}
        </a>
      )}
      {privacy && (
        <a href={privacy} {...away}>
          {t("privacy")}
        </a>
      )}
    </p>
  );
}
