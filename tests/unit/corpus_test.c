/* Replays the fuzzers' corpus. The targets check themselves, and the sanitizers do the rest. */
#include <glob.h>
#include <stdio.h>

#include "fuzz/fuzz.h"
#include "unit/support.h"

TEST(every_target_survives_its_corpus)
{
    for (const struct fuzz_target *target = fuzz_targets; target->name; target++) {
        char text[4096];
        glob_t files;
        snprintf(text, sizeof text, "%s/tests/fuzz/corpus/%s/*", top_folder(), target->name);
        assert_int_equal(glob(text, 0, NULL, &files), 0);
        for (size_t i = 0; i < files.gl_pathc; i++) {
            FILE *const file = fopen(files.gl_pathv[i], "r");
            assert_non_null(file);
            target->run(text, fread(text, 1, sizeof text, file));
            fclose(file);
        }
        globfree(&files);
    }
}

TESTS(cmocka_unit_test(every_target_survives_its_corpus))
