#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image. The system's Python is left as it is.
set -euo pipefail

source="$(cd "$(dirname "$0")" && pwd)"
[ -f "$source/requirements.txt" ] || source="${AUTOGRADER_ROOT:-/autograder}/source"
cd "$source"

missing=()
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
if [ "$(uname)" = Linux ]; then
  python3 -c 'import ctypes; ctypes.CDLL("libseccomp.so.2")' 2>/dev/null || missing+=(libseccomp2)
fi
if [ ${#missing[@]} -gt 0 ]; then
  if [ "$(id -u)" != 0 ]; then
    echo "First run: sudo apt-get install ${missing[*]}" >&2
    exit 1
  fi
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
fi

rm -rf venv
python3 -m venv venv
venv/bin/python -m pip install --no-cache-dir --disable-pip-version-check \
  --requirement requirements.txt --constraint constraints.txt
venv/bin/python -m compileall -q fourways pathcheck
touch venv/ready
