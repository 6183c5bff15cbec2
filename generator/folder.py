"""Brings a folder into line with the rendered files, touching only what differs."""

from collections.abc import Mapping
from pathlib import Path


def differences(folder: Path, files: Mapping[str, str]) -> list[str]:
    """The files that are missing, different or stale."""
    present = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    same = {name for name in present & files.keys() if (folder / name).read_bytes() == files[name].encode()}
    return sorted((present | files.keys()) - same)


def update(folder: Path, files: Mapping[str, str]) -> list[str]:
    changed = differences(folder, files)
    for name in changed:
        path = folder / name
        path.unlink(missing_ok=True)
        if name in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name].encode())
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    return changed
