"""The findings of each map's last playtest, kept for the workshop's overlay."""

import json
import os
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from game.errors import SkidError
from game.files import MEGABYTE, read_text, write_whole
from game.tools.playtest.findings import Finding


def findings_path(map_path: Path) -> Path:
    home = os.environ.get("SKID_HOME")
    folder = Path(home) if home else user_cache_path("skid", appauthor=False)
    name = sha256(os.fsencode(map_path.resolve())).hexdigest()[:16]
    return folder / "playtests" / f"{name}.json"


def keep_findings(map_path: Path, findings: list[Finding]) -> None:
    path = findings_path(map_path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SkidError(f"{path.parent}: cannot be made: {error.strerror}.") from None
    write_whole(path, json.dumps(findings, allow_nan=False).encode())


def last_findings(map_path: Path) -> list[Finding]:
    """Empty if the file is missing or damaged: it is only a cache, which a playtest rewrites."""
    try:
        rows = json.loads(read_text(findings_path(map_path), MEGABYTE))
        return [Finding(kind, int(x), int(y), str(text)) for kind, x, y, text in rows]
    except (SkidError, ValueError, TypeError, OverflowError):
        return []
