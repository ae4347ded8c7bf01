from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import pre_delete


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts import language, pupils

        user_logged_in.connect(language.note_on_sign_in)
        pre_delete.connect(pupils.close_with_class, self.get_model("PlayerGroup"))
