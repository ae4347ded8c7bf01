"""One press reaches two web servers, several times at once."""

import re
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.system.harness import Site
from tests.system.harness.browsing import PASSWORD


def press_everywhere(visitor, sites, address, **fields):
    """The visitor keeps only the last answer's cookies, as a browser would."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', visitor.get(address).text)[1]
    cookies = visitor.session.cookies.get_dict()

    def send(site):
        with requests.Session() as session:
            session.trust_env = False
            data = {"csrfmiddlewaretoken": token, **fields}
            options = {"cookies": cookies, "allow_redirects": False, "timeout": 60}
            return session.post(site.url + address, data, **options)

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(send, sites * 2))
    visitor.session.cookies.update(answers[-1].cookies)
    assert len({(each.status_code, each.headers.get("Location")) for each in answers}) == 1
    return answers


def test_requests_in_flight_together_act_once():
    with (
        Site(WEB_PROCESSES="1") as one,
        Site(WEB_PROCESSES="1", MAZESITE_DATA=str(one.data)) as two,
    ):
        one.run("migrate")
        for site in (sites := [one, two]):
            site.web()
        ada = one.guest()

        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        press_everywhere(ada, sites, "/accounts/signup/", username="ada", **passwords)
        passwords = dict.fromkeys(passwords, "over the far hedge")
        press_everywhere(
            ada, sites, "/accounts/password/change/", oldpassword=PASSWORD, **passwords
        )
        press_everywhere(ada, sites, "/print/", kind="maze", count="1")
        pages = press_everywhere(ada, sites, "/accounts/tokens/", name="script")

        assert ada.get("print-orders/").json()["count"] == 1
        assert ada.get("tokens/").json()["count"] == 1
        [secret] = {re.search(r"mazesite_\w+", page.text)[0] for page in pages}
        for file in filter(lambda path: path.is_file(), one.data.rglob("*")):
            assert secret.encode() not in file.read_bytes()
