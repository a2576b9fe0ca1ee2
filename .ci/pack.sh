#!/usr/bin/env bash
# Packs every published crate into target/package, and checks what each holds. Uploads nothing.
# Arguments go to `cargo package`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

readonly MOST_BYTES=500000
readonly PACKED=${CARGO_TARGET_DIR:-target}/package

mapfile -t crates < <(grep -L '^publish = false' crates/*/Cargo.toml | cut -d/ -f2)
rm -rf "$PACKED"
cargo package --quiet --locked --allow-dirty "${crates[@]/#/--package=}" "$@"
for package in "$PACKED"/*.crate; do
    name=$(basename "$package" .crate)
    tar -tf "$package" "$name"/{README.md,LICENSE-APACHE,LICENSE-MIT} >/dev/null
    bytes=$(wc -c <"$package")
    echo "$name: $((bytes / 1000)) kB"
    ((bytes <= MOST_BYTES))
done
