# What the scripts in this folder share: a scratch folder, counted checks, and the demo's main job.
# shellcheck shell=bash
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
exec </dev/null
unset "${!HERALD_@}"
passed=0
failed=0

# Runs a function in a folder of its own, where any command that fails ends it.
check() {
    local began=$SECONDS status
    mkdir "$scratch/$1"
    (
        set -euxo pipefail
        cd "$scratch/$1"
        "$1"
    ) >"$scratch/$1.log" 2>&1
    status=$?
    if [ $status -eq 0 ]; then
        passed=$((passed + 1))
        echo "ok      ${1//_/ } ($((SECONDS - began)) s)"
    else
        failed=$((failed + 1))
        echo "FAILED  ${1//_/ }"
        tail -n 40 "$scratch/$1.log"
    fi
}

conclude() {
    echo "$1: $passed passed, $failed failed"
    [ $failed -eq 0 ]
}

# serve COMMAND... starts a server on a free port, which ends with the check, and sets $url.
serve() {
    : >printed
    "$@" --listen 127.0.0.1:0 >printed 2>errors &
    server=$!
    trap 'kill $server && wait $server; cat errors' EXIT
    set +x
    until url=$(sed -n 's/^Herald is listening on //p' printed) && [ -n "$url" ]; do
        kill -0 $server
        sleep 0.2
    done
    set -x
}

# The commands that the demo printed, changed only so that a refusal fails them.
printed_commands() {
    echo 'curl() { command curl --fail-with-body "$@"; }'
    grep -E "^(curl |'.*' verify )" printed
}

require_rolled_and_sound() {
    grep -Eq '"status": ?"rolled"' "$1"
    grep -q 'is sound' "$1"
}

# Files an attack, rolls it, downloads the log and verifies it.
paste_printed_commands() {
    printed_commands | bash -e >pasted
    require_rolled_and_sound pasted
}
