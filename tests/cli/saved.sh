#!/bin/sh
# Every format that is read, saved as editors, Windows and spreadsheets save it, gives what the
# clean file gives.
. "$TOP/tests/lib.sh"

resave() {
    case $1 in
    crlf) sed 's/$/\r/' ;;
    cr) tr '\n' '\r' ;;
    byte-order-mark) printf '\357\273\277' && cat ;;
    utf-16) resave crlf | iconv -f UTF-8 -t UTF-16 ;;
    utf-16-big) iconv -f UTF-8 -t UTF-16BE ;;
    windows-1252) resave no-break-spaces | iconv -f UTF-8 -t WINDOWS-1252 ;;
    no-break-spaces) sed "s/ /$(printf '\302\240')/g" ;;
    tabs) tr ' ' '\t' ;;
    loose) sed 's/.*/  &  /; G' ;;
    capitals) tr '[:lower:]' '[:upper:]' ;;
    no-final-newline) printf %s "$(cat)" ;;
    esac
}

# Without places, which blank lines move, and in one letter case.
result() {
    marbles "$@" 2>&1 | sed 's/^[^ ]*:[0-9]*:[0-9]*: //; s/─* line [0-9]*//' | tr '[:upper:]' '[:lower:]'
}

# survives FILE SUFFIX COMMAND...
survives() {
    file=$1 sample=sample.$2
    shift 2
    cp "$file" "$sample"
    result "$@" "$sample" >clean
    grep -qE 'optimal|illegal|farmer' clean || return
    for way in crlf cr byte-order-mark utf-16 utf-16-big windows-1252 no-break-spaces tabs loose \
        capitals no-final-newline; do
        resave $way <"$file" >"$sample"
        result "$@" "$sample" | diff clean - >out || { echo $way >err && return 1; }
    done
}

for case in marbles/too-early marbles/example-1 river/sentences river/orders river/prolog \
    river/states river/tuples river/unsafe rooms/three-rooms rooms/trapped; do
    check "$case" survives "$CASES/$case.txt" txt check
done
check 'a lesson' survives "$TOP/src/lessons/lower-bound.txt" txt demo
check 'a crossing' survives "$(find "$TOP/src" -name river.river)" river solve
finish
