#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail

source=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
top=${source%/autograder/source}
if [[ $top == "$source" ]]; then
  echo "This script changes the system that it runs on. It is for Gradescope's /autograder/source alone." >&2
  exit 1
fi

# Students' programs may read the runtime, but nothing in /autograder. Gradescope's own python3 stays as it is.
runtime=$top/opt/ludostep
rm -rf "$runtime"
(umask 022 && mkdir -p "$top/opt")
cp -R "$source/runtime" "$runtime"
for name in ludostep python3; do
  printf '#!/bin/sh\nexec "%s" --library-path "%s" --argv0 "%s" "%s" "$@"\n' \
    "$runtime/lib/loader" "$runtime/lib" "$runtime/bin/$name" "$runtime/libexec/$name" |
    install -D /dev/stdin "$runtime/bin/$name"
done
ln -s python3 "$runtime/bin/python"
chmod +x "$runtime/lib/loader" "$runtime"/libexec/*
"$runtime/bin/python3" -m compileall -qq "$runtime/lib" || true
chmod -R a+rX,go-w "$runtime"

# A zip need not keep the modes of the opponents' programs.
chmod -R u+x "$source/assignment"

packages=()
java_version=$(java -version 2>&1 | sed -n 's/.* version "\([0-9]*\).*/\1/p') || true
((${java_version:-0} >= 17)) || packages+=(openjdk-17-jre-headless)
[[ -e /usr/share/java/jackson-databind.jar ]] || packages+=(libjackson2-databind-java)
if ((${#packages[@]} > 0)); then
  mkdir -p /usr/share/man/man1 # Java's package fails without it.
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
fi

# Ludostep sweeps these folders after each match. Anywhere else, a program could leave a note for the next one.
find "$top/" -xdev \( -type d -o -type f \) -perm -o+w \
  ! -path "$top/tmp" ! -path "$top/var/tmp" ! -path "$top/run/lock" ! -path "$top/dev/*" -exec chmod o-w {} +

"$runtime/bin/ludostep" --version
"$runtime/bin/python3" --version
