#!/bin/sh
# Usage: install.sh install PLACE BUILD | uninstall PLACE   Run through make.
set -eu
action=$1 place=$2 build=${3:-}

# handle MODE SOURCE TARGET
handle() {
    rm -f "$place/$3"
    if [ "$action" = install ]; then
        mkdir -p "$(dirname "$place/$3")"
        install -m "$1" "$2" "$place/$3"
    fi
}

manual=$(mktemp)
trap 'rm -f "$manual"' EXIT
[ "$action" = uninstall ] || sh tools/package/manual.sh "$build/ojpack" >"$manual"

handle 755 "$build/ojpack" bin/ojpack
if [ -e "$build/ojpack-import" ]; then
    handle 755 "$build/ojpack-import" bin/ojpack-import
else
    rm -f "$place/bin/ojpack-import"
fi
handle 644 "$manual" share/man/man1/ojpack.1
handle 644 tools/package/ojpack.bash share/bash-completion/completions/ojpack
handle 644 tools/package/ojpack.zsh share/zsh/site-functions/_ojpack
find README*.md LICENSE docs -type f | while read -r page; do
    handle 644 "$page" "share/doc/ojpack/$page"
done
find problems/include -type f -name '*.h' | while read -r header; do
    handle 644 "$header" "include/ojpack/${header#problems/include/}"
done

if [ "$action" = uninstall ]; then
    find "$place/share/doc/ojpack" "$place/include/ojpack" -depth -type d -exec rmdir {} + 2>/dev/null || true
    echo "removed ojpack from $place"
else
    echo "installed $place/bin/ojpack"
    case ":$PATH:" in *":$place/bin:"*) ;; *) echo "note: $place/bin is not on your PATH" ;; esac
fi
