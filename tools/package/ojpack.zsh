#compdef ojpack
# Commands and options come from --help, and the rest from the folders.

local -a choices
local root=$PWD

if ((CURRENT == 2)); then
    choices=(${(f)"$(ojpack --help | sed -n 's/^  \([a-z][a-z]*\)  *\(.*\)/\1:\2/p')"})
    _describe command choices
elif [[ $PREFIX == -* ]]; then
    choices=(${(f)"$(ojpack $words[2] --help 2>/dev/null | sed -n 's/^  \(-[^ ]*\) [A-Z/]*  *\(.*\)/\1:\2/p')"})
    _describe option choices
elif [[ $words[CURRENT-1] == (-o|-I|--tests|--junit|--input|--answer|--against) || $words[2] == (import|init|bank) ]]; then
    _files
else
    while [[ -n $root && ! -d $root/problems ]]; do root=${root%/*}; done
    choices=($root/problems/*(N/:t))
    compadd -- ${choices:#include}
    _files -g '*.(c|cc|cpp|cxx)'
fi
