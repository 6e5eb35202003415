// Finding bytes among bytes, in time that grows no faster than their number.
#pragma once

#include <stddef.h>

// The first place in `bytes` where `wanted` begins, or NULL. Nothing at all is found at the start.
const char *search_bytes(const void *bytes, size_t size, const void *wanted, size_t wanted_size);

// The last such place whose offset is a multiple of `step`. `wanted_size` may not be 0.
const char *search_bytes_backwards(const void *bytes, size_t size, const void *wanted,
                                   size_t wanted_size, size_t step);
