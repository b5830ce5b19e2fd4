#!/bin/sh
# GNU ld marks its output as a program with chmod, which does nothing here. It keeps the mode of an
# empty file that is there already, and cp can make one.
output=a.out
for word; do
    [ "$before" = -o ] && output=$word
    before=$word
done
rm -f "$output" && cp /bin/sh "$output" && : >"$output"
PATH=${PATH#*:} exec ld "$@"
