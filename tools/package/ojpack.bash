# Completion for ojpack. Commands and options come from --help, and the rest from the folders.
# shellcheck shell=bash

_ojpack_problems() {
    local root=$PWD folder
    while [[ $root && ! -d $root/problems ]]; do root=${root%/*}; done
    for folder in "$root"/problems/*/; do
        folder=${folder%/}
        [[ -d $folder && $folder != */include ]] && printf '%s\n' "${folder##*/}"
    done
}

_ojpack_sources() {
    local path
    for path in "$1"*; do
        [[ -d $path ]] && printf '%s/\n' "$path"
        [[ -f $path && $path =~ \.(c|cc|cpp|cxx)$ ]] && printf '%s\n' "$path"
    done
}

_ojpack_words() {
    local current=$1 previous=$2 command=${COMP_WORDS[1]}
    if ((COMP_CWORD == 1)); then
        ojpack --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'
    elif [[ $current == -* ]]; then
        ojpack "$command" --help 2>/dev/null | sed -n 's/^  \(-[^ ]*\) .*/\1/p'
    elif ! [[ $previous =~ ^(-o|-I|--tests|--junit|--input|--answer|--against)$ || $command =~ ^(import|init|bank)$ ]]; then
        _ojpack_problems
        _ojpack_sources "$current"
    fi
}

# Not `compgen -W`, which would expand whatever a folder's name holds.
_ojpack() {
    local word
    COMPREPLY=()
    while IFS= read -r word; do
        [[ $word == "$2"* ]] && COMPREPLY+=("$(printf %q "$word")")
    done < <(_ojpack_words "$2" "$3")
    [[ ${COMPREPLY[*]} == */ ]] && compopt -o nospace 2>/dev/null
    return 0
}

complete -o default -F _ojpack ojpack
