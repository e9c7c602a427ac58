/* Stands in for a header of musl's own. Its iconv switches to a UTF-8 locale with wide characters of 32 bits,
 * and Windows has neither. Its fnmatch stays in the C locale, where a letter is a byte. */
#pragma once

#include <stdint.h>
#include <utf8proc.h>

typedef int locale_t;
#define CURRENT_LOCALE ((locale_t){0})
#define UTF8_LOCALE 0

static inline size_t read_utf8(int32_t* letter, const char* bytes, size_t count) {
  const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t*)bytes, (utf8proc_ssize_t)count, letter);
  return length < 0 ? (size_t)-1 : (size_t)length;
}

#define wchar_t int32_t
#define mbrtowc(letter, bytes, count, state) read_utf8(letter, bytes, count)
#define mbtowc(letter, bytes, count) (*(letter) = (unsigned char)*(bytes), 1)
#define wctomb(bytes, letter) ((int)utf8proc_encode_char(letter, (uint8_t*)(bytes)))
