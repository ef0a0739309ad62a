#include "output/graphics.h"

#include <dlfcn.h>
#include <string.h>

#ifdef __APPLE__
#define CAIRO_FILE "libcairo.2.dylib"
#else
#define CAIRO_FILE "libcairo.so.2"
#endif

bool graphics_load(struct graphics *graphics, struct error *error)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {
#define ROW(name) {#name, offsetof(struct graphics, name)},
        GRAPHICS_FUNCTIONS(ROW)
#undef ROW
    };
    void *library = dlopen(CAIRO_FILE, RTLD_LAZY);
    if (!library)
        library = dlopen(CAIRO_FOLDER "/" CAIRO_FILE, RTLD_LAZY);
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        /* This also searches what cairo depends on, which is how fontconfig is found. */
        const void *const function = library ? dlsym(library, functions[i].name) : NULL;
        if (!function)
            return error_set(error, "this format needs cairo, which cannot be loaded: %s",
                             dlerror());
        memcpy((char *)graphics + functions[i].offset, &function, sizeof function);
    }
    return true;
}
