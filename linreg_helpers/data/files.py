"""Where the course's own files are, in an installed package or in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """A top-level folder of the project, such as "data". The wheel carries its copy inside the package."""
    installed = PACKAGE / "shipped" / folder
    return installed if installed.exists() else PACKAGE.parent / folder
