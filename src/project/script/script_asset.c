#include "project/script/script_asset.h"

#include <glib/gi18n.h>

#include "project/text.h"

static const char *text_of(const Asset *asset)
{
    return ((const ScriptAsset *)asset)->text;
}

static void share(Asset *copy)
{
    ((ScriptAsset *)copy)->text = g_strdup(text_of(copy));
}

static void clear(Asset *asset)
{
    g_free(((ScriptAsset *)asset)->text);
}

static bool equal(const Asset *a, const Asset *b)
{
    return g_str_equal(text_of(a), text_of(b));
}

static size_t weigh(const Asset *asset, const Asset *other)
{
    return strlen(text_of(asset));
}

static void write_json(const Asset *asset, json_object *object)
{
    json_object *lines = json_put_list(object, "lines");
    for (const char *line = text_of(asset);; line++) {
        const size_t length = strcspn(line, "\n");
        json_object_array_add(lines, json_object_new_string_len(line, (int)length));
        line += length;
        if (!*line)
            return;
    }
}

static void read_json(Asset *asset, Fields *fields)
{
    json_object *list = NULL;
    const size_t count = fields_list(fields, "lines", 0, SCRIPT_MAX_SIZE, &list);
    g_autofree const char **lines = g_new0(const char *, count + 1);
    g_autofree char *text = fields_texts(fields, "lines", lines, count)
                                ? g_strjoinv("\n", (char **)lines)
                                : g_strdup("");
    script_set_text((ScriptAsset *)asset, text);
}

static int count_lines(const Asset *asset)
{
    int count = 0;
    for (const char *at = text_of(asset); *at; at++)
        count += *at == '\n' || !at[1];
    return count;
}

static char *summarise(const Asset *asset)
{
    const int count = count_lines(asset);
    return g_strdup_printf(ngettext("%d line", "%d lines", (gulong)count), count);
}

static void describe(const Asset *asset, json_object *facts)
{
    json_put_int(facts, "lines", count_lines(asset));
}

/* Its first lines, as bars. */
static Rendering *render(const Asset *asset, const Project *project, int width, int height)
{
    enum { PAPER, INK, MARGIN = 3, PITCH = 3, CHARACTERS_ACROSS = 64 };
    Rendering *page = rendering_new(width, height, &(Palette){{{40, 36, 56}, {168, 184, 224}}});
    surface_clear(&page->surface, PAPER);
    const char *line = text_of(asset);
    for (int y = MARGIN; *line && y < height - MARGIN; y += PITCH) {
        const int length = (int)strcspn(line, "\n");
        const int indent = (int)strspn(line, " \t");
        const int right = MIN(length, CHARACTERS_ACROSS) * (width - 2 * MARGIN) / CHARACTERS_ACROSS;
        surface_fill(&page->surface, (Rect){MARGIN + indent, y, right - indent, 1}, INK);
        line += length + (line[length] != '\0');
    }
    return page;
}

const AssetClass script_asset_class = {
    .key = "scripts",
    .name_key = "name",
    .noun = N_("script"),
    .size = sizeof(ScriptAsset),
    .share = share,
    .clear = clear,
    .equal = equal,
    .weigh = weigh,
    .write = write_json,
    .read = read_json,
    .summarise = summarise,
    .describe = describe,
    .render = render,
};

ScriptAsset *script_asset_new(const char *name, const char *text)
{
    ScriptAsset *script = asset_new(ASSET_SCRIPT, name);
    script_set_text(script, text);
    return script;
}

void script_set_text(ScriptAsset *script, const char *text)
{
    char *copy = text_with_line_feeds(text, strlen(text));
    g_free(script->text);
    script->text = copy;
}

const ScriptAsset *project_script(const Project *project, int position)
{
    return (const ScriptAsset *)project_nth(project, ASSET_SCRIPT, position);
}

const ScriptAsset *project_find_script(const Project *project, AssetId id)
{
    const Asset *asset = project_find(project, id);
    return asset && asset->kind == ASSET_SCRIPT ? (const ScriptAsset *)asset : NULL;
}

const ScriptAsset *project_main_script(const Project *project)
{
    if (project_count(project, ASSET_SCRIPT) == 1)
        return project_script(project, 0);
    return (const ScriptAsset *)project_find_name(project, ASSET_SCRIPT, MAIN_SCRIPT_NAME);
}
