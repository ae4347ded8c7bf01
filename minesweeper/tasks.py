from celery import shared_task

from minesweeper import jobs


@shared_task
def advance(key: str, samples_done: int) -> None:
    """For the messages that release 1.0 left in a queue."""
    jobs.advance(key, samples_done)


@shared_task
def resume() -> None:
    jobs.take_turn()


@shared_task
def forget_old() -> None:
    jobs.forget_old()
