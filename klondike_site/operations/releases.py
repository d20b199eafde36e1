"""Keeps the last few releases' static files, so a page open through an upgrade still gets its own modules."""

import os
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.conf import settings

from klondike_site.static_version import own_static_files

RELEASES_KEPT = 5


def _archive(version: str) -> Path:
    return Path(settings.DATA_DIR, "releases", f"{version}.zip")


def keep_this_release() -> None:
    """Call while holding the start-up lock."""
    archive = _archive(settings.STATIC_VERSION)
    archive.parent.mkdir(exist_ok=True)
    draft = archive.with_suffix(".draft")
    with ZipFile(draft, "w", strict_timestamps=False) as files:
        for name, path in own_static_files():
            files.write(path, name)
    draft.replace(archive)
    for old in sorted(archive.parent.glob("*.zip"), key=os.path.getmtime)[:-RELEASES_KEPT]:
        old.unlink()


def is_kept(version: str) -> bool:
    return _archive(version).exists()


def read_from_release(version: str, name: str) -> bytes | None:
    try:
        with ZipFile(_archive(version)) as files:
            return files.read(name)
    except (OSError, KeyError, BadZipFile):
        return None
