#!/usr/bin/env bash
# request GET|POST URL: a client for the rig's servers, so that the tests need no curl and start no Node for each row.
# It sends $HOLDFAST_KEY, prints the reply's body, and answers by its exit code as a user's `send` would.
export LC_ALL=C
[[ $2 =~ ^http://(127\.0\.0\.1):([0-9]+)(/.*)$ ]] || exit 2
body=
if [ "$1" = POST ]; then IFS= read -r -d '' body; fi
exec 3<>"/dev/tcp/${BASH_REMATCH[1]}/${BASH_REMATCH[2]}"
printf '%s %s HTTP/1.0\r\nKey: %s\r\nContent-Length: %d\r\n\r\n%s' "$1" "${BASH_REMATCH[3]}" "$HOLDFAST_KEY" "${#body}" "$body" >&3
IFS= read -r -d '' reply <&3
printf %s "${reply#*$'\r\n\r\n'}"
status=${reply:9:3}
[ "$status" = 200 ] && exit
echo "The server answered ${status:-nothing}." >&2
case $status in
  404 | 422) exit 65 ;;
  429) holdfast later 3600 && exit 75 ;;
  503) exit 75 ;;
  *) exit 1 ;;
esac
