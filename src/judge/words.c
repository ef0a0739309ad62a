#include "judge/words.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"

void words_add(struct words *words, const char *format, ...)
{
    struct buffer word = {0};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&word, format, values);
    va_end(values);
    RESERVE(words->word, words->capacity, words->count + 2);
    words->word[words->count++] = buffer_release(&word);
    words->word[words->count] = NULL;
}

void words_split(struct words *words, const char *line)
{
    while (line && *line) {
        const size_t length = strcspn(line, " \t\n");
        if (length > 0)
            words_add(words, "%.*s", (int)length, line);
        line += MAX(length, 1);
    }
}

void words_free(struct words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->word[i]);
    free(words->word);
    *words = (struct words){0};
}
