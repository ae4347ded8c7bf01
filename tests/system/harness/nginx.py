import re
from pathlib import Path

from mazesite.serving.network import is_listening
from tests.system.harness.browsing import Visitor
from tests.system.harness.servers import Server, program, self_signed
from tests.system.harness.waiting import free_port

_DOCS = Path(__file__).resolve().parents[3] / "docs"
_DOCUMENTED_UPSTREAM = "127.0.0.1:8000"
_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    {folders}
    server {{
        listen 127.0.0.1:{tls_port} ssl;
        listen 127.0.0.1:{plain_port};
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


class Nginx(Server):
    """Ends TLS for a site on `site_port`, with the very lines that the hosting docs give."""

    def __init__(self, site_port: int) -> None:
        self.site_port = site_port

    def prepare(self) -> list[str]:
        self.url = f"https://127.0.0.1:{self.port}"
        self.plain_port = free_port()
        self.certificate, _ = self_signed(self.folder)
        (location,) = re.findall(
            r"```nginx\n(.*?)```", (_DOCS / "hosting.md").read_text(), re.DOTALL
        )
        assert _DOCUMENTED_UPSTREAM in location
        buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        configuration = _CONFIGURATION.format(
            folders=" ".join(f"{name}_temp_path {name};" for name in buffers),
            tls_port=self.port,
            plain_port=self.plain_port,
            location=location.replace(_DOCUMENTED_UPSTREAM, f"127.0.0.1:{self.site_port}"),
        )
        (self.folder / "nginx.conf").write_text(configuration)
        return [program("nginx"), "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]

    def is_ready(self) -> bool:
        return is_listening("127.0.0.1", self.port)

    def guest(self) -> Visitor:
        """Someone whose browser trusts only this server's certificate."""
        guest = Visitor(self.url)
        guest.session.verify = str(self.certificate)
        guest.session.headers["Origin"] = self.url
        return guest
