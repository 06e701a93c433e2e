# shellcheck shell=bash
#include "tests/support/waiting.h"

fail() {
  echo "$*" >&2
  exit 1
}

# expect STATUS PATTERN COMMAND...
expect() {
  local output status=0
  output=$("${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $output =~ $2 ]] ||
    fail "${*:3}: expected status $1 and \"$2\", but got $status and:"$'\n'"$output"
}

# eventually COMMAND...: waits up to two minutes for it to succeed.
eventually() {
  local deadline=$((SECONDS + 120))
  until "$@" &>/dev/null; do
    ((SECONDS < deadline)) || fail "This never came true: $*"
    sleep 0.3
  done
}
