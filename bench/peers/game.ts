// One racer's board under the classic rules, and its score.

export interface Puzzle {
  capacity: number;
  tubes: number[][];
  par: number;
}

interface Step {
  from: number;
  to: number;
  units: number;
  completes: boolean;
}

export class Game {
  readonly tubes: number[][];
  readonly line: Step[] = [];
  pours = 0;
  readonly #puzzle: Puzzle;
  #undone = false;
  #restarted = false;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.tubes = puzzle.tubes.map((tube) => [...tube]);
  }

  /** Each command gives the code of its rejection, or nothing if it was legal. */
  pour(from: number, to: number): string | undefined {
    const source = Number.isInteger(from) ? this.tubes[from] : undefined;
    const target = Number.isInteger(to) ? this.tubes[to] : undefined;
    if (!source || !target) return "no_such_tube";
    if (from === to) return "same_tube";
    if (source.length === 0) return "source_empty";
    if (this.#isComplete(source)) return "source_complete";
    const room = this.#puzzle.capacity - target.length;
    if (room === 0) return "target_full";
    const color = source[source.length - 1];
    if (target.length > 0 && target[target.length - 1] !== color) return "color_mismatch";
    let units = 0;
    for (; units < room && source[source.length - 1] === color; units++) {
      target.push(color);
      source.pop();
    }
    this.line.push({ from, to, units, completes: this.#isComplete(target) });
    this.pours++;
    return undefined;
  }

  undo(): string | undefined {
    if (this.line.length === 0) return "nothing_to_undo";
    this.#rewind(this.line.length - 1);
    this.#undone = true;
    return undefined;
  }

  restart(): undefined {
    this.#rewind(0);
    this.#restarted = true;
  }

  isWon(): boolean {
    return this.tubes.every((tube) => tube.length === 0 || this.#isComplete(tube));
  }

  /** What places an unfinished racer, lowest first. */
  merit(): number[] {
    const complete = this.tubes.filter((tube) => this.#isComplete(tube)).length;
    const runs = this.tubes.flatMap((tube) => tube.filter((unit, at) => unit !== tube[at - 1]));
    return [-complete, runs.length, this.line.length];
  }

  score(): Score {
    const spare = this.#puzzle.par - this.line.length;
    const efficiency = spare * (spare >= 0 ? 20 : 5);
    let [combo, run] = [0, 0];
    for (const step of this.line) {
      run = step.completes ? run + 1 : 0;
      combo += Math.max(0, run - 1) * 50;
    }
    const percent = (this.#undone ? 10 : 15) * (this.#restarted ? 10 : 12);
    const near = this.line.length * 2 <= this.#puzzle.par * 3;
    return {
      base: 100,
      efficiency,
      combo,
      speed: 0,
      no_undo: !this.#undone,
      no_restart: !this.#restarted,
      total: Math.floor((Math.max(0, 100 + efficiency + combo) * percent + 50) / 100),
      stars: spare >= 0 && !this.#undone ? 3 : near ? 2 : 1,
    };
  }

  #isComplete(tube: number[]): boolean {
    return tube.length === this.#puzzle.capacity && tube.every((unit) => unit === tube[0]);
  }

  #rewind(length: number): void {
    for (const { from, to, units } of this.line.splice(length).reverse()) {
      this.tubes[from].push(...this.tubes[to].splice(-units));
    }
  }
}

export interface Score {
  base: number;
  efficiency: number;
  combo: number;
  speed: number;
  no_undo: boolean;
  no_restart: boolean;
  total: number;
  stars: number;
}
