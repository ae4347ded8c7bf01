"""Django's sessions in the database, read more quickly, since every move reads one."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

import plainsql


# The class's name salts each session's signature, so it must stay the same as Django's.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key
        # A cookie can hold anything, and PostgreSQL refuses to look for a null.
        stored = plainsql.one(Session, pk=key) if key and key.isalnum() else None
        if stored and stored.expire_date > timezone.now():
            return self.decode(stored.session_data)
        self._session_key = None
        return {}
