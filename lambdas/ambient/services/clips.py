"""The sound of a read-back and its yes. It is all that is kept of a recording."""

import base64
import io
import wave
from datetime import datetime, timedelta
from typing import IO

from ambient.call.result import Proof
from ambient.frozen import Frozen
from ambient.services.table import Table, call_partition

# The recording's start is given in whole seconds, and frames come a little after their sound.
_MARGIN = timedelta(seconds=1.5)
_LONGEST = timedelta(seconds=90)
# In base64 this stays under the 400 KB of an item.
_PIECE_BYTES = 250_000
_SKIPPED_AT_ONCE = 1 << 18


class _Piece(Frozen):
    sound: str


def cut(recording: IO[bytes], began: datetime, proof: Proof) -> bytes:
    """From a WAV that can only be read forwards."""
    start = max(began, (proof.read_at or proof.replied_at) - _MARGIN)
    length = min(_LONGEST, proof.replied_at + _MARGIN - start)
    clip = io.BytesIO()
    with wave.open(recording) as whole, wave.open(clip, "wb") as part:
        rate = whole.getframerate()
        part.setparams(whole.getparams())
        skipped = round((start - began).total_seconds() * rate)
        for done in range(0, skipped, _SKIPPED_AT_ONCE):
            whole.readframes(min(_SKIPPED_AT_ONCE, skipped - done))
        part.writeframes(whole.readframes(round(length.total_seconds() * rate)))
    return clip.getvalue()


class Clips:
    def __init__(self, table: Table) -> None:
        self._table = table

    def keep(self, call_id: str, sound: bytes, expires: datetime) -> None:
        """The first piece is written last, so a clip that is seen is whole."""
        for at in reversed(range(0, len(sound), _PIECE_BYTES)):
            piece = _Piece(sound=base64.b64encode(sound[at : at + _PIECE_BYTES]).decode())
            self._table.put(
                call_partition(call_id), f"CLIP#{at // _PIECE_BYTES:03}", piece, expires
            )

    def has(self, call_id: str) -> bool:
        return self._table.get_item(call_partition(call_id), "CLIP#000") is not None

    def of(self, call_id: str) -> bytes:
        pieces = self._table.each(call_partition(call_id), "CLIP#", _Piece)
        return b"".join(base64.b64decode(piece.sound) for piece in pieces)
