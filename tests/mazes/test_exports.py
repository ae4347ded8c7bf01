import pytest

from mazes.formats import FORMATS
from puzzles.models import Reveal
from tests.mazes.engine.strategies import KIND

CODE = "b4x4-example"
API = f"/api/v1/puzzles/{CODE}/export/"
PAGE = f"/mazes/{CODE}/export/"

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("solved", [False, True])
def test_the_form_and_the_api_give_the_same_file(client, client_for, name, solved):
    format_, fields = FORMATS[name], {"format": name, "solution": solved}
    by_api = client_for().post(API, fields, headers={"Accept": format_.media_type})
    for response in client.post(PAGE, fields), by_api:
        assert response.content == format_.write(CODE, KIND.generate(CODE), solved)
        assert response["Content-Type"] == format_.media_type
        assert format_.file_name(CODE, solved=solved) in response["Content-Disposition"]


@pytest.mark.parametrize(("solved", "status"), [(False, "ranked"), (True, "assisted")])
def test_only_exporting_the_solution_costs_the_ranking(client_for, ada, finish, solved, status):
    client_for(ada).post(API, {"solution": solved})
    assert finish(client_for(ada), CODE)["status"] == status


def test_a_link_cannot_export(client):
    assert client.get(PAGE, {"solution": "true"}).status_code == 405
    assert not Reveal.objects.exists()


@pytest.mark.parametrize("fields", [{"format": "gif"}, {"format": ["svg"]}, {"solution": "maybe"}])
def test_a_bad_field_is_named_and_reveals_nothing(client_for, fields):
    response = client_for().post(API, {"solution": True, **fields})
    assert (response.status_code, list(response.json()["fields"])) == (400, list(fields))
    assert not Reveal.objects.exists()


def test_the_play_page_offers_every_format(client):
    page = client.get(f"/play/{CODE}/").text
    assert all(f'<option value="{name}">{each.label}<' in page for name, each in FORMATS.items())
