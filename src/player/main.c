/* gravplay: the command line, and the file that it names. */
#include <errno.h>
#include <getopt.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "engine/gfx/vga_palette.h"
#include "engine/room/view/room_palette.h"
#include "player/loop.h"
#include "player/messages.h"

enum { EXIT_USAGE = 2 };

/* More than the longest streams of ROOMS_MAX rooms, so what lies beyond could not be valid. */
enum { FILE_SIZE_MAX = 1024 * 1024 };

typedef struct {
    const char *path;
    long room; /* from 1 */
    bool paused;
} Options;

static void print_help(void)
{
    puts(_("Usage: gravplay [OPTION…] FILE\n"
           "Plays the rooms of a Gravitoid rooms.dat. Steer gravity to break every brick.\n"
           "\n"
           "  --room N    start at room N, counting from 1\n"
           "  --paused    start paused\n"
           "  --help      show this help\n"
           "  --version   show the version\n"));
    puts(_("  Left, right button   pull towards the front or back wall under the pointer\n"
           "  Arrows               pull that way\n"
           "  Page Up, Page Down   pull away from you or towards you\n"
           "  P                    pause\n"
           "  Full stop            play one step\n"
           "  R                    restart the room\n"
           "  N                    skip to the next room\n"
           "  F11                  full screen\n"
           "  Esc                  quit"));
}

static _Noreturn void exit_for_usage(void)
{
    fprintf(stderr, "%s\n", _("Try “gravplay --help”."));
    exit(EXIT_USAGE);
}

static long parse_room(const char *text)
{
    char *end;
    const long room = strtol(text, &end, 10);
    if (*end || room < 1) {
        COMPLAIN(_("--room takes a number from 1, not “%s”"), text);
        exit_for_usage();
    }
    return room;
}

static Options parse_options(int argc, char **argv)
{
    static const struct option known[] = {
        {"room", required_argument, NULL, 'r'},
        {"paused", no_argument, NULL, 'p'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {NULL},
    };
    Options options = {.room = 1};
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        switch (option) {
        case 'r':
            options.room = parse_room(optarg);
            break;
        case 'p':
            options.paused = true;
            break;
        case 'h':
            print_help();
            exit(EXIT_SUCCESS);
        case 'v':
            puts("gravplay " APP_VERSION);
            exit(EXIT_SUCCESS);
        default:
            exit_for_usage();
        }
    }
    if (argc - optind != 1) {
        COMPLAIN("%s", _("name one file to play"));
        exit_for_usage();
    }
    options.path = argv[optind];
    return options;
}

static bool load_rooms(const char *path, Tour *tour)
{
    static uint8_t data[FILE_SIZE_MAX];
    FILE *file = fopen(path, "rb");
    const size_t size = file ? fread(data, 1, sizeof data, file) : 0;
    const bool was_read = file && !ferror(file);
    if (!was_read)
        COMPLAIN("%s: %s", path, strerror(errno));
    if (file)
        fclose(file);
    if (!was_read)
        return false;

    PackError error;
    tour->room_count = rooms_file_read(data, size, tour->rooms, &error);
    if (tour->room_count > 0)
        return true;

    const char *cause = gettext(pack_fault_text(error.fault));
    if (error.block)
        COMPLAIN(_("%s: room %d, offset %zu: %s"), path, error.block, error.offset, cause);
    else
        COMPLAIN(_("%s: offset %zu: %s"), path, error.offset, cause);
    return false;
}

/* The colours in the file beside the rooms, if there is one. */
static Palette load_palette(const char *rooms_path)
{
    const char *slash = strrchr(rooms_path, '/');
    const char *name = slash ? slash + 1 : rooms_path;
    const char *dot = strrchr(name, '.');
    const char *end = dot && dot > name ? dot : name + strlen(name);
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%.*s%s", (int)(end - rooms_path), rooms_path, ROOM_PALETTE_ENDING);

    Palette palette = room_palette();
    FILE *file = fopen(path, "rb");
    if (!file)
        return palette;
    uint8_t data[VGA_PALETTE_SIZE + 1];
    const size_t size = fread(data, 1, sizeof data, file);
    fclose(file);
    if (!vga_palette_read(data, size, &palette))
        COMPLAIN(_("%s: this is not 768 bytes from 0 to 63, so the usual colours are used"), path);
    return palette;
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    const Options options = parse_options(argc, argv);
    static Tour tour;
    if (!load_rooms(options.path, &tour))
        return EXIT_FAILURE;
    if (options.room > tour.room_count) {
        COMPLAIN(_("%s: there is no room %ld; the last is room %d"), options.path, options.room,
                 tour.room_count);
        return EXIT_FAILURE;
    }
    tour.palette = load_palette(options.path);
    tour.paused = options.paused;
    tour_enter(&tour, (int)options.room - 1);
    return loop_run(&tour) ? EXIT_SUCCESS : EXIT_FAILURE;
}
