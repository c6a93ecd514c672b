// Three tubes that fill and empty, for a wait of unknown length.

export function Waiting() {
  return (
    <div className="waiting" aria-hidden>
      <span />
      <span />
      <span />
    </div>
  );
}
