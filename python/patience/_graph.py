"""The chances of a game as a graph in SVG."""

from collections.abc import Mapping, Sequence
from html import escape

WIDTH = 640
"""The width of the picture."""
HEIGHT = 230
"""Its height."""
LEFT, RIGHT, TOP, BOTTOM = 48, 620, 30, 195
"""The edges of the plot within it."""


def svg(chances: Sequence[float], mistakes: Mapping[int, str]) -> str:
    """The graph of the chance at the start and after each move. `mistakes` has a note for some moves."""
    moves = len(chances) - 1
    points = [(_x(move, moves), _y(chance)) for move, chance in enumerate(chances)]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    shapes = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>', *_axes(moves)]
    shapes.append(f'<polyline points="{line}" fill="none" stroke="#1652b8" stroke-width="2"/>')
    # Each mistake is marked where its move has led.
    for move, note in mistakes.items():
        x, y = points[move]
        shapes.append(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4.5" fill="#c0182c"><title>{escape(note)}</title></circle>'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" role="img" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="12">{"".join(shapes)}</svg>'
    )


def _axes(moves: int) -> list[str]:
    """The title, the lines across the plot, and the numbers along its edges."""
    shapes = [_text(LEFT, TOP - 12, "start", "Chance of winning, move by move. Red dots are mistakes.")]
    # A line at each quarter of the scale.
    for percent in range(0, 101, 25):
        y = _y(percent / 100)
        shapes.append(f'<path d="M{LEFT} {y:.1f}H{RIGHT}" stroke="#ddd"/>')
        shapes.append(_text(LEFT - 6, y + 4, "end", f"{percent}%"))
    ticks = sorted({moves * quarter // 4 for quarter in range(5)})
    return shapes + [_text(_x(move, moves), BOTTOM + 18, "middle", str(move)) for move in ticks]


def _text(x: float, y: float, anchor: str, words: str) -> str:
    """Some words of our own, with their `anchor` at a point."""
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="#333">{words}</text>'


def _x(move: int, moves: int) -> float:
    """Where the position after a move lies, from left to right."""
    return LEFT + (RIGHT - LEFT) * move / max(moves, 1)


def _y(chance: float) -> float:
    """Where a chance lies, from top to bottom."""
    return BOTTOM - (BOTTOM - TOP) * chance
