/* gravplay: the command line. */
#include <getopt.h>
#include <locale.h>
#include <stdlib.h>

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
           "Plays the rooms of a Gravitoid rooms.dat. Steer gravity to break every brick.\n"
           "\n"
           "  --room N    go straight to room N, counting from 1\n"
           "  --paused    go straight in, paused\n"
           "  --help      show this help\n"
           "  --version   show the version\n"));
    puts(_("  Left, right button   pull towards the front or back wall under the pointer\n"
           "  Arrows               pull that way\n"
           "  Page Up, Page Down   pull away from you or towards you\n"
           "  P                    pause\n"
           "  Full stop            play one step\n"
           "  R                    restart the room\n"
           "  N                    skip to the next room\n"
           "  M, S                 music and sound effects\n"
           "  H                    high resolution\n"
           "  F11                  full screen\n"
           "  Esc                  menu; after --room or --paused, quit"));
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

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    const Options options = parse_options(argc, argv);
    static Rooms rooms;
    if (!rooms_load(&rooms, options.path))
        return EXIT_FAILURE;
    if (options.room > rooms.count) {
        COMPLAIN(_("%s: there is no room %ld; the last is room %d"), options.path, options.room,
                 rooms.count);
        return EXIT_FAILURE;
    }
    Arcade arcade;
    arcade_open(&arcade, &rooms);
    if (options.room || options.paused)
        arcade_try_room(&arcade, options.room ? (int)options.room - 1 : 0, options.paused);
    return loop_run(&arcade) ? EXIT_SUCCESS : EXIT_FAILURE;
}
