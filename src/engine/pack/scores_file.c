#include "engine/pack/scores_file.h"

#include "engine/base/hash.h"
#include "engine/base/reader.h"
#include "engine/pack/writer.h"

enum { RECORD_SIZE = SCORES_FILE_SIZE / SCORES_MAX };

int scores_rank(const Scores *scores, uint32_t points)
{
    int rank = 0;
    while (rank < SCORES_MAX && scores->rows[rank].points >= points)
        rank++;
    return rank;
}

void scores_add(Scores *scores, Score score)
{
    const int rank = scores_rank(scores, score.points);
    for (int row = SCORES_MAX - 1; row >= rank; row--)
        scores->rows[row] = row > rank ? scores->rows[row - 1] : score;
}

static void write_record(Writer *file, const Score *score, uint64_t key, int rank)
{
    const size_t start = file->size;
    writer_bytes(file, score->name, SCORE_NAME_LENGTH);
    writer_u32le(file, score->points);
    writer_u8(file, score->rooms_won);
    const uint64_t seed = hash_bytes(key, &(uint8_t){(uint8_t)rank}, 1);
    const uint64_t seal = hash_bytes(seed, file->data + start, file->size - start);
    writer_u32le(file, (uint32_t)seal);
    writer_u32le(file, (uint32_t)(seal >> 32));
}

/* A record is sound if it would be written the same again. */
static bool read_record(const uint8_t *record, Scores *scores, int rank)
{
    Reader fields = reader_make(record, RECORD_SIZE);
    Score score = {0};
    memcpy(score.name, reader_bytes(&fields, SCORE_NAME_LENGTH), SCORE_NAME_LENGTH);
    score.points = reader_u32le(&fields);
    score.rooms_won = reader_u8(&fields);

    uint8_t expected[RECORD_SIZE];
    Writer again = writer_make(expected, sizeof expected);
    write_record(&again, &score, scores->key, rank);
    if (memcmp(record, expected, RECORD_SIZE) != 0)
        return false;
    scores_add(scores, score);
    return true;
}

bool scores_file_read(const uint8_t *data, size_t size, Scores *scores)
{
    Reader file = reader_make(data, size);
    bool is_sound = size == SCORES_FILE_SIZE;
    for (int rank = 0; rank < SCORES_MAX; rank++) {
        const uint8_t *record = reader_bytes(&file, RECORD_SIZE);
        is_sound &= record && read_record(record, scores, rank);
    }
    return is_sound;
}

void scores_file_write(const Scores *scores, uint8_t out[SCORES_FILE_SIZE])
{
    Writer file = writer_make(out, SCORES_FILE_SIZE);
    for (int rank = 0; rank < SCORES_MAX; rank++)
        write_record(&file, &scores->rows[rank], scores->key, rank);
}
