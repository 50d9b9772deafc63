"""An S3-compatible server on loopback."""

import contextlib
import logging
import os
from unittest import mock


@contextlib.contextmanager
def s3_server():
    """Yields the address of an empty bucket, with the environment pointing at its server."""
    from moto.server import ThreadedMotoServer
    from pyarrow import fs

    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    environment = {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{server.get_host_and_port()[1]}",
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test-secret-key",
        "AWS_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",  # or the AWS client asks a cloud metadata address for its settings
    }
    try:
        with mock.patch.dict(os.environ, environment):
            options = {"endpoint_override": environment["AWS_ENDPOINT_URL"], "allow_bucket_creation": True}
            fs.S3FileSystem(region="us-east-1", **options).create_dir("runs")
            yield "s3://runs"
    finally:
        server.stop()
