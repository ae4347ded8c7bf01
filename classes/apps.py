from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "classes"

    def ready(self) -> None:
        from django.db.models.signals import pre_delete

        from accounts.signals import member_left
        from classes import homework
        from classes.models import Assignment, Printout

        pre_delete.connect(homework.forget_name, Assignment)
        pre_delete.connect(homework.delete_order, Printout)
        member_left.connect(homework.withdraw_from_leaver)
