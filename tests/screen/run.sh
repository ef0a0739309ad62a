#!/bin/sh
# A solution in the player: R runs it again.
. "$TOP/tests/screen/tmux.sh"

mkdir tmp
printf '#!/bin/sh\necho 0 0 0 1; echo 0 1 1 2\n' >mine
chmod +x mine
start "TMPDIR=tmp marbles 1 3 1 --run mine --step 2 </dev/null"
see 'it opens on the failing step' 'step 2/2' '[off-board]' mine
printf '#!/bin/sh\necho 0 0 0 1; echo 0 1 0 2\n' >mine
keys R
see 'R shows the new run in the same place' 'step 2/2' 'optimal'
echo '#include <absent.h>' >mine
keys R
see "a failed build keeps the plan, and shows the compiler's error" 'Kept the old plan' 'absent.h'
printf '#!/bin/sh\necho $$ >%s/pid; exec sleep 60\n' "$scratch" >mine
keys R
eventually test -s pid
keys C-c
is_gone() {
    test -s pid && ! kill -0 "$(cat pid)" 2>/dev/null && rmdir tmp 2>/dev/null
}
check 'Ctrl-C during a run leaves no process and no file' eventually is_gone
finish
