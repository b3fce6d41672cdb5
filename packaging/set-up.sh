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

# name_packages GROUP...: the command that installs them on this system, as far as we know its names.
name_packages() {
  local installer packages
  if [[ $(uname) == Darwin ]]; then
    installer="brew install"
  elif command -v dnf >/dev/null; then
    installer="dnf install"
  elif command -v pacman >/dev/null; then
    installer="pacman -S --needed"
  fi
  if [[ -n ${installer-} ]]; then
    packages=$(sed -n "s/^$installer: //p" packaging/other-packages.txt)
  else
    installer="apt-get install" packages=$(listed_packages "$@")
    command -v apt-get >/dev/null || say "These are Debian's names: look for your distribution's."
  fi
  [[ $installer == brew* ]] || installer="sudo $installer"
  xargs <<<"$installer $packages" | fold -s -w 100 | sed 's/^/  /; $!s/$/\\/' >&2
  [[ $installer != *pacman* ]] || say "It also needs libcsv, from the AUR."
}

# install_packages GROUP...
install_packages() {
  local missing
  if ! on_debian_12; then
    say "This is not Debian 12, so nothing is installed for you. Ludostep needs these packages:"
    name_packages "$@"
    [[ $(uname) != Darwin ]] ||
      fail "They are not enough on a Mac yet: platform/ has the system calls of Linux and Windows only. See docs/installing.md."
    command -v cmake >/dev/null || fail "Install them, then run $0 again."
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
    fail "CMake could not prepare the build: see its message above, and check that every package is installed."
  say "Building in build/release. The first build takes several minutes."
  cmake --build --preset release --parallel "$(nproc)" --target "$1" >&2
}
