#!/bin/sh
# Installs Seesay for this user, from the unpacked archive. With --remove, takes it away again.
set -eu

here=$(dirname "$(readlink -f "$0")")
place=$HOME/.local/lib/seesay
links=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/app.seesay.Seesay.desktop
icon=$data/icons/hicolor/scalable/apps/seesay.svg
fedora="espeak-ng portaudio libglvnd-egl libglvnd-glx pipewire-gstreamer gstreamer1-plugins-good
libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"

case "$*" in
"") ;;
--remove)
    rm -rf "$place"
    rm -f "$links/seesay" "$links/seesay-app" "$entry" "$icon"
    echo "Seesay is removed. Your settings, history and models stay."
    exit
    ;;
*)
    echo "Run install.sh alone to install Seesay, or with --remove to remove it." >&2
    exit 2
    ;;
esac

# The earlier copy goes only once the new one is whole.
mkdir -p "${place%/*}" "$links" "${entry%/*}" "${icon%/*}"
rm -rf "$place.new"
cp -a "$here" "$place.new"
rm -rf "$place"
mv "$place.new" "$place"
ln -sf "$place/seesay" "$place/seesay-app" "$links"
cp "$place/seesay.svg" "$icon"
# A desktop entry escapes twice: once within the quotes, and once as a string.
program=$(printf %s "$place/seesay-app" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{ grep -v '^Exec=' "$place/${entry##*/}" && printf 'Exec="%s"\n' "$program"; } >"$entry"
echo "Seesay is installed. Choose it in the applications menu, or run $links/seesay."

if command -v dnf >/dev/null; then
    missing=
    for name in $fedora; do
        rpm --query --quiet --whatprovides "$name" || missing="$missing $name"
    done
    if [ -n "$missing" ]; then
        echo "It needs these packages for sound and the screen. Run: sudo dnf install$missing"
    fi
else
    echo "To hear what your system still lacks, run: $links/seesay doctor"
fi
