"""Under the kitty keyboard protocol the keypad's signs have names of their own, which no binding knows."""

from textual import events

_SIGNS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "decimal": ".",
    "separator": ",",
    "equal": "=",
}
_KEYS = {
    "+": "plus",
    "-": "minus",
    "*": "asterisk",
    "/": "slash",
    ".": "full_stop",
    ",": "comma",
    "=": "equals_sign",
}


def rename_keypad_key(event: events.Key) -> None:
    """Make it the main keyboard's key. The event is changed in place, so that it keeps its time."""
    modifiers, plus, name = event.key.rpartition("+")
    if name in _SIGNS:
        # The terminal may say what the key types: a Dutch keypad's decimal sign is a comma.
        sign = event.character if event.character in _KEYS else _SIGNS[name]
        event.key = modifiers + plus + _KEYS[sign]
        if not modifiers:
            event.character = sign
