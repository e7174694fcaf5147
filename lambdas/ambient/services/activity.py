"""What a household has been doing: its recent calls, and which ways to reach it work."""

from collections.abc import Collection
from enum import StrEnum, auto

from pydantic import AwareDatetime

from ambient.frozen import Frozen

_JOBS_KEPT = 8
_NOTICES_KEPT = 10


class Channel(StrEnum):
    NOTIFICATION = auto()
    VOICE_MONKEY = auto()
    TEXT = auto()
    EMAIL = auto()


class Job(Frozen):
    call_id: str
    """Or that of an errand."""
    business: str
    phone: str
    job: str
    is_heard: bool = False
    """Whether the owner has been told its result."""


class Notice(Frozen):
    """News that comes after a call, such as a business's message."""

    id: str
    business: str
    text: str
    at: AwareDatetime
    is_heard: bool = False


class Drafted(Frozen):
    id: str
    title: str
    until: AwareDatetime


class AlexaUser(Frozen):
    """Kept only while the owner has the skill's notifications on."""

    user_id: str
    api_endpoint: str


class Activity(Frozen):
    jobs: tuple[Job, ...] = ()
    """The newest first."""
    notices: tuple[Notice, ...] = ()
    drafts: tuple[Drafted, ...] = ()
    """Those that wait for a yes, the newest first."""
    notified: AlexaUser | None = None
    working: dict[Channel, bool] = {}
    """Whether each channel took the last message."""
    wrong_codes: int = 0
    locked_until: AwareDatetime | None = None

    @property
    def watched(self) -> list[str]:
        """The calls that may have news, and the latest."""
        return [job.call_id for at, job in enumerate(self.jobs) if at == 0 or not job.is_heard]

    def with_job(self, job: Job, keeping: Collection[str]) -> "Activity":
        """The oldest jobs are dropped, except those in `keeping`."""
        jobs = (job, *self.without(job.call_id).jobs)
        kept = (each for at, each in enumerate(jobs) if at < _JOBS_KEPT or each.call_id in keeping)
        return self.but(jobs=tuple(kept))

    def with_notice(self, notice: Notice) -> "Activity":
        others = (each for each in self.notices if each.id != notice.id)
        return self.but(notices=(notice, *others)[:_NOTICES_KEPT])

    def without(self, call_id: str) -> "Activity":
        return self.but(jobs=tuple(job for job in self.jobs if job.call_id != call_id))

    def having_heard(self, call_id: str) -> "Activity":
        return self.but(
            jobs=tuple(j.but(is_heard=j.is_heard or j.call_id == call_id) for j in self.jobs)
        )
