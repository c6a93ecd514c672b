// Named events for an application to listen to.

export class Listeners<Events> {
  readonly #all = new Set<{ name: keyof Events; listener: (value: never) => void }>();

  /** Gives a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void): () => void {
    const entry = { name, listener };
    this.#all.add(entry);
    return () => this.#all.delete(entry);
  }

  /** Listeners run once the client's own work is done, so they may call it, or throw. */
  protected emit<Name extends keyof Events>(name: Name, value: Events[Name]): void {
    for (const entry of this.#all) {
      if (entry.name !== name) continue;
      queueMicrotask(() => this.#all.has(entry) && entry.listener(value as never));
    }
  }
}
