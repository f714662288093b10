/* JSON objects, written and read field by field.
 *
 * A reader asks for each field and always gets a usable value: zero, "" or NULL after a fault.
 * fields_close() then reports the first fault, or any key that nobody asked for. */
#pragma once

#include <json.h>
#include <stdint.h>

#include "project/error.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

enum { FIELDS_MAX = 32 };

typedef struct {
    json_object *object;
    const char *asked[FIELDS_MAX];
    int asked_count;
    const char *missing;
    GError *error;
} Fields;

/* Borrows `object`, which may be of the wrong type or NULL. */
Fields fields_open(json_object *object);
bool fields_close(Fields *fields, GError **error);

/* Closes the fields of an object within `outer`, and passes any fault on to it. */
void fields_close_into(Fields *fields, Fields *outer, const char *place, ...) G_GNUC_PRINTF(3, 4);

/* Records a fault in the value of `key`, unless there is an earlier one. */
void fields_reject(Fields *fields, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool fields_ok(const Fields *fields);

/* Asking for a field that is not there is a fault, so ask this first about optional ones. */
bool fields_has(const Fields *fields, const char *key);

json_object *fields_value(Fields *fields, const char *key, json_type type);
const char *fields_text(Fields *fields, const char *key);
int fields_int(Fields *fields, const char *key, int low, int high);
float fields_float(Fields *fields, const char *key);
uint64_t fields_id(Fields *fields, const char *key);

/* False if it is not there. */
bool fields_flag(Fields *fields, const char *key);

/* The position of the field's text among `words`, which end in NULL. */
int fields_choice(Fields *fields, const char *key, const char *const *words);

/* The length of a list that must have from `least` to `most` items; 0 after any fault. */
size_t fields_list(Fields *fields, const char *key, int least, int most, json_object **list);

/* A list of exactly `count` texts, which the object goes on owning. */
bool fields_texts(Fields *fields, const char *key, const char **texts, size_t count);

void json_put_text(json_object *object, const char *key, const char *text);
void json_put_int(json_object *object, const char *key, int value);
void json_put_float(json_object *object, const char *key, float value);
void json_put_id(json_object *object, const char *key, uint64_t id);

/* Written only if true. */
void json_put_flag(json_object *object, const char *key, bool value);

/* They return the new, empty child. Leave none empty: versions of json-c print those differently.
 */
json_object *json_put_object(json_object *object, const char *key);
json_object *json_put_list(json_object *object, const char *key);
json_object *json_append_object(json_object *list);

/* One value a line, each line led by `indent`, without a final newline. */
GBytes *json_to_text(json_object *object, const char *indent);
