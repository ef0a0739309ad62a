/* A string that grows. A zeroed buffer is empty; its owner calls buffer_free. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>

#include "base/common.h"

struct buffer {
    char *data; /* NULL, or `length` bytes and a NUL */
    size_t length, capacity;
};

void buffer_add_bytes(struct buffer *buffer, const char *bytes, size_t count);
void buffer_add(struct buffer *buffer, const char *string);
void buffer_add_character(struct buffer *buffer, uint32_t character);
/* Adds `number` and then `after`, several times as fast as buffer_printf. */
void buffer_add_number(struct buffer *buffer, uint64_t number, const char *after);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list values)
    __attribute__((format(printf, 2, 0)));

/* Never NULL. Valid until the buffer changes. */
const char *buffer_text(const struct buffer *buffer);
/* Makes a capital of the letter at `offset`, if it is a small ASCII one. */
void buffer_capitalise(struct buffer *buffer, size_t offset);
/* Keeps the first `length` bytes. */
void buffer_truncate(struct buffer *buffer, size_t length);
/* Hands the string to the caller, who frees it, and leaves the buffer empty. */
char *buffer_release(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

#endif
