from celery import shared_task

from rooms import hosting, rounds


@shared_task
def sweep() -> None:
    rounds.sweep()
    hosting.close_idle_rooms()
