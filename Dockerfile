# docs/containers.md says how to build and run this.
# PyPI's torch brings its own CUDA libraries, so a slim base serves; a CUDA one would double them.
ARG BASE=python:3.11-slim-bookworm

# Empty, unless `--build-context wheels=DIR` replaces it with a folder that pip is to look in.
FROM ${BASE} AS empty
RUN mkdir /empty
FROM scratch AS wheels
COPY --from=empty /empty /

FROM ${BASE} AS package
RUN python3 -m venv /opt/build
WORKDIR /src
COPY . .
# The list of dependencies is written apart, so that a change to the code leaves their layer cached.
RUN --mount=type=secret,id=ca \
    if [ -s /run/secrets/ca ]; then export PIP_CERT=/run/secrets/ca; fi \
    && /opt/build/bin/pip wheel --quiet --no-cache-dir --no-deps --wheel-dir /dist . \
    && python3 -c 'import tomllib; \
print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' \
        > requirements.txt

FROM ${BASE}
# Noto covers the scripts and emoji that DejaVu lacks: PDF/A needs a glyph for every character.
# Any uid may write to the three folders, and so to a new volume that is mounted on one.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 \
        fonts-dejavu-core fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --no-create-home --home-dir /tmp auditor \
    && install -d -m 1777 /work /models /keys \
    && python3 -m venv /opt/venv

# `cuda` or `cpu`. PyPI has no CPU build, so `cpu` needs TORCH_INDEX or the `wheels` context.
ARG VARIANT=cuda
# Triton compiles a small launcher for our attention kernel.
RUN if [ "$VARIANT" = cuda ]; then \
        apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev \
        && rm -rf /var/lib/apt/lists/*; \
    fi
ARG TORCH_INDEX=
COPY --from=package /src/requirements.txt /src/constraints.txt /opt/venv/
# Both builds of torch satisfy the same pin, so the last step checks which one came.
RUN --mount=type=secret,id=ca --mount=type=bind,from=wheels,target=/mnt \
    if [ -s /run/secrets/ca ]; then export PIP_CERT=/run/secrets/ca; fi \
    && export PIP_NO_CACHE_DIR=1 PIP_FIND_LINKS=/mnt PIP_CONSTRAINT=/opt/venv/constraints.txt \
    && if [ "$VARIANT" = cpu ]; then \
        /opt/venv/bin/pip install --no-deps \
            $([ -n "$TORCH_INDEX" ] && echo --index-url "$TORCH_INDEX" || echo --no-index) torch; \
    fi \
    && /opt/venv/bin/pip install --requirement /opt/venv/requirements.txt \
    && /opt/venv/bin/python -c 'import sys, torch; \
came = "cuda" if torch.version.cuda else "cpu"; \
assert came == sys.argv[1], f"VARIANT is {sys.argv[1]}, but torch is a {came} build"' "$VARIANT"

# Copied, not mounted: buildah's cache takes no notice of a mount, and would keep the old code.
COPY --from=package /dist /opt/dist
RUN /opt/venv/bin/pip install --quiet --no-cache-dir --no-index /opt/dist/*.whl \
    && cp /opt/venv/lib/python3*/site-packages/moralaudit/specs/quickstart.yaml /work/spec.yaml

# USER and HOME serve a uid that /etc/passwd lacks. Every cache but the models' goes to /tmp.
# Without TORCH_DISABLE_NATIVE_JIT, torch would compile GPU kernels of its own at each start.
ENV PATH=/opt/venv/bin:$PATH \
    USER=auditor \
    HOME=/tmp \
    MPLCONFIGDIR=/tmp/matplotlib \
    HF_HOME=/models \
    XDG_CONFIG_HOME=/keys \
    MORALAUDIT_CONTAINER=$VARIANT \
    TORCH_DISABLE_NATIVE_JIT=1 \
    NVIDIA_VISIBLE_DEVICES=all \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
ARG VERSION=unknown
ARG REVISION=unknown
LABEL org.opencontainers.image.title="moralaudit" \
    org.opencontainers.image.description="Signed audits of whether a language model's moral judgments change with wording and prompting" \
    org.opencontainers.image.licenses="Apache-2.0" \
    org.opencontainers.image.version="$VERSION" \
    org.opencontainers.image.revision="$REVISION"
# A number, since Kubernetes cannot tell that a name is not root.
USER 1000:1000
WORKDIR /work
ENTRYPOINT ["moralaudit"]
CMD ["--help"]
