"""Running surveys: short ones in the request, long ones on a worker, a slice at a time.

The job with least work left goes first, and the lab never keeps more than one worker from printing.
"""

import logging
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import parse_qsl, urlencode

from django.db.models import F
from django.utils import timezone

from background import leases, turns
from background.queueing import enqueue
from i18n.messages import phrase
from minesweeper.engine.survey_options import read_survey, survey_fields
from minesweeper.engine.surveys import Chart, Survey
from minesweeper.models import SurveyJob
from puzzles.engine.errors import LimitError

logger = logging.getLogger(__name__)

#: In the units of `Survey.work`: about a tenth of a second, and about half a second.
REQUEST_WORK, SLICE_WORK = 3_000_000, 15_000_000
MAX_WAITING = 100
MOST_ATTEMPTS = 5
KEPT_FOR = timedelta(days=7)
_TASK = "minesweeper.tasks.resume"


@dataclass(frozen=True)
class Findings:
    """A survey's table, from the samples done so far."""

    survey: Survey
    samples_done: int
    points: list[tuple[int, int]]

    @property
    def is_complete(self) -> bool:
        return self.samples_done == self.survey.samples

    @property
    def peak(self) -> tuple[int, int]:
        return max(self.points, key=lambda point: point[1])

    @property
    def mean(self) -> float:
        """Of a histogram."""
        return sum(bbbv * boards for bbbv, boards in self.points) / self.samples_done


def start(survey: Survey) -> None:
    if survey.work <= REQUEST_WORK:
        return
    if SurveyJob.objects.filter(work_left__gt=0).count() >= MAX_WAITING:
        raise LimitError(
            phrase("The lab is busy. Try again in a few minutes, or use fewer boards.")
        )
    fresh = {"work_left": survey.work, "tally": survey.empty_tally()}
    SurveyJob.objects.get_or_create(key=_key(survey), defaults=fresh)
    wake()


def findings_of(survey: Survey) -> Findings | None:
    """None for a long survey that has not been started. Writes nothing."""
    if survey.work <= REQUEST_WORK:
        return Findings(survey, survey.samples, survey.points(survey.tally()))
    job = SurveyJob.objects.filter(key=_key(survey)).first()
    return None if job is None else Findings(survey, job.samples_done, survey.points(job.tally))


def wake() -> None:
    enqueue(_TASK)


def take_turn() -> None:
    turns.take_turn(SurveyJob.objects.order_by("work_left", "key"), _carry_out, _TASK)


def _carry_out(job: SurveyJob) -> None:
    if job.attempts > MOST_ATTEMPTS:
        # It would hold up every other job. Its page offers to start it again.
        logger.error("Gave up on the survey %s, on which workers kept stopping.", job.key)
        job.delete()
        return
    advance(job.key, job.samples_done)
    leases.release(job, attempts=0)


def advance(key: str, samples_done: int) -> None:
    """Do the next slice of a job, unless another worker has."""
    as_named = SurveyJob.objects.filter(key=key, samples_done=samples_done, work_left__gt=0)
    if (job := as_named.first()) is None:
        return
    survey = _survey(key)
    end = min(survey.samples, samples_done + max(1, SLICE_WORK // survey.work_per_sample))
    tally = survey.add_samples(job.tally, range(samples_done, end))
    work_left = (survey.samples - end) * survey.work_per_sample
    free_at = F("free_at") if work_left else None
    as_named.update(samples_done=end, work_left=work_left, tally=tally, free_at=free_at)


def forget_old() -> None:
    """A survey's address holds its seed, so one that is forgotten can be run again."""
    SurveyJob.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()


def _key(survey: Survey) -> str:
    return urlencode({"chart": survey.chart.value, **survey_fields(survey)})


def _survey(key: str) -> Survey:
    fields = dict(parse_qsl(key))
    return read_survey(Chart(fields["chart"]), fields)
