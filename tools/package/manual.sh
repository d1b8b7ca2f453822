#!/bin/sh
# Usage: manual.sh OJPACK   Prints the man page, made from --help so that the two cannot differ.
set -eu
ojpack=$1

escape() { sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/`\([^`]*\)`/\\fB\1\\fR/g'; }

cat <<EOF
.TH OJPACK 1 "" "$("$ojpack" --version)" "User Commands"
.SH NAME
ojpack \\- bundle and judge C and C++ solutions for online judges
.SH SYNOPSIS
.B ojpack
.I COMMAND
.RI [ OPTION ...]
.RI [ PROBLEM ]
EOF
cat <<'EOF'
.SH DESCRIPTION
ojpack joins a C or C++ solution and its headers into the one file that you paste into a judge.
It judges that file first, and says why it fails.
.I PROBLEM
is a source file, a folder of them, or an id such as 1753.
Without one, a command takes the solutions where you stand.
The cases of a problem are
.I NAME.in
and
.I NAME.out
in
.IR problems/ID/testdata/ .
ojpack runs your own code, and is not a sandbox.
.SH COMMANDS
EOF
for command in $("$ojpack" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'); do
    "$ojpack" "$command" --help | escape | sed -e '/^$/d' -e 's/^Usage: \(.*\)/.SS \1/' \
        -e 's/^  \(\\-[^ ]*\( [A-Z/][A-Z/]*\)\{0,1\}\)  */.TP\
.B \1\
/'
done
cat <<'EOF'
.SH EXIT STATUS
0 if all passed, 1 if a solution failed, 2 if ojpack could not judge.
.SH ENVIRONMENT
.TP
.BR CC ", " CXX ", " PYTHON
The C compiler (gcc, else cc), the C++ compiler (g++), and Python (python3).
.TP
.BR OJPACK_CACHE ", " OJPACK_CACHE_SIZE
Where the cache is (~/.cache/ojpack), and how large it may grow (2 GB).
.TP
.B OJPACK_BANK
A bank to use in place of the one that was added.
.TP
.B NO_COLOR
Turns colour off.
.TP
.BR LC_ALL ", " LC_MESSAGES ", " LANG
If the first that is set names Korean, verdicts and causes are in Korean.
.SH SEE ALSO
The manual in
.I share/doc/ojpack
below the installation's prefix.
EOF
