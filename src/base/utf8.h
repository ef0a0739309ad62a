/* Characters. Every string in the program is UTF-8, whatever the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/common.h"

enum { UTF8_MAX = 4, UTF8_REPLACEMENT = 0xFFFD };

/* Sets the locale up, once, so that widths and letter case are known for all of Unicode.
   Returns whether the user's own locale is UTF-8. */
bool utf8_setup(void);

/* Returns the character at `*string` and moves past it. A byte that is not UTF-8 is read as
   Windows-1252, which is what Notepad and Excel mean by it. */
uint32_t utf8_next(const char **string);
/* Returns how many bytes it wrote; no NUL follows them. */
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX]);

/* Whether a terminal would obey the character, or reorder text for it, rather than show it. */
bool utf8_is_control(uint32_t character);
/* Columns on a terminal: 0 for a combining mark, 1 or 2. */
int utf8_character_width(uint32_t character);
int utf8_width(const char *string);

uint32_t utf8_lower(uint32_t character);
/* Whether two strings differ in letter case at most. */
bool utf8_same_word(const char *a, const char *b);

#endif
