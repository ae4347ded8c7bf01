from typing import Any

import requests

PASSWORD = "a long walk in the hedges"
TIMEOUT_SECONDS = 60


class Visitor:
    """Someone's cookies, and their requests over HTTP. Paths without a first / are the API's."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.headers["Connection"] = "close"

    def request(self, method: str, path: str, **options: Any) -> requests.Response:
        if method != "GET":
            if "csrftoken" not in self.session.cookies:
                self.get("/", allow_redirects=True)
            self.session.headers["X-CSRFToken"] = self.session.cookies["csrftoken"] or ""
        url = self.url + (path if path.startswith("/") else f"/api/v1/{path}")
        options = {"timeout": TIMEOUT_SECONDS, "allow_redirects": False, **options}
        return self.session.request(method, url, **options)

    def get(self, path: str, **options: Any) -> requests.Response:
        return self.request("GET", path, **options)

    def post(self, path: str, /, **body: object) -> requests.Response:
        return self.request("POST", path, json=body)

    def sign_up(self, name: str) -> "Visitor":
        return self._send(
            "/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD
        )

    def sign_in(self, name: str) -> "Visitor":
        return self._send("/accounts/login/", login=name, password=PASSWORD)

    def _send(self, path: str, **fields: str) -> "Visitor":
        response = self.request("POST", path, data=fields)
        assert response.status_code == 302, f"{path}: {response.status_code} {response.text}"
        return self
