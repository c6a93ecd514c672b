# shellcheck shell=bash
# What the scripts that check an installation share. Sourcing it makes the folder $scratch. On exit
# that is removed, and whatever the script left running in the background is stopped.

scratch=$(mktemp -d)
trap 'finish $?' EXIT

finish() {
  local job
  for job in $(jobs -p); do kill "$job" 2>/dev/null || true; done
  wait
  (($1 == 0)) || tail -v -n 20 "$scratch"/*.log >&2 || true
  rm -rf "$scratch"
}

step() { echo "== [${SECONDS}s] $*"; }

fail() {
  echo "failed: $*" >&2
  exit 1
}

# need PROGRAM[:PACKAGE]...: installs those that are missing.
need() {
  local wanted missing=()
  for wanted; do
    command -v "${wanted%:*}" >/dev/null || missing+=("${wanted#*:}")
  done
  "$(dirname "${BASH_SOURCE[0]}")/../install-packages" "${missing[@]}"
}

# expect WHAT WANTED GOT
expect() { [[ $3 == "$2" ]] || fail "$1 is '$3', not '$2'"; }

# eventually COMMAND...: repeats it until it succeeds, for up to a minute.
eventually() {
  local deadline=$((SECONDS + 60))
  until "$@" &>/dev/null; do
    ((SECONDS < deadline)) || fail "a minute wasn't enough for: $*"
    sleep 0.1
  done
}

# A port that nothing listens on, below those that the kernel hands out.
free_port() {
  local port
  while port=$((20000 + RANDOM % 12000)) && (: <>"/dev/tcp/127.0.0.1/$port") 2>/dev/null; do :; done
  echo "$port"
}

fetch() { curl --silent --show-error --fail --max-time 20 --noproxy '*' "$@"; }

status_of() { fetch --no-fail --path-as-is --output /dev/null --write-out '%{http_code}' "$@"; }

# serves_page URL/: the page is there, and so is the script that it names.
serves_page() {
  local script
  script=$(fetch "$1" | grep -o 'assets/[^"]*\.js' | sed -n 1p) || fail "$1 has no page"
  expect "the status of $1$script" 200 "$(status_of "$1$script")"
}

# race COMMAND...: two copies of a racer meet in the queue, and are told that one has finished.
race() {
  timeout 120 "$@" &>"$scratch/racer-1.log" &
  timeout 120 "$@" &>"$scratch/racer-2.log" || fail "a racer exited with $?"
  wait $! || fail "a racer exited with $?"
  grep -qE '[1-9][0-9]* points' "$scratch/racer-2.log" || fail "nobody finished the race"
}
