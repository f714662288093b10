/* Stands in for g_assert_cmpmem(), which does not compile under -Wconversion. */
#pragma once

#include <stdbool.h>
#include <string.h>

static inline bool same_bytes(const void *a, size_t a_size, const void *b, size_t b_size)
{
    return a_size == b_size && (a_size == 0 || memcmp(a, b, a_size) == 0);
}
