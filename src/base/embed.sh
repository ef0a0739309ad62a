#!/bin/sh
# embed.sh OUTPUT TABLE FOLDER FILE...: writes C source in which TABLE holds the files, which are
# named from FOLDER. See embedded.h.
set -eu
output=$1 table=$2 folder=$3
shift 3
mkdir -p "$(dirname "$output")"
{
    echo '#include "base/embedded.h"'
    echo "const struct embedded ${table}[] = {"
    for file; do
        name=$(basename "$file")
        size=$(wc -c <"$folder/$file")
        echo "{\"${name%.*}\", (const char *)(const unsigned char[]){"
        od -An -v -tu1 "$folder/$file" | sed 's/[0-9][0-9]*/&,/g'
        echo "0}, $size},"
    done
    echo '{0}};'
} >"$output.new"
mv "$output.new" "$output"
