#!/bin/sh
# Puts Lamplight in this user's applications menu. Run it again if the folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/256x256/apps"
cp "$here/lamplight.png" "$data/icons/hicolor/256x256/apps/"
{
  grep -v '^Exec=' "$here/Lamplight.desktop"
  printf 'Path=%s\nExec=sh -c "exec ./Lamplight"\n' "$here"
} >"$data/applications/Lamplight.desktop"
echo "Lamplight is now in the applications menu."
