/* gravtool convert, as whole processes, against ImageMagick and netpbm. */
#include <glib.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "bench.h"

extern char **environ;

typedef struct {
    const char *name;
    const char *file;
    const char *prepare; /* makes `file` from plasma.png */
    const char *magick;  /* NULL where that peer does not read the format */
    const char *netpbm;
} Conversion;

static const Conversion conversions[] = {
    {"convert PC1 to PNG", "in.pc1",
     "convert plasma.png -resize 320x200! small.png && \"$0\" convert small.png in.pc1 --target st",
     NULL, "pc1toppm in.pc1 | pnmtopng >theirs.png"},
    {"convert PCX 640x480 to PNG", "in.pcx", "\"$0\" convert plasma.png in.pcx",
     "exec convert in.pcx theirs.png", "pcxtoppm in.pcx | pnmtopng >theirs.png"},
    {"convert SCREEN$ to PNG", "in.scr",
     "convert plasma.png -resize 256x192! -ordered-dither o4x4 small.png && "
     "\"$0\" convert small.png in.scr --target zx",
     "exec convert in.scr theirs.png", NULL},
};

/* Every contender pays for a shell, which netpbm needs for its pipe. $0 is gravtool. */
static void run_command(void *command)
{
    g_autofree char *quiet = g_strconcat("exec 2>/dev/null; ", (const char *)command, NULL);
    pid_t child = 0;
    int status = -1;
    if (posix_spawn(&child, "/bin/sh", NULL, NULL, (char *[]){"sh", "-c", quiet, GRAVTOOL, NULL},
                    environ) == 0)
        waitpid(child, &status, 0);
    if (status != 0)
        g_error("this failed: %s", (const char *)command);
}

/* The peers scale the ST's and the Spectrum's levels a little differently. */
static Contender checked_peer(const char *name, const char *command)
{
    run_command((char *)command);
    run_command("compare -metric AE -fuzz 6% ours.png theirs.png null:");
    return (Contender){name, run_command, (char *)command};
}

static void compare(const Bench *bench, const Conversion *conversion)
{
    g_autofree char *ours = g_strdup_printf("exec \"$0\" convert %s ours.png", conversion->file);
    run_command((char *)conversion->prepare);
    run_command(ours);
    Contender contenders[3] = {{"Gravedit", run_command, ours}};
    size_t count = 1;
    if (conversion->magick)
        contenders[count++] = checked_peer("ImageMagick", conversion->magick);
    if (conversion->netpbm)
        contenders[count++] = checked_peer("netpbm", conversion->netpbm);
    bench_compare_programs(bench, conversion->name, 2, contenders, count);
}

/* Each has its own palette, so ours must be at least as near to the original. */
static void compare_reduction(const Bench *bench)
{
    const Contender contenders[] = {
        {"Gravedit", run_command, "exec \"$0\" convert plasma.png ours.pcx"},
        {"ImageMagick", run_command, "exec convert plasma.png +dither -colors 256 theirs.pcx"},
    };
    bench_compare_programs(bench, "reduce 640x480 to 256 colours", 2, contenders, 2);
    run_command(
        "error() { compare -metric RMSE plasma.png \"$1\" null: 2>&1 | grep -o '^[0-9]*'; }; "
        "test \"$(error ours.pcx)\" -le \"$(error theirs.pcx)\"");
}

void bench_conversions(const Bench *bench)
{
    run_command("convert -seed 1 -size 640x480 plasma: -depth 8 plasma.png");
    for (size_t row = 0; row < G_N_ELEMENTS(conversions); row++)
        compare(bench, &conversions[row]);
    compare_reduction(bench);
}
