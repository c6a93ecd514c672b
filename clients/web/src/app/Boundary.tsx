// Catches a screen that fails, most often because its script could not be fetched.

import { Component, type ReactNode } from "react";
import { Message } from "../ui/Screen";

export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Message title="This screen could not be shown">
        <p>Check your connection, then reload. A race that you are in will be kept.</p>
        <button className="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Message>
    );
  }
}
