/* gravplay: the command line. */
#include <errno.h>
#include <getopt.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "player/adventure.h"
#include "player/files.h"
#include "player/loop.h"
#include "player/messages.h"
#include "player/rooms.h"

enum { EXIT_USAGE = 2 };

typedef struct {
    const char *path;
    long room; /* from 1; 0 if none was asked for */
    bool paused;
} Options;

static void print_help(void)
{
    puts(_("Usage: gravplay [OPTION…] FILE\n"
           "Plays a .gravgame, or the rooms of a Gravitoid rooms.dat.\n"
           "\n"
           "  --room N    go straight to room N, counting from 1\n"
           "  --paused    go straight in, paused\n"
           "  --help      show this help\n"
           "  --version   show the version\n"));
    puts(_("In rooms, steer gravity to break every brick:\n"
           "  Left, right button   pull towards the front or back wall under the pointer\n"
           "  Arrows               pull that way\n"
           "  Page Up, Page Down   pull away from you or towards you\n"
           "  P                    pause\n"
           "  Full stop            play one step\n"
           "  R                    restart the room\n"
           "  N                    skip to the next room\n"
           "  M, S                 music and sound effects\n"
           "  H                    high resolution\n"
           "  F11                  full screen\n"
           "  Esc                  menu; after --room or --paused, quit\n"));
    puts(_("In an adventure:\n"
           "  Left button, Enter   walk, click, take an item in hand, or hurry a text\n"
           "  Right button, Space  open a menu of actions, or put an item back\n"
           "  Tab, arrows          point at the next thing\n"
           "  1 to 9               choose an answer\n"
           "  F6, F7               save and load\n"
           "  F11                  full screen\n"
           "  Ctrl+Q               quit"));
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
    Options options = {0};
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

static bool play_rooms(const Options *options, const Bundle *bundle)
{
    static Rooms rooms;
    if (!rooms_load(&rooms, options->path, bundle))
        return false;
    if (options->room > rooms.count) {
        COMPLAIN(_("%s: there is no room %ld; the last is room %d"), options->path, options->room,
                 rooms.count);
        return false;
    }
    Arcade arcade;
    arcade_open(&arcade, &rooms);
    if (options->room || options->paused)
        arcade_try_room(&arcade, options->room ? (int)options->room - 1 : 0, options->paused);
    return loop_run(&arcade);
}

static bool is_bundle(const char *path)
{
    char start[WIRE_SIGNATURE_SIZE];
    size_t size = sizeof start;
    return strcasecmp(path_ending(path), BUNDLE_ENDING) == 0 ||
           (file_load(path, start, &size) && bundle_recognise(start, size));
}

static bool play_bundle(const Options *options)
{
    size_t size = 0;
    void *data = file_load_whole(options->path, &size);
    Bundle bundle = {0};
    const char *cause = data ? NULL : strerror(errno);
    const WireFault fault = data ? bundle_read(&bundle, data, size) : WIRE_OK;
    bool went_well = false;
    if (cause || fault)
        COMPLAIN("%s: %s", options->path, cause ? cause : _(wire_fault_text(fault)));
    else if (bundle.has_adventure && !options->room && !options->paused)
        went_well = adventure_run(&bundle, options->path);
    else
        went_well = play_rooms(options, &bundle);
    bundle_clear(&bundle);
    free(data);
    return went_well;
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    const Options options = parse_options(argc, argv);
    const bool went_well =
        is_bundle(options.path) ? play_bundle(&options) : play_rooms(&options, NULL);
    return went_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
