# shellcheck shell=bash

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian or Ubuntu packages that are missing, and says which.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install the equivalents of: $*"
    return
  fi
  local package present missing=()
  # What a package provides counts too: some that Debian 12 ships apart are merged elsewhere.
  present=$(dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides} \n' |
    sed -n 's/^installed//p' | tr , ' ')
  for package in "$@"; do
    if [[ $present != *" $package "* ]]; then missing+=("$package"); fi
  done
  ((${#missing[@]})) || return 0

  echo "Installing with apt-get, as root: ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
}

# The tests start an sshd of their own on loopback. Installing one must not open port 22 as well.
install_idle_sshd() {
  local marker=/etc/ssh/sshd_not_to_be_run
  if [[ ! -x /usr/sbin/sshd ]] && command -v apt-get >/dev/null; then
    echo "The tests need sshd. Its service stays off for as long as $marker exists."
    as_root install -D --mode=644 /dev/null "$marker"
  fi
  install_packages openssh-server openssh-client
}
