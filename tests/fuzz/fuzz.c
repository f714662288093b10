/* libFuzzer's way in. FUZZ_TARGET names the target. */
#include "engine/base/random.h"
#include "targets.h"

/* NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's. */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

static FuzzTarget target;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    target = fuzz_target(g_getenv("FUZZ_TARGET"));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    target.take(&target, bytes);
    return 0;
}

/* Gives a key another number, or takes it out. Random bytes seldom leave JSON whole. */
static void change_a_member(GString *json, Random *random)
{
    static const char *const numbers[] = {
        "0",   "1",    "2",    "-1",    "7",      "16",    "199",        "255",
        "320", "4096", "8192", "32767", "-32768", "65535", "2147483647", "1e30",
    };
    g_autoptr(GPtrArray) colons = g_ptr_array_new();
    for (char *colon = json->str; (colon = strstr(colon, "\": ")); colon++)
        g_ptr_array_add(colons, colon);
    if (colons->len == 0)
        return;
    const char *value = (char *)colons->pdata[random_below(random, (int)colons->len)] + 3;
    const size_t length = strspn(value, "-.0123456789");
    if (length > 0) {
        const gssize offset = value - json->str;
        g_string_erase(json, offset, (gssize)length);
        g_string_insert(json, offset, numbers[random_below(random, G_N_ELEMENTS(numbers))]);
    } else {
        const char *line = g_strrstr_len(json->str, value - json->str, "\n");
        if (line)
            g_string_erase(json, line - json->str, (gssize)strcspn(line + 1, "\n") + 1);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    Random random = {seed};
    if (!g_str_equal(target.id, "project") || random_below(&random, 4) == 0)
        return LLVMFuzzerMutate(data, size, capacity);
    g_autoptr(GString) json = g_string_new_len((const char *)data, (gssize)size);
    change_a_member(json, &random);
    memcpy(data, json->str, MIN(json->len, capacity));
    return MIN(json->len, capacity);
}
/* NOLINTEND(readability-identifier-naming) */
