#!/usr/bin/env python3
"""Records assets/demo.gif from the real app, run on a pseudo-terminal.

Usage: python3 assets/record_demo.py [PROGRAM]

Without PROGRAM it builds the release binary. It installs its two libraries under target/, and
needs the DejaVu Sans Mono font (fonts-dejavu-core on Debian).
"""

import fcntl
import os
import select
import struct
import subprocess
import sys
import tempfile
import termios
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
LIBRARIES: Path = ROOT / "target" / "demo-libraries"
if not LIBRARIES.exists():
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--target", LIBRARIES, "pyte==0.8.2", "pillow==11.*"],
        check=True,
    )
sys.path.insert(0, str(LIBRARIES))

import pyte  # noqa: E402
from PIL import Image, ImageDraw, ImageFont  # noqa: E402

COLUMNS: int = 80
ROWS: int = 24
CELL_WIDTH: int = 11
CELL_HEIGHT: int = 21
MARGIN: int = 10
INK: str = "#e4e4e4"
PAPER: str = "#1c1c1c"
FONTS: dict[bool, ImageFont.FreeTypeFont] = {
    False: ImageFont.truetype("DejaVuSansMono.ttf", 18),
    True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 18),
}

# Keys, and the milliseconds for which the screen after them is shown.
SCRIPT: list[tuple[str, int]] = [
    ("\rlllllllkkkkkkk\r\t", 2000),
    *[("jjjjjjj", 450)] * 4,
    ("/a1\r\x1b[Z", 700),
    *[(key, 320) for key in "lklklklklk"],
    ("/d4 b7\r\t\t1", 1200),
    *[("l", 350)] * 20,
    ("\x1b[F", 1500),
    ("tjj\r", 2500),
    *[(keys, 700) for keys in ("lkk\r", "llk\r", "hjj\r")],
    ("", 1500),
]


def colour(name: str, default: str) -> str:
    return default if name == "default" else f"#{name}"


def photograph(screen: pyte.Screen) -> Image.Image:
    size = (screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN)
    picture = Image.new("RGB", size, PAPER)
    pen = ImageDraw.Draw(picture)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            ink, paper = colour(cell.fg, INK), colour(cell.bg, PAPER)
            if cell.reverse:
                ink, paper = paper, ink
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            pen.rectangle((x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1), fill=paper)
            pen.text((x, y), cell.data, fill=ink, font=FONTS[cell.bold])
    return picture


def record(program: Path, script: list[tuple[str, int]], columns: int, rows: int) -> list[Image.Image]:
    screen = pyte.Screen(columns, rows)
    stream = pyte.ByteStream(screen)
    ours, theirs = os.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
    frames: list[Image.Image] = []
    with tempfile.TemporaryDirectory() as home:
        variables = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "XDG_DATA_HOME": home}
        app = subprocess.Popen(
            [program],
            stdin=theirs,
            stdout=theirs,
            cwd=home,
            env=variables,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        select.select([ours], [], [], 10)
        for keys, _ in script:
            os.write(ours, keys.encode())
            while select.select([ours], [], [], 0.3)[0]:
                stream.feed(os.read(ours, 1 << 16))
            frames.append(photograph(screen))
        app.terminate()
        app.wait()
    return frames


def main() -> None:
    if len(sys.argv) > 1:
        program = Path(sys.argv[1]).resolve()
    else:
        subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
        program = ROOT / "target" / "release" / "knightwalk"
    first, *rest = record(program, SCRIPT, COLUMNS, ROWS)
    durations = [shown for _, shown in SCRIPT]
    first.save(ROOT / "assets" / "demo.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
