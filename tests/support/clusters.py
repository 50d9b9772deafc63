"""A multi-node Ray cluster on loopback."""

import contextlib
import os
import shutil
import tempfile
from unittest import mock

from haywright.pipeline.runner.ray_cluster import private_ray


@contextlib.contextmanager
def loopback_cluster(*nodes):
    """A head with no CPUs, and one node for each dict of resources."""
    from ray.cluster_utils import Cluster

    folder = tempfile.mkdtemp(prefix="hw", dir="/tmp")
    # Cluster changes the environment, and records its address where any later ray.init() would find it.
    with private_ray(), mock.patch.dict(os.environ, RAY_TMPDIR=folder):
        quick = {"health_check_period_ms": 500, "health_check_failure_threshold": 4}
        head = {"num_cpus": 0, "include_dashboard": False, "resources": {"TPU": 0}, "_system_config": quick}
        cluster = Cluster(initialize_head=True, head_node_args=head)
        try:
            cluster.nodes = [cluster.add_node(resources={"TPU": 0}, **node) for node in nodes]
            yield cluster
        finally:
            cluster.shutdown()
            shutil.rmtree(folder, ignore_errors=True)
