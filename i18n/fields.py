"""Model fields that store a `Message` as its key and values, and give it back ready to be worded.

Plain text, such as the English that earlier releases stored, is kept as it is.
"""

import json
from typing import Any

from django.db import models

from i18n.messages import Message, dump_message, load_message

_STORED_MESSAGE = '{"key": '


class MessageField(models.TextField):
    def from_db_value(self, value: str | None, *_: object) -> Any:
        return self.to_python(value)

    def to_python(self, value: Any) -> Any:
        is_stored = isinstance(value, str) and value.startswith(_STORED_MESSAGE)
        return load_message(json.loads(value)) if is_stored else super().to_python(value)

    def get_prep_value(self, value: Any) -> Any:
        return json.dumps(dump_message(value)) if isinstance(value, Message) else value

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))


class MessageListField(models.JSONField):
    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        return load_message(super().from_db_value(value, expression, connection))

    def get_prep_value(self, value: Any) -> Any:
        return dump_message(load_message(value)) if isinstance(value, list) else value

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))
