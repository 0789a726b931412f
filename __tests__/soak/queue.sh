# The queues' commands. Each takes a queue's name.

# call METHOD PATH QUEUE. `request` prints no headers, so the body of a 429 repeats its Retry-After.
call() {
  local wait code=0
  wait=$(request "$1" "$PLATFORM/$2?queue=$3&key=${HOLDFAST_KEY-}&run=$GITHUB_RUN_ID") || code=$?
  [[ $wait ]] || return "$code"
  holdfast later "$wait"
  return 75
}

send() { call GET log-in "$1" && call POST post "$1"; }
verify() { call GET look "$1"; }

# The first request is the soak's own, by which it notes what this drain can know.
drain() {
  call GET begin "$1" < /dev/null
  holdfast queue drain "$1"
}
