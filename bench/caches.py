"""A benchmark hears the same words again and again, which no real call does."""

import sys


def forget_words() -> None:
    """Empties each cache of words or terms. Those are the bounded ones: the rest hold grammars."""
    modules = [module for name, module in sys.modules.items() if name.startswith("ambient.")]
    for each in (value for module in modules for value in vars(module).values()):
        if hasattr(each, "cache_clear") and each.cache_parameters()["maxsize"]:
            each.cache_clear()
