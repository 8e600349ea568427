"""What the learner is told along the way, as a list that shows itself."""

from collections.abc import Iterable

from linreg_helpers.markup import with_code


class Notes(list[str]):
    """Sentences in which `backticks` mark names. A name from a file is always shown as text."""

    def __repr__(self) -> str:
        return "\n".join(self)

    def _repr_html_(self) -> str:
        lines = "".join(f'<div style="margin:4px 0">{with_code(note)}</div>' for note in self)
        style = "max-width:770px;line-height:1.5;padding:4px 12px;border-left:4px solid #8A8A8A;background:#8A8A8A1c"
        return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{lines}</div>'


def listed(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)
