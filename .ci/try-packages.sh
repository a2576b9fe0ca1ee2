#!/usr/bin/env bash
# The check before a release: outside the checkout, the library and the command each do their main
# job from the packed crates, and then from this repository's last commit by its git URL.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

readonly ROOT=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR=$scratch/target CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

# try_library ARGUMENT...: a new project runs the README's example after this `cargo add`.
try_library() (
    rm -rf mine
    cargo new --quiet --vcs=none mine
    cd mine
    awk '/^```/ { inside = /rust/; next } inside' "$ROOT/README.md" >src/main.rs
    cargo add --quiet lifelike "$@"
    cargo run --quiet
)

# try_command ARGUMENT...: the command runs after this `cargo install`.
try_command() {
    cargo install --quiet --debug --force --root installed "$@"
    installed/bin/lifelike run acorn -g 1e30 | grep -x 'population *633'
}

.ci/pack.sh
mkdir -p "$scratch/packed/.cargo"
cd "$scratch/packed"
# The unpacked crates stand in for those of the registry.
echo '[patch.crates-io]' >.cargo/config.toml
for package in "$CARGO_TARGET_DIR"/package/*.crate; do
    name=$(basename "$package" .crate)
    mkdir "${name%-*}"
    tar -xf "$package" --strip-components=1 -C "${name%-*}"
    [[ $name == lifelike-cli-* ]] || echo "${name%-*}.path = '$PWD/${name%-*}'" >>.cargo/config.toml
done
try_library --path "$PWD/lifelike"
try_command --path lifelike-cli
for crate in lifelike lifelike-cli; do
    cargo test --quiet --manifest-path "$crate/Cargo.toml"
done

cd "$scratch"
try_library --git "file://$ROOT"
try_command --git "file://$ROOT" lifelike-cli
echo "the library and the command run from their packages and from git"
