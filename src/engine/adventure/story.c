#include "engine/adventure/story.h"

#include <string.h>

#include "engine/adventure/commands.h"
#include "engine/adventure/saved_game.h"
#include "engine/adventure/stagehand.h"

enum {
    STEPS_A_TICK = 1000 * 1000,     /* a few milliseconds' worth */
    MAX_STEPS = 300 * STEPS_A_TICK, /* between one wait and the next */
};

static void begin(Strand *strand, const Handler *handler)
{
    strand->state = STRAND_RUNNING;
    strand->thread.next = (uint32_t)handler->address;
    strand->thread.depth = strand->thread.steps = 0;
    thread_drop_text(&strand->thread);
}

void story_start(Story *story, const Bundle *bundle, Host host, SceneId first_scene)
{
    memset(story, 0, sizeof *story);
    story->bundle = bundle;
    story->host = host;
    story->first_scene = first_scene;
    story->strands[0].state = STRAND_RUNNING;
    for (int index = 0; index < bundle->bytecode.handler_count; index++) {
        const Handler *handler = &bundle->bytecode.handlers[index];
        if (handler->event == EVENT_TIMER)
            story->memory.values[handler->subject] = handler->period;
    }
    stage_enter(story, first_scene ? first_scene : bundle->start, NULL);
    story->has_entered = false;
}

void story_fail(Story *story, const Strand *strand, RunResult fault)
{
    story->state = STORY_FAILED;
    story->fault = fault;
    story->fault_address = strand->thread.last;
}

/* What the player does */

static void greet_scene(Story *story)
{
    const Handler *handler = stage_greeting(story);
    story->has_entered = true;
    if (handler)
        begin(story->strands, handler);
}

static const Handler *answer_to(const Story *story, const Act *act)
{
    const Bytecode *bytecode = story_bytecode(story);
    const ScriptId subject = aim_id(story, act->aim);
    if (act->kind == ACT_ACTION)
        return act->action;
    if (act->kind == ACT_CLICK)
        return bytecode_handler(bytecode, EVENT_CLICK, subject, 0);
    const Handler *handler = bytecode_handler(bytecode, EVENT_USE, subject, act->held);
    if (!handler && act->aim.item)
        handler = bytecode_handler(bytecode, EVENT_USE, act->held, act->aim.item);
    return handler ? handler : bytecode_handler(bytecode, EVENT_USE, 0, act->held);
}

static void do_errand(Story *story)
{
    const Act act = story->errand;
    const Handler *handler = answer_to(story, &act);
    const Hotspot *hotspot = hit_hotspot(act.aim.hit, &story->bundle->adventure);
    story->errand = (Act){ACT_NONE};
    if (handler)
        begin(story->strands, handler);
    else if (act.kind == ACT_CLICK && hotspot && stage_enter(story, hotspot->exit, &hotspot->entry))
        greet_scene(story);
}

static void set_out(Story *story, const Act *act)
{
    const Adventure *adventure = &story->bundle->adventure;
    const Hotspot *hotspot = hit_hotspot(act->aim.hit, adventure);
    story->errand = *act;
    if (hotspot)
        visit_send(&story->visit, adventure, hotspot->approach, act->aim.hit);
    else
        do_errand(story);
}

static bool can_do(const Story *story, const Act *act)
{
    switch (act->kind) {
    case ACT_SKIP:
        return story_is_speaking(story);
    case ACT_CHOOSE:
        return story_is_choosing(story) && act->option >= 0 &&
               act->option < story->floor->thread.option_count;
    case ACT_SAVE:
    case ACT_LOAD:
        return story_is_open(story);
    case ACT_WALK:
        return story_is_open(story) && story->visit.has_hero;
    default:
        return act->kind != ACT_NONE && story_is_open(story) && aim_is_present(story, act->aim) &&
               (act->kind != ACT_USE || story->memory.values[act->held]);
    }
}

bool story_act(Story *story, const Act *act)
{
    if (story->state != STORY_PLAYING || !can_do(story, act))
        return false;
    if (story->host.act)
        story->host.act(story->host.data, act);
    if (act->kind == ACT_CHOOSE)
        thread_choose(&story->floor->thread, act->option);
    if (act->kind == ACT_CHOOSE || act->kind == ACT_SKIP)
        strand_resume(story, story->floor);
    else if (act->kind == ACT_SAVE)
        story_save_game(story);
    else if (act->kind == ACT_LOAD)
        story_load_game(story);
    else if (act->kind == ACT_WALK)
        stage_walk(story, act->at);
    else
        set_out(story, act);
    return true;
}

bool story_is_choosing(const Story *story)
{
    return story->floor && story->floor->state == STRAND_CHOOSING;
}

bool story_is_speaking(const Story *story)
{
    return story->floor && story->floor->state == STRAND_SPEAKING;
}

bool story_is_open(const Story *story)
{
    return story->state == STORY_PLAYING && story->strands[0].state == STRAND_IDLE &&
           !story_is_choosing(story);
}

bool story_line(const Story *story, SourceLine *line)
{
    const Strand *strand = story->strands;
    while (strand->state == STRAND_IDLE && strand + 1 < story->strands + STRAND_COUNT)
        strand++;
    const bool has_failed = story->state == STORY_FAILED;
    *line = bytecode_line(story_bytecode(story),
                          has_failed ? story->fault_address : strand->thread.last);
    return has_failed || strand->state != STRAND_IDLE;
}

/* Time */

/* A timer that is still at work, or finds no strand free, misses its turn. */
static void fire(Story *story, const Handler *timer)
{
    Strand *spare = NULL;
    for (Strand *strand = story->strands + 1; strand < story->strands + STRAND_COUNT; strand++) {
        if (strand->state == STRAND_IDLE)
            spare = strand;
        else if (strand->timer == timer)
            return;
    }
    if (spare) {
        begin(spare, timer);
        spare->timer = timer;
    }
}

static void run_timers(Story *story)
{
    const Bytecode *bytecode = story_bytecode(story);
    for (int index = 0; index < bytecode->handler_count; index++) {
        const Handler *timer = &bytecode->handlers[index];
        uint16_t *left = &story->memory.values[timer->subject];
        if (timer->event != EVENT_TIMER || *left == 0 ||
            (timer->object && stage_number(story, timer->object) != story->visit.location.scene))
            continue;
        if (--*left == 0) {
            *left = timer->period;
            fire(story, timer);
        }
    }
}

static bool is_done_waiting(const Story *story, const Strand *strand)
{
    if (strand->state == STRAND_SPEAKING || strand->state == STRAND_SLEEPING)
        return story->visit.tick - strand->since >= strand->ticks;
    return strand->state == STRAND_WALKING && !story->visit.hero.is_walking;
}

static void run_strand(Story *story, Strand *strand)
{
    Thread *thread = &strand->thread;
    if (is_done_waiting(story, strand))
        strand_resume(story, strand);
    if (strand->state == STRAND_QUEUING)
        command_carry_out(story, strand);

    const int pause_at = thread->steps + STEPS_A_TICK;
    while (strand->state == STRAND_RUNNING && story->state == STORY_PLAYING) {
        const RunResult result =
            thread_run(thread, story_bytecode(story), &story->memory, pause_at, &strand->command);
        if (result == RUN_COMMAND) {
            command_carry_out(story, strand);
        } else if (result == RUN_ENDED) {
            strand->state = STRAND_IDLE;
            if (strand == story->strands && !story->has_entered)
                greet_scene(story);
        } else if (result != RUN_PAUSED) {
            story_fail(story, strand, result);
        }
        if (thread->steps >= MAX_STEPS)
            story_fail(story, strand, RUN_ENDLESS);
        if (thread->steps >= pause_at)
            return;
    }
}

void story_tick(Story *story)
{
    if (story->state != STORY_PLAYING)
        return;
    if (!story_scene(story))
        story->visit.tick++;
    else if (visit_tick(&story->visit, &story->bundle->adventure).number && story->errand.kind)
        do_errand(story);
    run_timers(story);
    for (Strand *strand = story->strands; strand < story->strands + STRAND_COUNT; strand++)
        run_strand(story, strand);
}
