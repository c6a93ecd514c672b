"""A chart of latency against load, as SVG."""

import math

WIDTH, HEIGHT = 640, 340
LEFT, RIGHT, TOP, BOTTOM = 64, 600, 36, 290
DECADES = (1, 10, 100, 1000, 10_000)
# One for each server. They stay apart in every kind of colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#000")
TICK = 20_000


def draw(curves: dict[str, list[tuple[float, float]]], limit_ms: float) -> str:
    most = math.ceil(max(rate for curve in curves.values() for rate, _ in curve) / TICK) * TICK

    def x(rate: float) -> int:
        return round(LEFT + (RIGHT - LEFT) * rate / most)

    def y(ms: float) -> int:
        height = math.log10(min(max(ms, DECADES[0]), DECADES[-1])) / (len(DECADES) - 1)
        return round(BOTTOM - (BOTTOM - TOP) * height)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}"'
        ' font-family="sans-serif" font-size="13">',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        text(8, 20, "Pour to opponent, p99, in ms", "start"),
        text((LEFT + RIGHT) // 2, HEIGHT - 10, "Pours offered a second", "middle"),
        f'<path d="M{LEFT} {y(limit_ms)}H{RIGHT}" stroke="#555" stroke-dasharray="5"/>',
        text(LEFT - 8, y(limit_ms) + 4, f"{limit_ms:g}", "end"),
    ]
    for ms in DECADES:
        parts.append(f'<path d="M{LEFT} {y(ms)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(text(LEFT - 8, y(ms) + 4, f"{ms:,}", "end"))
    parts += [
        text(x(rate), BOTTOM + 18, f"{rate:,}", "middle") for rate in range(0, most + 1, TICK)
    ]
    for colour, (name, curve) in zip(COLOURS, curves.items(), strict=True):
        points = [(x(rate), y(ms)) for rate, ms in curve]
        line = " ".join(f"{across},{down}" for across, down in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{at}" cy="{down}" r="3" fill="{colour}"/>' for at, down in points]
        parts.append(text(points[-1][0] - 8, points[-1][1] - 8, name, "end", colour))
    return "\n".join([*parts, "</svg>\n"])


def text(x: int, y: int, words: str, anchor: str, colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'
