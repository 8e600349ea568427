"""The one piece of markup that messages use: `backticks` around code."""

import html
import re


def with_code(text: str) -> str:
    """The text as HTML. Everything else in it, a learner's values included, stays text."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(text, quote=False))
