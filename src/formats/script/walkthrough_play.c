#include <glib/gi18n.h>

#include "engine/adventure/stagehand.h"
#include "formats/script/bundling.h"
#include "formats/script/walkthrough.h"

/* Four hours in which the player can do nothing. */
enum { MAX_BUSY_TICKS = 1000 * 1000 };

typedef struct {
    Story *story;
    Hand hand;
    Host host;     /* the caller's */
    GString *said; /* since the last event */
} Player;

static void on_write(void *data, const char *speaker, const char *text)
{
    Player *player = data;
    g_string_append_printf(player->said, "%s\n", text);
    if (player->host.write)
        player->host.write(player->host.data, speaker, text);
}

static bool on_save(void *data, const uint8_t *bytes, size_t size)
{
    const Host *host = &((Player *)data)->host;
    return host->save && host->save(host->data, bytes, size);
}

static const uint8_t *on_load(void *data, size_t *size)
{
    const Host *host = &((Player *)data)->host;
    return host->load ? host->load(host->data, size) : NULL;
}

static bool is_ready(const Story *story, bool interrupts)
{
    const bool is_on_the_way = story->visit.hero.is_walking || story->visit.errand.number;
    return story->state != STORY_PLAYING || story->load_fault || story_is_choosing(story) ||
           (story_is_open(story) && (interrupts || !is_on_the_way));
}

/* Plays on until it is the player's turn, and skips the texts on the way. */
static void settle(Story *story, bool interrupts)
{
    for (int ticks = 0; !is_ready(story, interrupts); ticks++) {
        if (ticks == MAX_BUSY_TICKS)
            story_fail(story, story->strands, RUN_ENDLESS);
        if (story->floor == story->strands)
            story_act(story, &(Act){ACT_SKIP});
        story_tick(story);
    }
}

static bool choose(Story *story, const Cue *cue, GError **error)
{
    if (!story_is_choosing(story))
        return fail(error, _("there is no choice to make"));
    const Thread *thread = &story->floor->thread;
    Act act = cue->act;
    while (cue->text && act.option < thread->option_count &&
           !g_str_equal(thread_option(thread, act.option), cue->text))
        act.option++;
    return story_act(story, &act) || fail(error, _("the choice has no such option"));
}

static const Handler *find_action(const Story *story, const Cue *cue)
{
    const Bytecode *bytecode = story_bytecode(story);
    const ScriptId subject = aim_id(story, cue->act.aim);
    for (int index = 0; index < bytecode->handler_count; index++) {
        const Handler *handler = &bytecode->handlers[index];
        if (handler->event == EVENT_ACTION && handler->subject == subject &&
            g_str_equal(handler->label, cue->text))
            return handler;
    }
    return NULL;
}

static bool do_act(Story *story, const Cue *cue, GError **error)
{
    Act act = cue->act;
    if (act.kind == ACT_CHOOSE)
        return choose(story, cue, error);
    if (story_is_choosing(story))
        return fail(error, _("the game is waiting for a choice"));
    if (act.kind == ACT_ACTION && !(act.action = find_action(story, cue)))
        return fail(error, _("its menu has no action “%s”"), cue->text);
    if (act.kind == ACT_USE && !story->memory.values[act.held])
        return fail(error, _("“%s” is not in the pocket"),
                    aim_label(story, (Aim){.item = act.held}));
    if (story_act(story, &act))
        return true;
    if (act.kind == ACT_WALK)
        return fail(error, _("the scene has no hero"));
    return fail(error, _("“%s” is not there"), aim_label(story, act.aim));
}

static bool check_expectation(const Player *player, const Cue *cue, GError **error)
{
    const Story *story = player->story;
    const Symbol *symbol = cue->symbol;
    switch (cue->kind) {
    case CUE_EXPECT_VALUE:
        return story->memory.values[symbol->id] == cue->number ||
               fail(error, _("“%s” is %d, not %d"), symbol->name, story->memory.values[symbol->id],
                    cue->number);
    case CUE_EXPECT_ITEM:
        return story->memory.values[symbol->id] ||
               fail(error, _("“%s” is not in the pocket"), symbol->name);
    case CUE_EXPECT_SCENE:
        return story->visit.location.scene == symbol->number ||
               fail(error, _("the game is not in “%s”"), symbol->name);
    case CUE_EXPECT_TEXT:
        return strstr(player->said->str, cue->text) ||
               fail(error, _("“%s” has not been said since the last event"), cue->text);
    default:
        return story->state == STORY_QUIT || fail(error, _("the game has not ended"));
    }
}

static bool play_cue(Player *player, const Cue *cue, GError **error)
{
    Story *story = player->story;
    if (cue->kind == CUE_WAIT) {
        for (int tick = 0; tick < cue->number; tick++)
            story_tick(story);
        return true;
    }
    if (cue->act.kind == ACT_SKIP) {
        story_act(story, &cue->act);
        return true;
    }
    settle(story, cue->interrupts);
    if (story->state == STORY_FAILED || story->load_fault)
        return true;
    if (cue->kind >= CUE_EXPECT_VALUE)
        return check_expectation(player, cue, error);
    if (story->state == STORY_QUIT)
        return fail(error, _("the game has ended already"));

    g_string_truncate(player->said, 0);
    if (cue->kind == CUE_ACT)
        return do_act(story, cue, error);
    if (cue->has_pointer)
        hand_point(&player->hand, cue->act.at);
    hand_press(&player->hand, story, cue->press);
    return true;
}

bool walkthrough_play(const GArray *cues, Story *story, const Bundle *bundle, Host host,
                      GError **error)
{
    g_autoptr(GString) said = g_string_new(NULL);
    Player player = {story, .host = host, .said = said};
    story_start(story, bundle, (Host){&player, on_write, NULL, on_save, on_load}, 0);
    bool is_on_track = true;
    for (guint index = 0; is_on_track && cues && index < cues->len; index++) {
        const Cue *cue = &g_array_index(cues, Cue, index);
        is_on_track = play_cue(&player, cue, error) || fail_in(error, _("line %d"), cue->line);
    }
    if (is_on_track)
        settle(story, false);
    story->host = host;
    if (is_on_track && story->load_fault)
        return fail(error, _("the saved game cannot be loaded: %s"),
                    _(wire_fault_text(story->load_fault)));
    return is_on_track && story_check(story, error);
}
