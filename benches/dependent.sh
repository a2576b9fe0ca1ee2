#!/bin/sh
# What a crate that depends on `lifelike` meets first: the CPU time of a cold debug build and of a
# cold release build, and the speed of each. Takes another checkout's folder, to compare with it.
set -eu
checkout=$(cd "${1:-$(dirname "$0")/..}" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"
cargo init --quiet --vcs=none --name dependent
cargo add --quiet lifelike --path "$checkout/crates/lifelike"
cp "$here/src/bin/dependent.rs" src/main.rs
cargo fetch --quiet
for profile in dev release; do
    /usr/bin/time -f "$profile build: %e s, with %U + %S s of CPU" \
        cargo build --quiet --profile "$profile" --target-dir target
    cargo run --quiet --profile "$profile" --target-dir target
done
