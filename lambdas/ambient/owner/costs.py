"""What a call has cost, at US list prices. The model's share is too small to show."""

import math
from datetime import datetime, timedelta
from decimal import Decimal

from ambient.call.record import Call

# An outbound minute, and a minute of ConversationRelay.
CARRIER_DOLLARS_A_MINUTE = Decimal("0.014") + Decimal("0.07")
# With its share of transitions, requests and storage. docs/performance.md has the count.
_AWS_DOLLARS_A_STEP = Decimal("0.0002")


def length(call: Call, now: datetime) -> timedelta:
    phone = call.phone
    ended = phone.down.at if phone.down else phone.hung_up_at or now
    return max(timedelta(), ended - (phone.connected_at or ended))


def estimate(call: Call, now: datetime) -> Decimal:
    minutes = math.ceil(length(call, now) / timedelta(minutes=1))
    return round(minutes * CARRIER_DOLLARS_A_MINUTE + call.counts.steps * _AWS_DOLLARS_A_STEP, 2)
