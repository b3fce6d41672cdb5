# shellcheck shell=bash
# The set-up that ./play, ./check and .ci/run share. They source it from the top of the checkout.

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

on_debian_12() {
  # shellcheck source=/dev/null
  [[ -r /etc/os-release && $(. /etc/os-release && echo "${ID-} ${VERSION_ID-}") == "debian 12" ]]
}

# listed_packages GROUP...: the packages of these groups, one a line.
listed_packages() {
  awk -v groups=" $* " 'NF && index(groups, " " $1 " ") { for (i = 2; i <= NF; ++i) if (!seen[$i]++) print $i }' \
    packaging/debian-packages.txt
}

missing_packages() {
  comm -23 <(listed_packages "$@" | sort) \
    <(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p' | sort -u)
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_install() {
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "$@" >&2
}

# install_packages GROUP...
install_packages() {
  local missing
  if ! on_debian_12; then
    say "This is not Debian 12, so nothing is installed for you. Ludostep needs what Debian calls:"
    listed_packages "$@" | xargs | fold --spaces --width 100 | sed 's/^/  /' >&2
    command -v cmake >/dev/null || fail "Install your distribution's packages for these, then run $0 again."
    return
  fi
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  say "Installing: ${missing[*]}"
  ((EUID == 0)) || command -v sudo >/dev/null ||
    fail "There is no sudo here. As root, run: apt-get update && apt-get install ${missing[*]}"
  as_root apt-get update >&2 || say "Some package lists could not be fetched: trying with those at hand."
  apt_install "${missing[@]}" ||
    fail "The packages could not be installed. Mend what apt-get reports above, then run $0 again."
}

# build_release TARGET
build_release() {
  local strict=OFF # Another distribution's compiler may warn of things that ours does not.
  if on_debian_12; then strict=ON; fi
  cmake --preset release --log-level=WARNING -DCMAKE_COMPILE_WARNING_AS_ERROR=$strict >/dev/null ||
    fail "CMake could not prepare the build: see its message above."
  say "Building in build/release. The first build takes several minutes."
  cmake --build --preset release --parallel "$(nproc)" --target "$1" >&2
}
