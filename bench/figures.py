"""Printing what was measured, and keeping count of the targets that were missed."""

import statistics
from collections.abc import Iterable

missed: list[str] = []


def number(value: float) -> str:
    return (
        f"{value:,.0f}"
        if abs(value) >= 100
        else f"{value:.1f}"
        if abs(value) >= 2
        else f"{value:.2f}"
    )


def spread(values: Iterable[float]) -> str:
    """The median, then the least and the most."""
    ordered = sorted(values)
    median = number(statistics.median(ordered))
    return f"{median} ({number(ordered[0])} to {number(ordered[-1])})" if ordered[1:] else median


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: str | float) -> None:
    texts = (cell if isinstance(cell, str) else number(cell) for cell in cells)
    print(f"| {' | '.join(texts)} |", flush=True)


def at_most(name: str, value: float, limit: float) -> None:
    if value > limit:
        missed.append(f"{name} is {value:.3g}, and should be at most {limit:.3g}")
