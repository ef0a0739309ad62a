#include "base/escape.h"

#include "base/utf8.h"

void escape_text(struct buffer *out, const char *text)
{
    while (*text) {
        const uint32_t character = utf8_next(&text);
        if (!utf8_is_control(character))
            buffer_add_character(out, character);
        else if (character < 0x100)
            buffer_printf(out, "\\x%02" PRIx32, character);
        else
            buffer_printf(out, "\\u%04" PRIx32, character);
    }
}

void escape_line(FILE *out, const char *format, ...)
{
    struct buffer raw = {0};
    struct buffer safe = {0};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&raw, format, values);
    va_end(values);
    escape_text(&safe, buffer_text(&raw));
    fprintf(out, "%s\n", buffer_text(&safe));
    buffer_free(&raw);
    buffer_free(&safe);
}

void escape_json(FILE *out, const char *text)
{
    if (!text) {
        fputs("null", out);
        return;
    }
    struct buffer safe = {0};
    while (*text) {
        const uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\')
            buffer_add(&safe, "\\");
        if (utf8_is_control(character))
            buffer_printf(&safe, "\\u%04" PRIx32, character);
        else
            buffer_add_character(&safe, character);
    }
    fprintf(out, "\"%s\"", buffer_text(&safe));
    buffer_free(&safe);
}
