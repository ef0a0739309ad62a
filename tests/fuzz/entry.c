/* libFuzzer's way in. FUZZ_TARGET in the environment names the target. */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const struct fuzz_target *target;
    if (!target) {
        const char *const name = getenv("FUZZ_TARGET");
        for (target = fuzz_targets; name && target->name && strcmp(target->name, name) != 0;)
            target++;
        utf8_setup();
    }
    target->run((const char *)bytes, size);
    return 0;
}
