// Catches a screen that fails, most often because its script could not be fetched.

import { Component, type ReactNode } from "react";
import { t } from "../text/translate";
import { Message } from "../ui/Screen";

export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Message title={t("broken-title")}>
        <p>{t("broken-advice")}</p>
        <button className="button primary" onClick={() => location.reload()}>
          {t("reload")}
        </button>
      </Message>
    );
  }
}
