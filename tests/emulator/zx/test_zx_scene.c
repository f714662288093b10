/* A scene's exported way-finder, in libz80ex, against the engine. */
#include "../../unit/scene/sets.h"
#include "compile/z80/way.h"
#include "machine.h"
#include "project/project_file.h"
#include "scratch.h"
#include "tool.h"

static void test_ways_to_a_hotspot(void)
{
    g_autoptr(Project) project = project_new();
    SceneAsset *scene = add_scene(project, "Dark cellar", TARGET_ZX, SCENE_LOCATION);
    fill_cells(scene, MAP_WALK, (Rect){0, 0, 32, 20}, WALK_FLOOR);
    static const Rect walls[] = {
        {8, 0, 1, 15}, {14, 6, 18, 1}, {20, 12, 1, 8}, {20, 12, 12, 1}, {28, 0, 4, 2}};
    for (size_t wall = 0; wall < G_N_ELEMENTS(walls); wall++)
        fill_cells(scene, MAP_WALK, walls[wall], 0);
    fill_cells(scene, MAP_CLICK, (Rect){28, 0, 4, 2}, 3);
    region_set_name(&scene->hotspots[3], "Ladder");
    g_assert_true(project_save(project, "game.gravedit", NULL));
    tool_run("convert game.gravedit way.asm --format zx-way");

    g_autoptr(Machine) machine = machine_new();
    g_bytes_unref(machine_assemble(machine, "way.asm"));
    const int map = machine_symbol(machine, "Dark_cellar_location");
    const int number = *machine_byte(machine, map + 31);
    const uint8_t *goal =
        machine_byte(machine, machine_symbol(machine, "Dark_cellar_approach") + 2 * number);
    g_assert_cmpint(number, ==, machine_symbol(machine, "Dark_cellar_hotspot_Ladder"));
    assert_point(((Point){goal[0], goal[1]}), 28, 2);

    const Ground ground = scene_ground(scene);
    Wave *wave = wave_spread(&ground, (Point){goal[0], goal[1]});
    for (int cell = 0; cell < WAY_COLUMNS * WAY_ROWS; cell++) {
        const Point from = {cell % WAY_COLUMNS, cell / WAY_COLUMNS};
        Registers registers = {.hl = map, .bc = from.x << 8 | from.y, .de = goal[0] << 8 | goal[1]};
        g_assert_cmpint(machine_call(machine, "Dark_cellar_find_way", &registers), <, 150000);
        int steps = 0;
        for (const uint8_t *leg = machine_byte(machine, registers.hl); *leg != WAY_END; leg += 2)
            steps += leg[1];
        g_assert_cmpint(registers.carry ? -1 : steps, ==, MAX(wave_steps(wave, from), -1));
    }
    wave_free(wave);

    scene->layout.footprint_height = 2;
    g_autoptr(Project) taller = project_new();
    project_put(taller, asset_copy(&scene->asset));
    g_assert_true(project_save(taller, "game.gravedit", NULL));
    tool_fails("convert game.gravedit way.asm --format zx-way", 1, "footprint 2 high");
}

int main(int argc, char **argv)
{
    scratch_init(&argc, &argv);
    scratch_add_test("/zx/scene/ways-to-a-hotspot", test_ways_to_a_hotspot);
    return scratch_run();
}
