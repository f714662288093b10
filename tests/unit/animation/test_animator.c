#include "engine/anim/animator.h"
#include "noise.h"
#include "project/animation/onion.h"
#include "project/pixel/rect.h"
#include "project/templates.h"

static void assert_pose(const Reel *reel, int64_t tick, int frame, int x)
{
    const Pose pose = animation_pose(&reel->animation, tick);
    g_assert_cmpint(reel->animation.steps[pose.step].frame + 1, ==, frame);
    g_assert_cmpint(pose.place.x, ==, x);
}

static void test_a_move_comes_as_its_step_begins(void)
{
    g_auto(Cast) cast = cast_new(TARGET_ZX, "2+1,3,4,1+8:2");
    cast.animation->start.x = 100;
    g_autoptr(Reel) reel = reel_new(cast.animation, cast.project, NULL);
    assert_pose(reel, 0, 2, 101);
    assert_pose(reel, 14, 4, 101);
    assert_pose(reel, 15, 1, 109);
    assert_pose(reel, 16, 1, 109);
    assert_pose(reel, 17, 2, 110);

    cast.animation->repeat = REPEAT_ONCE;
    g_autoptr(Reel) once = reel_new(cast.animation, cast.project, NULL);
    assert_pose(once, 1000, 1, 109);
}

static void test_ping_pong(void)
{
    g_auto(Cast) cast = cast_new(TARGET_ST, "1-4+1:1");
    cast.animation->repeat = REPEAT_PING_PONG;
    cast.animation->start.x = 0;
    g_autoptr(Reel) reel = reel_new(cast.animation, cast.project, NULL);
    static const int frames[] = {1, 2, 3, 4, 3, 2, 1, 2};
    for (int tick = 0; tick < (int)G_N_ELEMENTS(frames); tick++)
        assert_pose(reel, tick, frames[tick], tick + 1);
}

static void test_wrapping_is_out_of_sight(void)
{
    g_auto(Cast) cast = cast_new(TARGET_ZX, "1+8:1");
    cast.animation->start.x = 256;
    g_autoptr(Reel) reel = reel_new(cast.animation, cast.project, NULL);
    assert_pose(reel, 0, 1, 264);
    assert_pose(reel, 1, 1, -32);
    assert_pose(reel, 3, 1, -16);
    assert_pose(reel, (int64_t)38 << 32, 1, 264);
}

/* The header's rules, a pixel at a time. */
static uint8_t expected_pixel(const Animation *animation, int tick, Point at)
{
    int column = at.x;
    for (int index = 0; index < animation->band_count; index++) {
        const Band band = animation->bands[index];
        const int width = animation->backdrop.width;
        if (at.y >= band.top && at.y < band.top + band.height)
            column = (at.x + (tick * band.speed + 1600 * width) / 16) % width;
    }
    const uint8_t behind = surface_row(&animation->backdrop, at.y)[column];
    const Pose pose = animation_pose(animation, tick);
    const Step step = animation->steps[pose.step];
    const Sprite *frame = animation->frames[step.frame];
    const Point in = {frame->anchor.x + (at.x - pose.place.x) * (step.flipped ? -1 : 1),
                      frame->anchor.y + at.y - pose.place.y};
    if (!rect_contains((Rect){0, 0, frame->width, frame->height}, in))
        return behind;
    const int offset = in.y * frame->width + in.x;
    return (behind & frame->mask[offset]) | frame->pixels[offset];
}

static void test_screen_follows_the_rules(void)
{
    g_auto(Cast) cast = cast_new(TARGET_STE, "1+9v5:1,2+7f:2,3<2v9:1,4+13^3:1f");
    cast.animation->backdrop =
        add_noise(cast.project, TARGET_STE, (Rect){0, 0, 100, 70}, 1)->asset.id;
    const Band bands[] = {{0, 90, 5}, {100, 40, -37}, {140, 99, BAND_MAX_SPEED}};
    memcpy(cast.animation->bands, bands, sizeof bands);
    cast.animation->band_count = G_N_ELEMENTS(bands);
    g_autoptr(Reel) reel = reel_new(cast.animation, cast.project, NULL);
    g_autofree uint8_t *memory = g_malloc(animator_size(&reel->animation));
    Animator animator = animator_start(&reel->animation, memory);
    for (int tick = 0; tick < 110; tick++) {
        animator_show(&animator, tick);
        int wrong = 0;
        for (int at = 0; at < 320 * 200; at++)
            wrong += animator.pixels.shown.pixels[at] !=
                     expected_pixel(&reel->animation, tick, (Point){at % 320, at / 320});
        g_assert_cmpint(wrong, ==, 0);
    }
}

static void test_attributes_are_put_and_restored(void)
{
    g_auto(Cast) cast = cast_new(TARGET_ZX, "1:1,1+29:1f");
    cast.animation->start = (Point){2, 24};
    g_autoptr(Reel) reel = reel_new(cast.animation, cast.project, NULL);
    g_autofree uint8_t *memory = g_malloc(animator_size(&reel->animation));
    Animator animator = animator_start(&reel->animation, memory);
    const uint8_t *own = reel->animation.frames[0]->attributes;
    const uint8_t *row = surface_row(&animator.attributes.shown, 1);
    const uint8_t clipped[] = {own[1], own[2], ATTRIBUTE_PLAIN};
    g_assert_cmpint(memcmp(row, clipped, sizeof clipped), ==, 0);

    animator_show(&animator, 1);
    const uint8_t mirrored[] = {ATTRIBUTE_PLAIN, own[2], own[1], own[0], ATTRIBUTE_PLAIN};
    g_assert_cmpint(memcmp(row, mirrored, sizeof mirrored), ==, 0);
}

static int count_ghosts_on_row(const Reel *reel, int64_t tick, int row)
{
    g_autoptr(Rendering) skin = reel_render_onion_skin(reel, tick, 1);
    int count = 0;
    for (int x = 0; x < skin->surface.width; x++)
        count += surface_row(&skin->surface, row)[x] != skin->transparent;
    return count;
}

/* The runner's second step has a foot down, as have those on either side of it. */
static void test_onion_skin_shows_sliding(void)
{
    g_autoptr(Project) project = template_open(template_find("st", NULL));
    AnimationAsset *run = project_edit(project, project_animation(project, 0)->asset.id);
    g_autoptr(Reel) planted = reel_new(run, project, NULL);
    g_assert_cmpint(count_ghosts_on_row(planted, 3, run->start.y), ==, 0);

    run->bands[2].speed -= BAND_SPEED_UNIT;
    g_autoptr(Reel) sliding = reel_new(run, project, NULL);
    g_assert_cmpint(count_ghosts_on_row(sliding, 3, run->start.y), >=, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/animator/moves", test_a_move_comes_as_its_step_begins);
    g_test_add_func("/animator/ping-pong", test_ping_pong);
    g_test_add_func("/animator/wrapping", test_wrapping_is_out_of_sight);
    g_test_add_func("/animator/screen", test_screen_follows_the_rules);
    g_test_add_func("/animator/attributes", test_attributes_are_put_and_restored);
    g_test_add_func("/animator/onion-skin", test_onion_skin_shows_sliding);
    return g_test_run();
}
