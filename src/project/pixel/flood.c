#include "project/pixel/flood.h"

/* Adds a seed for each run of `value` in row y that lies by the span and has not been reached. */
static void sow(const Plane *plane, const Plane *reached, uint8_t value, Rect span, GArray *seeds)
{
    if (span.y < 0 || span.y >= plane->height)
        return;
    const uint8_t *row = plane_row(plane, span.y);
    const uint8_t *done = plane_row(reached, span.y);
    bool in_run = false;
    for (int x = span.x; x < span.x + span.width; x++) {
        const bool open = row[x] == value && !done[x];
        if (open && !in_run)
            g_array_append_vals(seeds, &(Point){x, span.y}, 1);
        in_run = open;
    }
}

void plane_flood(const Plane *plane, Point start, Plane *reached)
{
    const uint8_t value = plane_at(plane, start);
    g_autoptr(GArray) seeds = g_array_new(false, false, sizeof(Point));
    g_array_append_val(seeds, start);
    while (seeds->len > 0) {
        const Point seed = g_array_index(seeds, Point, seeds->len - 1);
        g_array_set_size(seeds, seeds->len - 1);
        if (plane_at(reached, seed))
            continue;
        const uint8_t *row = plane_row(plane, seed.y);
        int left = seed.x;
        int right = seed.x;
        while (left > 0 && row[left - 1] == value)
            left--;
        while (right < plane->width && row[right] == value)
            right++;
        memset(plane_edit_row(reached, seed.y) + left, 1, (size_t)(right - left));
        sow(plane, reached, value, (Rect){left, seed.y - 1, right - left, 1}, seeds);
        sow(plane, reached, value, (Rect){left, seed.y + 1, right - left, 1}, seeds);
    }
}
