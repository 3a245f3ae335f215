#!/usr/bin/env bash
# Installs Terraform, the servers and the providers, and runs the proofs where only loopback can be reached.
# Arguments go to `go test`.
set -euo pipefail
cd "$(dirname "$0")"
. ../../../.ci/conda.sh

export PROOF_TOOLS=$tools/proof
mkdir -p "$PROOF_TOOLS"

while read -r program package version; do
  prefix=$(conda "$package" "$version")
  ln -sfn "$prefix/bin/$program" "$PROOF_TOOLS/$program"
done <<EOF
terraform terraform 1.15.5
tofu opentofu 1.11.5
moto_server moto 5.1.22
vault vault 1.21.4
etcd etcd 3.4.16
kube-apiserver kubernetes-server 1.34.3
EOF
while read -r provider version; do
  # Each build depends on a Terraform of its own day, and keeps its binary in another place.
  prefix=$(conda "terraform-provider-$provider" "$version" --no-deps)
  binary=$(find "$prefix" -type f -name "terraform-provider-${provider}_v*" -print -quit)
  ln -sfn "$(dirname "$binary")" "$PROOF_TOOLS/$provider-$version"
done <releases.txt

go mod download
exec unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' - \
  go test -tags prove -count=1 -parallel=3 -timeout=20m "$@"
