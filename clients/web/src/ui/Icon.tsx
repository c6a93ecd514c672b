// Line icons. They only decorate: whatever holds one has words of its own.

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bell: "M6 16v-5a6 6 0 0 1 12 0v5l1.5 2h-15zM10.5 21h3",
  bolt: "M13 3 5 14h6l-1 7 9-12h-6z",
  brush: "M20 4 10 14M10 14c-3-1-4.5 1-4.5 3S4 19.5 4 20c4 1 8-1 6-6z",
  bulb: "M9.5 21h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  chart: "M5 20v-7M12 20V4M19 20V9",
  check: "m5 13 5 5 9-11",
  clock: "M20 12a8 8 0 1 0-16 0 8 8 0 0 0 16 0M12 8v4.5l3 1.5",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  dislike: "M8 13V4H4v9zl4 8c2 0 2.5-1.5 2-3l-.5-3H19l1-2-2-8-1-1H8",
  down: "M12 4v15M6 13l6 6 6-6",
  eraser: "M20 20H9l-5-5L15 4l6 6-10 10M9 10l6 6",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5 1 2 2 2 2 2 0-4 0-6 2-9.5z",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v1M14.5 10v1",
  key: "M11 12a4 4 0 1 0-8 0 4 4 0 0 0 8 0h10v4M17 12v3",
  like: "M8 11v9H4v-9zl4-8c2 0 2.5 1.5 2 3l-.5 3H19l1 2-2 8-1 1H8",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  next: "m9 5 7 7-7 7",
  pause: "M8 5v14M16 5v14",
  people:
    "M12.5 8a3.5 3.5 0 1 0-7 0 3.5 3.5 0 0 0 7 0M3 20c0-7 12-7 12 0M16 5c3.5 1 3.5 5 0 6M18 15c2 1 3 2.5 3 5",
  person: "M16 8a4 4 0 1 0-8 0 4 4 0 0 0 8 0M5 20c0-6.5 14-6.5 14 0",
  play: "M7 5v14l12-7z",
  plus: "M6 12h12M12 6v12",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  restart: "M19.5 13a7.5 7.5 0 1 1-2.5-6.5L20 9M20 4v5h-5",
  screen: "M3 5h18v12H3zM12 17v3M8 20h8",
  search: "M17 10.5a6.5 6.5 0 1 0-13 0 6.5 6.5 0 0 0 13 0M15.5 15.5 20 20",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5v5M8 14.5v5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  trophy:
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5 3.5 5M17 6h3.5c0 4-1.5 5-3.5 5M12 15v5M8 20h8",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, className = "" }: { name: IconName; className?: string }) {
  return (
    <svg className={`icon ${className}`} data-name={name} viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
