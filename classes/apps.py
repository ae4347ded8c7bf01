from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "classes"

    def ready(self) -> None:
        from django.db.models.signals import pre_delete

        from classes import homework
        from classes.models import Assignment, Printout

        pre_delete.connect(homework.forget_name, Assignment)
        pre_delete.connect(homework.delete_order, Printout)
