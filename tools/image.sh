#!/bin/sh
# Builds the image with Docker, or else with buildah. docs/containers.md lists the variables.
# Arguments go to the builder.
set -eu
cd "$(dirname "$0")/.."

refuse() {
    echo "error: $1" >&2
    exit 2
}

case "${CPU:-0}" in
0) variant=cuda tag=${TAG:-moralaudit} wheels=${WHEELS:-} ;;
# pip's own folder is for the CPU image alone: a CPU torch there would displace the CUDA one.
1) variant=cpu tag=${TAG:-moralaudit:cpu} wheels=${WHEELS:-${PIP_FIND_LINKS:-}} ;;
*) refuse "CPU=$CPU: use CPU=1 for the CPU image, or leave it out." ;;
esac

if [ -d "$wheels" ]; then
    set -- --build-context "wheels=$wheels" "$@"
elif [ -n "${WHEELS:-}" ]; then
    refuse "WHEELS=$WHEELS is not a folder."
elif [ $variant = cpu ] && [ -z "${TORCH_INDEX:-}" ]; then
    refuse "PyPI has no CPU build of torch. Set TORCH_INDEX to the --index-url that PyTorch's \
installation page gives for the CPU, or WHEELS to a folder that holds that wheel."
fi
[ -z "${TORCH_INDEX:-}" ] || set -- --build-arg "TORCH_INDEX=$TORCH_INDEX" "$@"
[ -z "${BASE:-}" ] || set -- --build-arg "BASE=$BASE" "$@"
[ -z "${PIP_CERT:-}" ] || set -- --secret "id=ca,src=$PIP_CERT" "$@"

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' pyproject.toml)
revision=$(git describe --always --dirty --abbrev=40 --exclude '*' 2>/dev/null || echo unknown)
set -- --tag "$tag" --build-arg "VARIANT=$variant" --build-arg "VERSION=$version" \
    --build-arg "REVISION=$revision" "$@" .

# The client may be installed where no engine runs.
if docker info >/dev/null 2>&1; then
    DOCKER_BUILDKIT=1 exec docker build "$@"
elif command -v buildah >/dev/null; then
    exec buildah build "$@"
fi
refuse "no Docker engine answers, and buildah is not installed. Start Docker, or install buildah."
