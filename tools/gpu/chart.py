"""Draws the table of docs/performance-cuda.md as an SVG chart: chart.py PAGE >CHART."""

import math
import re
import sys
from pathlib import Path
from xml.sax.saxutils import escape

_ROW = re.compile(r"^\| (.+) \| .+ \| (.+) \| (.+) \| ([\d.]+) \|$", re.MULTILINE)
_CARDS = (("H100", "#2b6cb0"), ("H200", "#90b8e0"))
_TICKS = (0.001, 0.01, 0.1, 1.0)
_LEFT, _WIDTH, _TOP, _STEP = 300, 400, 56, 24


def _x(ratio: float) -> float:
    low, high = math.log(_TICKS[0]), math.log(2)
    return round(_LEFT + _WIDTH * (math.log(max(ratio, _TICKS[0])) - low) / (high - low), 1)


def chart(page: str) -> str:
    rows = _ROW.findall(page)
    bottom = _TOP + _STEP * len(rows)
    legend = "".join(f'<tspan fill="{colour}">&#9632;</tspan> {card} ' for card, colour in _CARDS)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 730 {bottom + 28}" '
        'font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="365" y="20" text-anchor="middle" font-size="14">'
        "Urchin's time over the baseline's in the worst run; left is faster</text>",
        f'<text x="365" y="38" text-anchor="middle">{legend}<tspan fill="#c53030">|</tspan> target</text>',
    ]
    for tick in _TICKS:
        colour = "#444" if tick == 1 else "#ddd"
        parts.append(f'<path d="M{_x(tick)} {_TOP - 6}V{bottom}" stroke="{colour}"/>')
        parts.append(f'<text x="{_x(tick)}" y="{bottom + 16}" text-anchor="middle">{tick:g}</text>')
    for index, (work, *ranges, target) in enumerate(rows):
        y = _TOP + _STEP * index + 10
        parts.append(f'<text x="{_LEFT - 10}" y="{y + 4}" text-anchor="end">{escape(work)}</text>')
        for (_, colour), cell, shift in zip(_CARDS, ranges, (-4, 4), strict=True):
            worst = float(re.findall(r"[\d.]+", cell)[-1])
            parts.append(f'<path d="M{_x(1)} {y + shift}H{_x(worst)}" stroke="{colour}" stroke-width="8"/>')
        parts.append(f'<path d="M{_x(float(target))} {y - 10}v20" stroke="#c53030"/>')
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    sys.stdout.write(chart(Path(sys.argv[1]).read_text(encoding="utf-8")))
