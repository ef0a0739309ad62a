#include "base/replace.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

static FILE *open_beside(struct replacement *replacement, mode_t mode)
{
    const char *const slash = strrchr(replacement->target, '/');
    struct buffer name = {0};
    buffer_add_bytes(&name, replacement->target,
                     slash ? (size_t)(slash + 1 - replacement->target) : 0);
    buffer_add(&name, ".marbles-XXXXXX");
    const int file = mkstemp(name.data);
    if (file < 0) {
        buffer_free(&name);
        return NULL;
    }
    replacement->temporary = buffer_release(&name);
    fchmod(file, mode); /* some file systems have no modes */
    return fdopen(file, "w");
}

bool replacement_open(struct replacement *replacement, const char *path, struct error *error)
{
    *replacement = (struct replacement){.path = path, .target = realpath(path, NULL)};
    if (!replacement->target)
        replacement->target = memory_copy_string(path);

    struct stat old;
    const bool exists = stat(path, &old) == 0;
    const mode_t mask = umask(0);
    umask(mask);
    if (exists && !S_ISREG(old.st_mode))
        replacement->file = fopen(path, "w");
    interrupt_hold(&replacement->hold);
    if (!exists || (S_ISREG(old.st_mode) && access(path, W_OK) == 0))
        replacement->file = open_beside(replacement, exists ? old.st_mode & 0777 : 0666 & ~mask);
    if (replacement->file)
        return true;
    error_system(error, path);
    return replacement_close(replacement, false, error);
}

bool replacement_close(struct replacement *replacement, bool complete, struct error *error)
{
    FILE *const file = replacement->file;
    const char *const temporary = replacement->temporary;
    bool done = complete && file;
    if (done && interrupt_pending())
        done = error_set(error, "%s: interrupted", replacement->path);
    if (done && (fflush(file) != 0 || ferror(file) || (temporary && fsync(fileno(file)) != 0)))
        done = error_system(error, replacement->path);
    if (file && fclose(file) != 0 && done)
        done = error_system(error, replacement->path);
    if (done && temporary && rename(temporary, replacement->target) != 0)
        done = error_system(error, replacement->path);
    if (!done && temporary)
        unlink(temporary);
    free(replacement->temporary);
    free(replacement->target);
    interrupt_release(&replacement->hold);
    return done;
}
