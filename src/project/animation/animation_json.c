#include "project/animation/animation_json.h"

#include <glib/gi18n.h>

static void write_step(Step step, json_object *object)
{
    json_put_int(object, "frame-id", step.frame);
    json_put_int(object, "ticks", step.ticks);
    if (step.move.x != 0)
        json_put_int(object, "move-x", step.move.x);
    if (step.move.y != 0)
        json_put_int(object, "move-y", step.move.y);
    json_put_flag(object, "flipped", step.flipped);
}

static void write_band(Band band, json_object *object)
{
    json_put_int(object, "top", band.top);
    json_put_int(object, "height", band.height);
    json_put_int(object, "sixteenths-a-tick", band.speed);
}

void animation_write_json(const Asset *asset, json_object *object)
{
    const AnimationAsset *animation = (const AnimationAsset *)asset;
    json_put_id(object, "sprite", animation->sprite);
    json_put_text(object, "repeat", repeat_ids[animation->repeat]);
    json_put_text(object, "rate", tick_rate_ids[animation->rate]);
    if (animation->backdrop != ASSET_NONE)
        json_put_id(object, "backdrop", animation->backdrop);
    json_put_int(object, "start-x", animation->start.x);
    json_put_int(object, "start-y", animation->start.y);

    json_object *bands = animation->band_count > 0 ? json_put_list(object, "bands") : NULL;
    for (int position = 0; position < animation->band_count; position++)
        write_band(animation->bands[position], json_append_object(bands));
    json_object *steps = json_put_list(object, "steps");
    for (int position = 0; position < animation->step_count; position++)
        write_step(animation->steps[position], json_append_object(steps));
}

static int read_move(Fields *fields, const char *key)
{
    return fields_has(fields, key) ? fields_int(fields, key, -STEP_MAX_MOVE, STEP_MAX_MOVE) : 0;
}

static void read_steps(AnimationAsset *animation, Fields *fields)
{
    json_object *list = NULL;
    const size_t count = fields_list(fields, "steps", 1, ANIMATION_MAX_STEPS, &list);
    animation->steps = g_new(Step, count);
    animation->step_count = (int)count;
    for (size_t position = 0; position < count; position++) {
        Fields item = fields_open(json_object_array_get_idx(list, position));
        Step *step = &animation->steps[position];
        step->frame = fields_int(&item, "frame-id", 1, INT_MAX);
        step->ticks = fields_int(&item, "ticks", 1, STEP_MAX_TICKS);
        step->move.x = read_move(&item, "move-x");
        step->move.y = read_move(&item, "move-y");
        step->flipped = fields_flag(&item, "flipped");
        fields_close_into(&item, fields, _("step %zu"), position + 1);
    }
}

static void read_bands(AnimationAsset *animation, Fields *fields)
{
    json_object *list = NULL;
    const size_t count = fields_list(fields, "bands", 0, ANIMATION_MAX_BANDS, &list);
    animation->band_count = (int)count;
    int first_free_row = 0;
    for (size_t position = 0; position < count; position++) {
        Fields item = fields_open(json_object_array_get_idx(list, position));
        Band *band = &animation->bands[position];
        band->top = fields_int(&item, "top", first_free_row, PLANE_MAX_SIDE);
        band->height = fields_int(&item, "height", 1, PLANE_MAX_SIDE);
        band->speed = fields_int(&item, "sixteenths-a-tick", -BAND_MAX_SPEED, BAND_MAX_SPEED);
        fields_close_into(&item, fields, _("band %zu"), position + 1);
        first_free_row = band->top + band->height;
    }
}

void animation_read_json(Asset *asset, Fields *fields)
{
    AnimationAsset *animation = (AnimationAsset *)asset;
    animation->sprite = fields_id(fields, "sprite");
    animation->repeat = (Repeat)fields_choice(fields, "repeat", repeat_ids);
    animation->rate = (TickRate)fields_choice(fields, "rate", tick_rate_ids);
    if (fields_has(fields, "backdrop"))
        animation->backdrop = fields_id(fields, "backdrop");
    animation->start.x = fields_int(fields, "start-x", -ANIMATION_MAX_START, ANIMATION_MAX_START);
    animation->start.y = fields_int(fields, "start-y", -ANIMATION_MAX_START, ANIMATION_MAX_START);
    if (fields_has(fields, "bands"))
        read_bands(animation, fields);
    read_steps(animation, fields);
}
