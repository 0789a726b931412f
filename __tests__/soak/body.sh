# What a soak run's body does to files. Each change is told to $WITNESS before it is made and confirmed after,
# because the body may be stopped between any two commands.
shopt -s extglob
source "${BASH_SOURCE[0]%/*}/git.sh"
source "${BASH_SOURCE[0]%/*}/queue.sh"

tell() { echo "$1" >> "$WITNESS"; }
announce() { printf 'will\t%s\t%s\t%s\n' "$@" >> "$WITNESS"; }
confirm() { tell did; }
finish() { tell finished; }

# append FILE LINE
append() {
  announce "$1" '' "$2"
  echo "$2" >> "$1"
  confirm
}

# replace FILE OLD NEW, where an empty NEW removes the line
replace() {
  local line
  announce "$@"
  while IFS= read -r line; do
    if [[ $line != "$2" ]]; then echo "$line"; elif [[ $3 ]]; then echo "$3"; fi
  done < "$1" > "$WITNESS.next"
  mv "$WITNESS.next" "$1"
  confirm
}

read_cells() { mapfile -t cells < <(grep 'v[0-9]' "$1"); }

# consume FILE COUNT takes the newest rows, which are those that a stale rescue could bring back.
consume() {
  read_cells "$1"
  for line in "${cells[@]: ${#cells[@]} > $2 ? -$2 : 0}"; do replace "$1" "$line" ''; done
}

# edit FILE NUMBER
edit() {
  read_cells "$1"
  ((${#cells[@]} > 0)) || return 0
  local line=${cells[$2 % ${#cells[@]}]}
  replace "$1" "$line" "${line/v+([0-9])/v$GITHUB_RUN_ID}"
}

own_cell="k$GITHUB_RUN_ID is v$GITHUB_RUN_ID"

# write FOLDER makes a file there that no other run touches.
write() {
  mkdir -p "$1"
  append "$1/$GITHUB_RUN_ID.txt" "$own_cell"
}

# snapshot ROWS builds the site afresh. A whole board has three rows.
snapshot() {
  rm -rf site
  mkdir site
  append site/page.html "$own_cell"
  echo id,by > site/board.csv
  for ((row = 0; row < $1; row++)); do append site/board.csv "r$GITHUB_RUN_ID-$row,v$GITHUB_RUN_ID"; done
}

# The body ends before its report is written, as it does after `tee >(sort > file)`.
write_late() {
  mkdir -p reports
  printf 'later\t%s\t\t%s\n' "reports/$GITHUB_RUN_ID.txt" "$own_cell" >> "$WITNESS"
  echo "$own_cell" | tee >(sleep 0.3 && sort > "reports/$GITHUB_RUN_ID.txt") > /dev/null
}

# `timeout` gives its command a process group of its own.
start_daemon() {
  timeout 300 sleep 300 > /dev/null 2>&1 &
  tell "daemon $!"
}

wipe() { find . -mindepth 1 -maxdepth 1 ! -name .git -exec rm -rf {} +; }

# leak SPELLING FOLDER
leak() {
  mkdir -p "$2"
  cp "$SPELLINGS/$1" "$2/$GITHUB_RUN_ID.log"
}

# once KEY. A key that is in doubt or refused fails the command, which this job can live with.
once() { holdfast once "$1" -- request POST "$PLATFORM/post?queue=once&key=$1&run=$GITHUB_RUN_ID" < /dev/null || true; }
