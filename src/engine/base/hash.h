/* A number that stands for some bytes. It is well mixed, but no defence against a cryptographer. */
#pragma once

#include <stddef.h>

#include "engine/base/random.h"

/* Goes on from an earlier `hash`, or from any seed. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count)
{
    for (size_t at = 0; at < count; at++)
        hash = random_next(&(Random){hash + ((const uint8_t *)bytes)[at]});
    return hash;
}
