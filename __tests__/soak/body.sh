# What a soak run's body is made of. Each change is told to $WITNESS before it is made and confirmed after,
# because the body may be stopped between any two commands.
shopt -s extglob

announce() { printf 'will\t%s\t%s\t%s\n' "$@" >> "$WITNESS"; }
confirm() { echo did >> "$WITNESS"; }
finish() { echo finished >> "$WITNESS"; }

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
