"""PostgreSQL, PgBouncer and Redis servers that last for a `with` block."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Self

import psycopg
import redis

from tests.system.harness.processes import Process
from tests.system.harness.waiting import free_port


def program(name: str) -> str:
    # Debian keeps server programs off an ordinary user's PATH.
    postgresql = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    debian = [*postgresql, "/usr/sbin"]
    if found := shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *debian])):
        return found
    raise FileNotFoundError(f"{name} is not installed; see docs/development.md")


def _as_ordinary_user(folder: Path) -> list[str]:
    """What to put before a command that refuses to run as root."""
    if os.geteuid() != 0:
        return []
    shutil.chown(folder, "nobody")
    return ["setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups"]


class Server(ABC):
    """`stop()` or `kill()` it, and `start()` it again on the same port with the same files."""

    stop_signal = signal.SIGTERM

    def __enter__(self) -> Self:
        name = type(self).__name__.lower()
        self.folder = Path(tempfile.mkdtemp(prefix=f"mazesite-{name}-"))
        self.port = free_port()
        self.process = Process(self.prepare(), self.folder / f"{name}.log", None, self.is_ready)
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self) -> None:
        self.process.start()

    def stop(self) -> None:
        self.process.stop(self.stop_signal)

    def kill(self) -> None:
        self.process.kill()

    @abstractmethod
    def prepare(self) -> list[str]:
        """Set up the folder, and return the server's command."""

    @abstractmethod
    def is_ready(self) -> bool: ...


class Postgres(Server):
    """Keyword arguments are server settings, such as `fsync="off"`."""

    stop_signal = signal.SIGINT  # Its "fast" shutdown, which cuts clients off.

    def __init__(self, **settings: str) -> None:
        self.settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", **settings}

    def prepare(self) -> list[str]:
        as_user = _as_ordinary_user(self.folder)
        data = ["-D", str(self.folder / "data")]
        options = ["-U", "mazesite", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync"]
        initdb = [*as_user, program("initdb"), *data, *options]
        subprocess.run(initdb, check=True, cwd=self.folder, stdout=subprocess.DEVNULL)
        settings = [f"--{name}={value}" for name, value in self.settings.items()]
        return [*as_user, program("postgres"), *data, "-p", str(self.port), *settings]

    def url(self, database: str = "postgres") -> str:
        return f"postgres://mazesite@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        """The URL of a new, empty database."""
        name = f"site_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def is_ready(self) -> bool:
        try:
            psycopg.connect(self.url(), connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


class PgBouncer(Server):
    """A pooler at its least forgiving: nothing on a connection outlasts a transaction."""

    def __init__(self, postgres: Postgres) -> None:
        self.postgres = postgres

    def prepare(self) -> list[str]:
        (self.folder / "users").write_text('"mazesite" ""\n')
        (self.folder / "pgbouncer.ini").write_text(f"""\
[databases]
* = host=127.0.0.1 port={self.postgres.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {self.port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
server_reset_query_always = 1
""")
        return [*_as_ordinary_user(self.folder), program("pgbouncer"), "pgbouncer.ini"]

    def in_front_of(self, url: str) -> str:
        return url.replace(f":{self.postgres.port}/", f":{self.port}/")

    def is_ready(self) -> bool:
        try:
            psycopg.connect(self.in_front_of(self.postgres.url()), connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Server):
    """Keeps nothing across a restart."""

    def prepare(self) -> list[str]:
        where = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [program("redis-server"), *where, "--save", ""]

    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}/0"

    def is_ready(self) -> bool:
        try:
            with redis.Redis.from_url(self.url) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False


class TlsRedis(Redis):
    """Also listens with TLS on `tls_port`, under a `certificate` that it signed for itself."""

    def prepare(self) -> list[str]:
        self.tls_port = free_port()
        self.certificate, key = self_signed(self.folder)
        files = ["--tls-cert-file", str(self.certificate), "--tls-key-file", str(key)]
        tls = ["--tls-port", str(self.tls_port), "--tls-auth-clients", "no", *files]
        return [*super().prepare(), *tls]


def self_signed(folder: Path) -> tuple[Path, Path]:
    """A certificate for 127.0.0.1 and no other name, and its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    request = ["req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
    name = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-out", str(certificate), "-keyout", str(key)]
    subprocess.run([program("openssl"), *request, *name, *files], check=True, capture_output=True)
    return certificate, key
