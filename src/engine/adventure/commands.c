#include "engine/adventure/commands.h"

#include "engine/adventure/pocket.h"
#include "engine/adventure/saved_game.h"
#include "engine/adventure/stagehand.h"
#include "engine/gfx/font.h"

enum {
    USUAL_SPEED = 45,   /* of typing, in characters a second */
    READING_SPEED = 22, /* likewise */
    GLANCE_TICKS = SCENE_TICKS_PER_SECOND,

    /* What commands count for among a thread's steps */
    COMMAND_STEPS = 200,
    SCENE_CHANGE_STEPS = 100 * 1000,
};

void strand_resume(Story *story, Strand *strand)
{
    if (story->floor == strand)
        story->floor = NULL;
    strand->state = STRAND_RUNNING;
    strand->thread.steps = 0;
    thread_drop_text(&strand->thread);
}

static void wait_for(const Story *story, Strand *strand, StrandState state, int ticks)
{
    strand->state = state;
    strand->since = story->visit.tick;
    strand->ticks = (uint32_t)ticks;
}

/* A timer's text gives way to the story's; anything else waits its turn. */
static bool take_floor(Story *story, Strand *strand)
{
    if (strand == story->strands && story_is_speaking(story))
        strand_resume(story, story->floor);
    if (story->floor)
        strand->state = STRAND_QUEUING;
    else
        story->floor = strand;
    return story->floor == strand;
}

static int typing_speed(const Instruction *command)
{
    const int speed = command->operands[command->op == OP_WRITE ? 2 : 1];
    return speed ? speed : USUAL_SPEED;
}

int strand_typed(const Story *story, const Strand *strand)
{
    const int64_t ticks = story->visit.tick - strand->since;
    return (int)(ticks * typing_speed(&strand->command) / SCENE_TICKS_PER_SECOND);
}

static void speak(Story *story, Strand *strand)
{
    if (!take_floor(story, strand))
        return;
    const Instruction *command = &strand->command;
    const int length = font_utf8_width(strand->thread.text, 1) / FONT_WIDTH;
    const int ticks = length * SCENE_TICKS_PER_SECOND;
    wait_for(story, strand, STRAND_SPEAKING,
             GLANCE_TICKS + ticks / typing_speed(command) + ticks / READING_SPEED);
    const Symbol *speaker =
        command->op == OP_SAY ? bytecode_symbol(story_bytecode(story), command->operands[0]) : NULL;
    if (story->host.write)
        story->host.write(story->host.data, speaker ? speaker->name : NULL, strand->thread.text);
}

static void go_to(Story *story, Strand *strand, SceneId scene, ScriptId thing)
{
    const Adventure *adventure = &story->bundle->adventure;
    if (story->first_scene && !story->has_entered)
        scene = story->first_scene;
    const Hit hit = thing_hit(story, thing);
    const Hotspot *entry = hit.scene == scene ? hit_hotspot(hit, adventure) : NULL;
    strand->thread.steps += SCENE_CHANGE_STEPS;
    if (!stage_enter(story, scene, entry ? &entry->approach : NULL))
        return;
    strand->state = STRAND_RUNNING;
    const Handler *greeting = stage_greeting(story);
    if (greeting &&
        !thread_call(&strand->thread, story_bytecode(story), (uint32_t)greeting->address))
        story_fail(story, strand, RUN_CALLED_TOO_DEEP);
}

static void approach(Story *story, ScriptId thing)
{
    const Adventure *adventure = &story->bundle->adventure;
    const Hit hit = thing_hit(story, thing);
    story->errand = (Act){ACT_NONE};
    if (hit.number)
        visit_send(&story->visit, adventure, hit_hotspot(hit, adventure)->approach, hit);
}

static void start_timer(Story *story, ScriptId timer, uint16_t ticks)
{
    const Bytecode *bytecode = story_bytecode(story);
    for (int index = 0; index < bytecode->handler_count && ticks == 0; index++) {
        const Handler *handler = &bytecode->handlers[index];
        if (handler->event == EVENT_TIMER && handler->subject == timer)
            ticks = handler->period;
    }
    story->memory.values[timer] = ticks ? ticks : 1;
}

/* Those after which the strand goes straight on. */
static void carry_out_at_once(Story *story, const Instruction *command)
{
    const uint16_t *operands = command->operands;
    switch (command->op) {
    case OP_UNLOAD:
        stage_unload(story, operands[0]);
        break;
    case OP_PLAY_SOUND:
        stage_play_sound(story, operands[0], operands[1] == LOOP_ALWAYS);
        break;
    case OP_STOP_SOUND:
        stage_stop_sound(story, operands[0]);
        break;
    case OP_QUIT:
        story->state = STORY_QUIT;
        break;
    case OP_FACE:
        if (!story->visit.hero.is_walking)
            story->visit.hero.leg = (Leg){(Heading)(operands[0] % HEADING_COUNT), 0};
        break;
    case OP_SHOW:
        thing_set(story, operands[0], (uint16_t)(THING_SHOWN + stage_frame(operands[1])));
        break;
    case OP_HIDE:
        thing_set(story, operands[0], THING_HIDDEN);
        break;
    case OP_TAKE:
        pocket_take(story, operands[0]);
        break;
    case OP_POCKET:
        story->pocket = operands[0];
        story->pocket_slots = operands[1];
        break;
    case OP_CAPTION:
        story->caption = *command;
        break;
    case OP_START_TIMER:
        start_timer(story, operands[0], operands[1]);
        break;
    case OP_DROP:
    case OP_STOP_TIMER:
        story->memory.values[operands[0]] = 0;
        break;
    default:
        stage_load(story, command);
    }
}

void command_carry_out(Story *story, Strand *strand)
{
    const Instruction *command = &strand->command;
    const uint16_t *operands = command->operands;
    strand->thread.steps += COMMAND_STEPS;
    switch (command->op) {
    case OP_WRITE:
    case OP_SAY:
        speak(story, strand);
        break;
    case OP_CHOOSE:
        if (strand->thread.option_count > 0 && take_floor(story, strand))
            strand->state = STRAND_CHOOSING;
        break;
    case OP_GOTO:
        go_to(story, strand, stage_number(story, operands[0]), operands[1]);
        break;
    case OP_WALK:
        stage_walk(story, (Point){(int16_t)operands[0], (int16_t)operands[1]});
        strand->state = STRAND_WALKING;
        break;
    case OP_APPROACH:
        approach(story, operands[0]);
        strand->state = STRAND_WALKING;
        break;
    case OP_WAIT:
        wait_for(story, strand, STRAND_SLEEPING, operands[0]);
        break;
    /* These two take a tick, so that a loop of them cannot keep a disk busy. */
    case OP_SAVE_GAME:
        story_save_game(story);
        wait_for(story, strand, STRAND_SLEEPING, 0);
        break;
    case OP_LOAD_GAME:
        story_load_game(story);
        wait_for(story, strand, STRAND_SLEEPING, 0);
        break;
    default:
        carry_out_at_once(story, command);
    }
}
