"""A call's recording at the stand-in carrier. No sound is made, so each sample holds its time."""

import io
import wave
from datetime import datetime

from ambient_simulator.timeline import Timeline

RATE = 8000


class Recording:
    def __init__(self, sid: str, callback: str, timeline: Timeline) -> None:
        self.sid, self.callback, self._timeline = sid, callback, timeline
        self.began, self.ended = timeline.now(), timeline.now()
        self.pauses: list[list[datetime]] = []
        self.is_deleted = False

    def set_status(self, status: str) -> None:
        if status == "paused":
            self.pauses.append([self._timeline.now()])
        elif self.pauses:
            self.pauses[-1].append(self._timeline.now())

    def wav(self) -> bytes:
        """Every sample of a second is the number of that second."""
        seconds, written = int((self.ended - self.began).total_seconds()) + 1, io.BytesIO()
        with wave.open(written, "wb") as sound:
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            sound.writeframes(b"".join(at.to_bytes(2, "little") * RATE for at in range(seconds)))
        return written.getvalue()
