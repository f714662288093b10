#include <glib/gi18n.h>

#include "analysis/autoplay/survey.h"
#include "analysis/autoplay/verdict.h"
#include "analysis/check.h"
#include "cli/input.h"
#include "formats/room/replay_text.h"
#include "project/files.h"
#include "project/project_file.h"
#include "project/text.h"

static const Option option_seconds = {
    .name = "seconds",
    .help = N_("The longest that it searches in each room; by default 10"),
    .type = OPTION_TEXT,
    .fallback = "10",
};

static const Option option_replay = {
    .name = "replay",
    .help = N_("Write the replay of --room, or else of the first room, to this file"),
    .type = OPTION_TEXT,
};

static const Option option_keep = {
    .name = "keep",
    .help = N_("Keep the winning replays in the project"),
    .type = OPTION_FLAG,
};

static const Option option_difficulty = {
    .name = "difficulty",
    .help = N_("Estimate the difficulty too, from 1 to 10"),
    .type = OPTION_FLAG,
};

typedef struct {
    const char *path;
    const char *replay_path; /* may be NULL */
    float seconds;
    bool keeps;
    bool surveys;
} Job;

static bool read_job(Job *job, const Arguments *arguments, GError **error)
{
    *job = (Job){
        .path = arguments->operands[0],
        .replay_path = option_text(&option_replay, arguments->settings),
        .keeps = option_flag(&option_keep, arguments->settings),
        .surveys = option_flag(&option_difficulty, arguments->settings),
    };
    const char *seconds = option_text(&option_seconds, arguments->settings);
    if (!text_to_float(seconds, &job->seconds, NULL) || !(job->seconds > 0))
        return fail_usage(error, _("--seconds takes a number above 0, not “%s”"), seconds);
    if (job->replay_path && file_is_same(job->replay_path, job->path)) {
        fail_usage(error, _("the replay would replace the file that its room is in"));
        return fail_in_file(error, job->path);
    }
    return (!job->keeps || project_check_path(job->path, error)) &&
           (!job->replay_path || file_can_write(job->replay_path, error));
}

static void print_verdict(const Job *job, const char *where, const Verdict *verdict)
{
    printf("%s: %s: ", job->path, where);
    if (verdict->kind == VERDICT_WON)
        printf(_("won in %.1f s\n"), verdict->steps / STEPS_PER_SECOND);
    else if (verdict->kind == VERDICT_NOT_WON)
        printf(_("not won in %g s of searching\n"), job->seconds);
    else
        printf(_("cannot be won: %s\n"), verdict->reason);
}

/* Gives the room the winning replay, if there is one. */
static bool solve_room(const Job *job, Project *project, int position)
{
    const RoomAsset *asset = project_room(project, position);
    g_autofree char *where = asset_where(&asset->asset, project);
    g_autoptr(Verdict) verdict = verdict_reach(asset, (Budget){.seconds = job->seconds});
    print_verdict(job, where, verdict);
    if (job->surveys && verdict->kind != VERDICT_CANNOT) {
        const Survey survey = survey_room(&asset->room, NULL);
        printf(_("%s: %s: difficulty %.1f; games won: %d of %d; balls lost: %d\n"), job->path,
               where, survey_difficulty(&survey), survey.wins, SURVEY_GAMES, survey.balls_lost);
    }
    fflush(stdout);
    if (verdict->replay)
        room_keep_replay(project_edit(project, asset->asset.id), verdict->replay);
    return verdict->kind == VERDICT_WON;
}

static bool solve_rooms(const Job *job, Project *project, int only, GError **error)
{
    gulong tried = 0;
    gulong failures = 0;
    for (int position = 0; position < project_count(project, ASSET_ROOM); position++) {
        if (only >= 0 ? position == only : !project_room(project, position)->draft) {
            tried++;
            failures += !solve_room(job, project, position);
        }
    }
    if (tried == 0)
        return fail(error, _("there is no finished room to solve"));
    return failures == 0 ||
           fail(error, ngettext("%lu room was not won", "%lu rooms were not won", failures),
                failures);
}

static bool run(const Arguments *arguments, GError **error)
{
    Job job;
    if (!read_job(&job, arguments, error))
        return false;
    g_autoptr(Project) project = input_open(arguments, job.path, NULL, error);
    AssetId id = ASSET_NONE;
    if (!project || !input_find_subject(arguments, project, KIND_BIT(ASSET_ROOM), &id, error))
        return false;

    const int number = option_number(&option_room, arguments->settings);
    const int only = job.replay_path ? MAX(number - 1, 0) : number - 1;
    if (!solve_rooms(&job, project, only, error))
        return fail_in_file(error, job.path);
    if (job.replay_path) {
        g_autoptr(GBytes) text = replay_to_text(project_room(project, only)->replay);
        if (!file_write(job.replay_path, text, error))
            return false;
    }
    return !job.keeps || project_save(project, job.path, error);
}

const Command solve_command = {
    .name = "solve",
    .operands = "FILE",
    .summary = N_("Search for a way to win each room, and fail without one"),
    .options = OPTIONS(&option_room, &option_seconds, &option_replay, &option_keep,
                       &option_difficulty, &option_input_format),
    .takes_import_options = true,
    .run = run,
};
