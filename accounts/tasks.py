from celery import shared_task

from accounts import outbox


@shared_task
def send_mail() -> None:
    outbox.take_turn()
