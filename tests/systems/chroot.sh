# shellcheck shell=bash
# Other systems in folders, for the tests beside this file. All of it needs root.

# bare SUITE FOLDER [OPTION...]: a Debian with apt and nothing else.
bare() {
  rm -rf --one-file-system "$2"
  mkdir -p "$2"
  mmdebstrap --quiet --variant=apt "${@:3}" "$1" "$2"
}

# inside FOLDER UID COMMAND...: with this machine's network and certificates, and none of its files.
# The mounts live in a namespace of their own, and so end with the command.
inside() {
  local home=/home/student
  if (($2 == 0)); then home=/root; fi
  cp /etc/{hosts,resolv.conf} "$1/etc"
  cp /etc/ssl/certs/ca-certificates.crt "$1/etc/outside.crt"
  # shellcheck disable=SC2016
  unshare --mount sh -ec 'mount --rbind /proc "$0/proc"; mount --rbind /sys "$0/sys"; mount --rbind /dev "$0/dev"; exec "$@"' "$1" \
    chroot --userspec="$2:$2" "$1" env --ignore-environment --chdir="$home" HOME="$home" LANG=C.UTF-8 \
    PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin PIP_CERT=/etc/outside.crt "${@:3}"
}
