import json
import secrets
import signal

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from tests.system.harness.servers import Server, program
from tests.system.harness.waiting import free_port

BUCKET = "mazesite"
_REGION = "us-east-1"


class S3(Server):
    """SeaweedFS with one bucket. `env` points a site at it."""

    stop_signal = signal.SIGKILL  # It lingers for many seconds otherwise.

    def prepare(self) -> list[str]:
        self.key, self.secret = "mazesite", secrets.token_hex(16)
        self.url = f"http://127.0.0.1:{self.port}"
        keys = [{"accessKey": self.key, "secretKey": self.secret}]
        identity = {"name": "site", "credentials": keys, "actions": ["Admin", "Read", "Write"]}
        (self.folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
        parts = ["master", "volume", "filer"]
        ports = [f"{part}.port{grpc}" for part in parts for grpc in ("", ".grpc")]
        return [
            *[program("weed"), "server", f"-dir={self.folder}", "-ip=127.0.0.1"],
            *["-master.telemetry=false", "-master.volumeSizeLimitMB=16", "-volume.max=20"],
            *["-s3", "-s3.config=s3.json", f"-s3.port={self.port}", "-s3.port.iceberg=0"],
            *[f"-{name}={free_port()}" for name in [*ports, "s3.port.grpc"]],
        ]

    @property
    def env(self) -> dict[str, str]:
        return {
            "S3_BUCKET": BUCKET,
            "S3_ENDPOINT_URL": self.url,
            "AWS_ACCESS_KEY_ID": self.key,
            "AWS_SECRET_ACCESS_KEY": self.secret,
            "AWS_DEFAULT_REGION": _REGION,
        }

    def names(self) -> list[str]:
        listing = self._client().list_objects_v2(Bucket=BUCKET)
        return [item["Key"] for item in listing.get("Contents", [])]

    def is_ready(self) -> bool:
        client = self._client()
        try:
            if not client.list_buckets().get("Buckets"):
                client.create_bucket(Bucket=BUCKET)
            client.put_object(Bucket=BUCKET, Key="ready", Body=b"x" * 4096)
            client.delete_object(Bucket=BUCKET, Key="ready")
        except (BotoCoreError, ClientError):
            return False
        return True

    def _client(self):
        return boto3.client(
            "s3",
            endpoint_url=self.url,
            aws_access_key_id=self.key,
            aws_secret_access_key=self.secret,
            region_name=_REGION,
            config=Config(retries={"total_max_attempts": 1}, proxies={}, defaults_mode="legacy"),
        )
