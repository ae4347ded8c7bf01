from pathlib import Path

import allauth
import django
import polib
import pytest
import rest_framework
from django.utils import translation

from i18n import frameworks


def messages_of(library):
    sources = Path(library.__file__).parent.glob("**/locale/de/LC_MESSAGES/django.mo")
    return {(e.msgctxt or "", e.msgid) for path in sources for e in polib.mofile(str(path))}


@pytest.mark.parametrize(
    ("library", "messages"),
    [
        (django, frameworks.DJANGO),
        (allauth, frameworks.ALLAUTH),
        (rest_framework, frameworks.REST_FRAMEWORK),
    ],
    ids=["django", "allauth", "rest_framework"],
)
def test_each_listed_message_is_still_the_librarys(library, messages):
    listed = {(each.wording.context, each.wording.singular) for each in messages}
    unknown = {text for _, text in listed - messages_of(library)}
    # A library's catalogue can lag behind its source.
    for path in Path(library.__file__).parent.glob("*.py") if unknown else ():
        source = path.read_text()
        unknown = {text for text in unknown if text not in source}
    assert unknown == set()


def test_each_listed_plural_is_still_djangos():
    for message in frameworks.DJANGO_PLURALS:
        with translation.override("en"):
            english = str(message)
        with translation.override("de"):  # The site has no German, so only Django can know it.
            assert str(message) != english


def test_password_rules_speak_filipino(client, db):
    form = {"username": "maya", "password1": "123", "password2": "123"}
    page = client.post("/accounts/signup/", form, HTTP_ACCEPT_LANGUAGE="fil").text
    assert "Masyadong maikli ang password" in page
    assert "Puro numero ang password" in page
