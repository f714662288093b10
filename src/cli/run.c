/* gravtool run and gravtool disassemble. */
#include <glib/gi18n.h>

#include "cli/input.h"
#include "compile/script/disassemble.h"
#include "formats/script/bundling.h"
#include "formats/script/walkthrough.h"
#include "project/files.h"
#include "project/project_file.h"

static const Option option_input = {
    .name = "input",
    .help = N_("Play the list of events in this file"),
    .type = OPTION_TEXT,
};

static const Option option_save_file = {
    .name = "save-file",
    .help = N_("The file for savegame and loadgame"),
    .type = OPTION_TEXT,
};

static Shipment *open_game(const Arguments *arguments, GError **error)
{
    const char *path = arguments->operands[0];
    g_autoptr(GBytes) bytes = file_read(path, error);
    if (!bytes)
        return NULL;
    const bool is_shipped =
        path_has_ending(path, BUNDLE_ENDING) || path_has_ending(path, ".gvb") ||
        bundle_recognise(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(Project) project = is_shipped ? NULL : input_open(arguments, path, NULL, error);
    if (!is_shipped && !project)
        return NULL;
    Shipment *shipment = project ? shipment_make(project, error) : shipment_read(bytes, error);
    if (!shipment)
        fail_in_file(error, path);
    return shipment;
}

/* The saved game is kept here, and written once, so that a loop of saves costs little. */
typedef struct {
    GBytes *saved;
    bool has_changed;
} Shelf;

static void on_write(void *shelf, const char *speaker, const char *text)
{
    if (speaker)
        printf("%s: ", speaker);
    puts(text);
}

static bool on_save(void *data, const uint8_t *bytes, size_t size)
{
    Shelf *shelf = data;
    g_clear_pointer(&shelf->saved, g_bytes_unref);
    *shelf = (Shelf){g_bytes_new(bytes, size), true};
    return true;
}

static const uint8_t *on_load(void *data, size_t *size)
{
    GBytes *saved = ((Shelf *)data)->saved;
    *size = saved ? g_bytes_get_size(saved) : 0;
    return *size ? g_bytes_get_data(saved, NULL) : NULL;
}

static GArray *read_cues(const char *path, const Bundle *bundle, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, error);
    GArray *cues = bytes ? walkthrough_read(bytes, bundle, error) : NULL;
    if (bytes && !cues)
        fail_in_file(error, path);
    return cues;
}

static bool run(const Arguments *arguments, GError **error)
{
    const char *path = arguments->operands[0];
    const char *input = option_text(&option_input, arguments->settings);
    const char *save_file = option_text(&option_save_file, arguments->settings);
    g_autoptr(Shipment) shipment = open_game(arguments, error);
    g_autoptr(GArray) cues = shipment && input ? read_cues(input, &shipment->bundle, error) : NULL;
    if (!shipment || (input && !cues))
        return false;
    if (save_file && (file_is_same(save_file, path) || (input && file_is_same(save_file, input))))
        return fail_usage(error, _("--save-file cannot replace a file that is being played"));
    Shelf shelf = {0};
    if (save_file && g_file_test(save_file, G_FILE_TEST_EXISTS) &&
        !(shelf.saved = file_read(save_file, error)))
        return false;

    g_autofree Story *story = g_new(Story, 1);
    const Host host = {&shelf, on_write, NULL, on_save, on_load};
    bool went_well = walkthrough_play(cues, story, &shipment->bundle, host, error);
    fflush(stdout);
    if (!went_well && story->state == STORY_FAILED)
        fail_in_file(error, path);
    else if (!went_well)
        fail_in_file(error, story->load_fault ? save_file : input);
    g_autoptr(GBytes) saved = shelf.saved;
    if (save_file && shelf.has_changed && !story->load_fault)
        went_well &= file_write(save_file, saved, went_well ? error : NULL);
    return went_well;
}

const Command run_command = {
    .name = "run",
    .operands = "FILE",
    .summary = N_("Run a script or a game without a display"),
    .options = OPTIONS(&option_input, &option_save_file, &option_input_format),
    .run = run,
};

static bool disassemble(const Arguments *arguments, GError **error)
{
    g_autoptr(Shipment) shipment = open_game(arguments, error);
    if (!shipment)
        return false;
    g_autofree char *text = bytecode_disassemble(&shipment->bundle.bytecode);
    fputs(text, stdout);
    return true;
}

const Command disassemble_command = {
    .name = "disassemble",
    .operands = "FILE",
    .summary = N_("List the bytecode of a script or a game"),
    .options = OPTIONS(&option_input_format),
    .run = disassemble,
};
