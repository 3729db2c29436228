#!/usr/bin/env bash
# Checks the container files without an engine or a cluster.
# Needs hadolint, docker-compose, kubectl and kubernetes-validate on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

hadolint Dockerfile

cp compose.yaml "$scratch"
cp .env.example "$scratch/.env"
docker-compose --project-directory "$scratch" --profile localai config --quiet

kubectl kustomize deploy/kubernetes >"$scratch/all.yaml"
kubernetes-validate --strict "$scratch/all.yaml"
