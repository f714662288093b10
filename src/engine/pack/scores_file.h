/* The high-score table, and its file.
 *
 * The file is SCORES_MAX records: the name, the points as u32, the rooms won as u8, and a u64 seal
 * over those, the record's rank and the table's key. Damage or tampering therefore costs only the
 * records that it touches. The source is open, so this keeps out a hex editor and no more. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SCORES_MAX = 10, SCORE_NAME_LENGTH = 12 };
enum { SCORES_FILE_SIZE = SCORES_MAX * (SCORE_NAME_LENGTH + 4 + 1 + 8) };

typedef struct {
    char name[SCORE_NAME_LENGTH + 1]; /* Kamenický */
    uint32_t points;                  /* 0 for an empty place */
    uint8_t rooms_won;
} Score;

typedef struct {
    uint64_t key;           /* stands for the rooms that were played */
    Score rows[SCORES_MAX]; /* the best first */
} Scores;

/* The place, from 0, that so many points would take; SCORES_MAX for none. */
int scores_rank(const Scores *scores, uint32_t points);

void scores_add(Scores *scores, Score score);

/* Adds the records that are sound under the table's key. False if any was not. */
bool scores_file_read(const uint8_t *data, size_t size, Scores *scores);

void scores_file_write(const Scores *scores, uint8_t out[SCORES_FILE_SIZE]);
