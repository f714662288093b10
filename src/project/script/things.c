#include "project/script/things.h"

GPtrArray *scene_thing_names(const SceneAsset *scene)
{
    GPtrArray *names = g_ptr_array_new();
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        char *name = scene->hotspots[number].name;
        if (name && scene_find_hotspot(scene, name) == number)
            g_ptr_array_add(names, name);
    }
    for (int place = 0; place < SCENE_MAX_ACTORS; place++) {
        char *name = scene->actors[place].name;
        if (name && !scene_find_hotspot(scene, name))
            g_ptr_array_add(names, name);
    }
    return names;
}

int scene_find_hotspot(const SceneAsset *scene, const char *name)
{
    for (int number = 1; number <= SCENE_MAX_HOTSPOTS; number++) {
        if (g_strcmp0(scene->hotspots[number].name, name) == 0)
            return number;
    }
    return 0;
}

int scene_find_actor(const SceneAsset *scene, const char *name)
{
    for (int place = 0; place < SCENE_MAX_ACTORS; place++) {
        if (g_strcmp0(scene->actors[place].name, name) == 0)
            return place;
    }
    return -1;
}
