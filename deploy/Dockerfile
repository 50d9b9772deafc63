# From the repository's root: docker build -f deploy/Dockerfile -t haywright .
# PyTorch's wheels carry their CUDA libraries, so the host needs only the driver.
FROM python:3.11-slim

# The compiler is for torch.compile, and wget for KubeRay's health probes.
RUN apt-get update && apt-get install -y --no-install-recommends g++ wget && rm -rf /var/lib/apt/lists/*
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source "ray[default]" && rm -rf /source

RUN useradd --create-home haywright
USER haywright
WORKDIR /home/haywright
ENV RAY_USAGE_STATS_ENABLED=0
CMD ["haywright", "--help"]
