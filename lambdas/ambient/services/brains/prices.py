"""What a request to the model costs at list prices, in millionths of a dollar."""

import math

# Dollars for a million tokens in and out. A model that is not listed is priced as the dearest.
_RATES = {"haiku-5": (0.10, 0.50), "haiku": (1.0, 5.0), "sonnet": (2.0, 10.0), "opus": (4.0, 20.0)}
_DEAREST = (15.0, 75.0)
_CACHE_WRITE, _CACHE_READ = 1.25, 0.1
_SEARCH = 10_000


def cost(
    model: str, *, fresh: int, written: int = 0, cached: int = 0, out: int, searches: int = 0
) -> int:
    rate_in, rate_out = next((rates for name, rates in _RATES.items() if name in model), _DEAREST)
    tokens_in = fresh + written * _CACHE_WRITE + cached * _CACHE_READ
    return math.ceil(tokens_in * rate_in + out * rate_out) + searches * _SEARCH
