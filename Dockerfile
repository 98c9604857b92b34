# PyPI's torch brings its own CUDA libraries, so a slim base serves; a CUDA one would double them.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
WORKDIR /src
RUN python3 -m venv /opt/venv
COPY pyproject.toml constraints.txt README.md ./
RUN /opt/venv/bin/pip install --no-cache-dir --constraint constraints.txt torch
COPY moralaudit moralaudit
COPY specs specs
COPY templates templates
RUN /opt/venv/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM ${BASE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 auditor \
    && install -d -o auditor /work /home/auditor/.cache /home/auditor/.config
COPY --from=build /opt/venv /opt/venv
COPY --chown=auditor specs/quickstart.yaml /work/spec.yaml
ENV PATH=/opt/venv/bin:$PATH \
    NVIDIA_VISIBLE_DEVICES=all \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
USER auditor
WORKDIR /work
ENTRYPOINT ["moralaudit"]
CMD ["--help"]
