# From the repository's root: docker build -f deploy/Dockerfile -t haywright .
# PyTorch's wheels carry their CUDA libraries, so the host needs only the NVIDIA driver: 580 or newer (CUDA 13).
FROM python:3.11-slim

# The compiler is for torch.compile, and wget for KubeRay's health probes.
RUN apt-get update && apt-get install -y --no-install-recommends g++ wget && rm -rf /var/lib/apt/lists/*
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source "ray[default]" && rm -rf /source

# The server of the `cluster` preset. It pins its own torch and Ray, so it gets an environment of its own.
RUN python -m venv /opt/vllm && /opt/vllm/bin/pip install --no-cache-dir vllm && ln -s /opt/vllm/bin/vllm /usr/local/bin/

RUN useradd --create-home haywright
USER haywright
WORKDIR /home/haywright
ENV RAY_USAGE_STATS_ENABLED=0
# GKE mounts the driver here. Other runtimes mount what the last variable names.
ENV LD_LIBRARY_PATH=/usr/local/nvidia/lib64 PATH=$PATH:/usr/local/nvidia/bin
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility
CMD ["haywright", "--help"]
