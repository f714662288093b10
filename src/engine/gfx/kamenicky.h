/* The Kamenický code page, in which room titles are stored.
 *
 * Every byte has a character of its own, so any title survives a trip through Unicode. Control
 * bytes stand as Unicode's pictures of them, U+2400 to U+241F and U+2421. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

uint32_t kamenicky_to_unicode(uint8_t byte);

/* False if the code page lacks the character. */
bool kamenicky_from_unicode(uint32_t character, uint8_t *byte);
