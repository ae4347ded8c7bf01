from celery import shared_task

from minesweeper import jobs


@shared_task
def advance(key: str, samples_done: int) -> None:
    jobs.advance(key, samples_done)


@shared_task
def resume() -> None:
    jobs.wake()


@shared_task
def forget_old() -> None:
    jobs.forget_old()
