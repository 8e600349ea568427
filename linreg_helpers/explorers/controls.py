"""An explorer's controls. Core ipywidgets only, so they work on Colab's 7.7 as well as on 8."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import ipywidgets as widgets

from linreg_helpers.language import _


@dataclass
class Control:
    widget: Any  # holds the value
    beside: list[Any] = field(default_factory=list)  # buttons that move it
    read: Callable[[Any], Any] = lambda value: value


def labelled(label: str) -> dict[str, Any]:
    return {"description": label, "style": {"description_width": "130px"}, "layout": {"width": "390px"}}


def button(label: str, action: Callable[[], object]) -> widgets.Button:
    made = widgets.Button(description=label, layout={"width": "auto"})
    made.on_click(lambda clicked: action())
    return made


def slider(label: str, low: float, high: float, value: float, step: float = 1) -> Control:
    """A linear slider, of whole numbers if the step is one."""
    if isinstance(step, int):
        return Control(widgets.IntSlider(value, min=low, max=high, step=step, **labelled(label)))
    digits = len(f"{step:f}".rstrip("0").partition(".")[2])
    widget = widgets.FloatSlider(value, min=low, max=high, step=step, readout_format=f".{digits}f", **labelled(label))
    return Control(widget, read=lambda value: round(value, digits))


def log_slider(label: str, low: float, high: float, value: float) -> Control:
    """Twenty stops per power of ten, read to two digits, so 0.5, 1 and 2 can be hit exactly."""
    start, stop = (round(math.log10(end) * 20) / 20 for end in (low, high))
    widget = widgets.FloatLogSlider(value, min=start, max=stop, step=0.05, readout_format=".2g", **labelled(label))
    return Control(widget, read=lambda value: float(f"{value:.2g}"))


def rate_slider(low: float, high: float, value: float) -> Control:
    return log_slider(_("Learning rate"), low, high, value)


def playable(label: str, low: int, high: int, value: int) -> Control:
    """A slider of whole numbers with play and step buttons."""
    control = slider(label, low, high, value)
    play = widgets.Play(value=value, min=low, max=high, interval=min(400, max(50, 8000 // high)), show_repeat=False)
    play.layout.width = "110px"
    widgets.link((control.widget, "value"), (play, "value"))

    def step(by: int) -> None:
        control.widget.value += by

    control.beside = [button("−1", lambda: step(-1)), button("+1", lambda: step(1)), play]
    return control


def epoch_slider(most: int, value: int) -> Control:
    return playable(_("Epochs"), 0, most, value)


def choice(label: str, options: Sequence[tuple[str, Any]]) -> Control:
    """One of a few (text, value) options; the first is the default."""
    return Control(widgets.Dropdown(options=list(options), **labelled(label)))


def toggle(label: str, value: bool = False) -> Control:
    return Control(widgets.Checkbox(value, **labelled(label)))
