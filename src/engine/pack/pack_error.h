/* Why packed data could not be read. */
#pragma once

#include <stddef.h>

typedef enum {
    PACK_OK,
} PackFault;

typedef struct {
    PackFault fault;
    int block;     /* from 1; 0 if the fault is the whole file's */
    size_t offset; /* in the file */
} PackError;

/* The cause, as an English clause for the caller to translate. */
const char *pack_fault_text(PackFault fault);
