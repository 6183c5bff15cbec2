"""Draws the output of the CUDA benchmarks as an SVG chart: chart.py LOG >CHART."""

import math
import re
import sys
from pathlib import Path
from xml.sax.saxutils import escape

_ROW = re.compile(r"^(.+?) +([\d.]+) +([\d.]+) +[\d.]+ +([\d.]+)(?:  missed)?$", re.MULTILINE)
_TICKS = (0.001, 0.01, 0.1, 1.0)
_LEFT, _WIDTH, _TOP, _STEP = 290, 400, 50, 22


def _x(ratio: float) -> float:
    low, high = math.log(_TICKS[0]), math.log(2)
    return round(_LEFT + _WIDTH * (math.log(max(ratio, _TICKS[0])) - low) / (high - low), 1)


def chart(log: str) -> str:
    rows = _ROW.findall(log)
    bottom = _TOP + _STEP * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 {bottom + 30}" '
        'font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="380" y="24" text-anchor="middle" font-size="14">'
        "Urchin's time over the baseline's; left is faster, and red marks the target</text>",
    ]
    for tick in _TICKS:
        colour = "#444" if tick == 1 else "#ddd"
        parts.append(f'<path d="M{_x(tick)} {_TOP - 8}V{bottom}" stroke="{colour}"/>')
        parts.append(f'<text x="{_x(tick)}" y="{bottom + 16}" text-anchor="middle">{tick:g}</text>')
    for index, (work, baseline, ours, target) in enumerate(rows):
        ratio, y = float(ours) / float(baseline), _TOP + _STEP * index + 8
        parts += [
            f'<text x="{_LEFT - 10}" y="{y + 4}" text-anchor="end">{escape(work)}</text>',
            f'<path d="M{_x(1)} {y}H{_x(ratio)}" stroke="#2b6cb0" stroke-width="12"/>',
            f'<path d="M{_x(float(target))} {y - 9}v18" stroke="#c53030" stroke-width="2"/>',
            f'<text x="745" y="{y + 4}" text-anchor="end">{ratio:.3f}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    sys.stdout.write(chart(Path(sys.argv[1]).read_text()))
