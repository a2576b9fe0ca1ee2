#!/usr/bin/env bash
# Checks that each published library still has the API of the release, which is the last commit that
# changed .ci/release.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source .ci/tools.sh

# It must read the rustdoc JSON of the compiler in use; this one reads that of Rust 1.93 and later.
readonly VERSION=0.51.0
readonly BUILD=${CARGO_TARGET_DIR:-$PWD/target}/semver

skip() {
    echo "the API was NOT compared: $1"
    exit
}

# describe TREE FOLDER: writes the JSON of every crate into FOLDER/doc. The tool would build each
# crate and all its dependencies separately, which takes many times as long.
describe() {
    RUSTC_BOOTSTRAP=1 \
        RUSTDOCFLAGS="-Zunstable-options --output-format=json --document-private-items --document-hidden-items --cap-lints=allow" \
        cargo doc --quiet --locked --no-deps --lib --manifest-path "$1/Cargo.toml" --target-dir "$2" \
        "${libraries[@]/#/--package=}" --features="$features"
}

# The names that a crate's JSON re-exports, which the tool does not follow into other crates.
reexports() {
    python3 -c '
import json, sys
for item in json.load(sys.stdin)["index"].values():
    if "use" in item["inner"] and item["visibility"] == "public":
        print(item["inner"]["use"]["name"])' <"$1" | sort -u
}

[[ -f .ci/release ]] || skip "there has been no release, which .ci/release would name"
[[ $(git rev-parse --is-shallow-repository 2>/dev/null) == false ]] || skip "this checkout lacks the full history"
release=$(git log -1 --format=%H -- .ci/release)
[[ -n $release ]] || skip ".ci/release is in no commit yet"
echo "the release is $(git show "$release:.ci/release"), commit $release"

released=$BUILD/$release
mkdir -p "$released"
git archive "$release" | tar -x -C "$released"
mapfile -t libraries < <(cd "$released" && grep -L -e '^publish = false' -e '^\[\[bin]]' crates/*/Cargo.toml | cut -d/ -f2)
if git diff --quiet "$release" -- Cargo.toml Cargo.lock "${libraries[@]/#/crates/}" ':(glob,exclude)crates/*/tests/**'; then
    echo "the libraries have not changed since"
    exit
fi

PATH=$TOOLS/cargo-semver-checks-$VERSION/bin:$PATH
if [[ $(cargo semver-checks --version 2>/dev/null) != *" $VERSION" ]]; then
    # Optimising it would take far longer than it saves.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
        cargo install --quiet --locked "cargo-semver-checks@$VERSION" \
        --root "$TOOLS/cargo-semver-checks-$VERSION" --target-dir "$BUILD/tool"
fi
need python3

# Asking for each feature of the release fails if one has gone. CaDiCaL is too slow to compile again.
features=$(sed -n '/^\[features]/,/^\[[a-z]/s/^\([a-z_-]*\) = .*/lifelike\/\1/p' "$released/crates/lifelike/Cargo.toml")
cargo tree --locked -p lifelike --features="$features" >/dev/null
features=$(grep -vx lifelike/cadical <<<"$features")
describe "$released" "$released/target"
describe . "$BUILD/current"

status=0
for library in "${libraries[@]}"; do
    echo "$library"
    json=doc/${library//-/_}.json
    cargo semver-checks --release-type minor \
        --baseline-rustdoc "$released/target/$json" --current-rustdoc "$BUILD/current/$json" || status=1
done
gone=$(comm -23 <(reexports "$released/target/doc/lifelike.json") <(reexports "$BUILD/current/doc/lifelike.json"))
if [[ -n $gone ]]; then
    echo "lifelike no longer exports: $gone"
    status=1
fi
exit $status
