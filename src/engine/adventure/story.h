/* An adventure in play: its scripts at work on its scenes. The same acts at the same ticks always
 * give the same story. It is large, so keep it off the stack. */
#pragma once

#include "engine/adventure/bundle.h"
#include "engine/scene/visit.h"
#include "engine/script/thread.h"
#include "engine/sound/sampler.h"

/* What can be clicked: a hotspot, or else an item in the pocket. All zeros is nothing. */
typedef struct {
    Hit hit;
    ScriptId item;
} Aim;

typedef enum {
    ACT_NONE,
    ACT_WALK,   /* to `at` */
    ACT_CLICK,  /* on `aim` */
    ACT_ACTION, /* `action`, from the menu of `aim` */
    ACT_USE,    /* `held` with `aim` */
    ACT_CHOOSE, /* `option`, from 0 */
    ACT_SKIP,   /* the text that is showing */
    ACT_SAVE,
    ACT_LOAD,
} ActKind;

/* Something that the player does, by whichever clicks or keys. */
typedef struct {
    ActKind kind;
    Aim aim;
    const Handler *action;
    ScriptId held;
    Point at;
    int option;
} Act;

/* The world outside. Any of the functions may be NULL. */
typedef struct {
    void *data;
    void (*write)(void *data, const char *speaker, const char *text); /* `speaker` may be NULL */
    void (*act)(void *data, const Act *act);                          /* just before it is done */
    bool (*save)(void *data, const uint8_t *bytes, size_t size);
    const uint8_t *(*load)(void *data, size_t *size); /* lends the bytes; NULL if there are none */
} Host;

typedef enum {
    STRAND_IDLE,
    STRAND_RUNNING,
    STRAND_QUEUING, /* for the floor */
    STRAND_SPEAKING,
    STRAND_CHOOSING,
    STRAND_WALKING,
    STRAND_SLEEPING,
} StrandState;

/* A handler under way. */
typedef struct {
    StrandState state;
    Thread thread;
    Instruction command; /* the last */
    uint32_t since;      /* the tick at which it began to speak or sleep */
    uint32_t ticks;      /* for which it does so */
    const Handler *timer;
} Strand;

enum {
    /* The first runs the start and what the player sets off; the rest are for timers. */
    STRAND_COUNT = 9,

    /* What scripts load goes to an actor's place, or to one of these. */
    LOAD_PICTURE = SCENE_MAX_ACTORS,
    LOAD_CLICK_MAP,
    LOAD_COUNT,
};

/* A thing's value. From THING_SHOWN up, it says which frame too. */
enum { THING_AS_MADE, THING_HIDDEN, THING_SHOWN };

typedef enum { STORY_PLAYING, STORY_QUIT, STORY_FAILED } StoryState;

typedef struct {
    const Bundle *bundle;
    Host host;
    StoryState state;
    RunResult fault;        /* why it has failed */
    uint32_t fault_address; /* and where */

    /* An item's value is its turn in the pocket, from 1, and a timer's is the ticks that it has to
     * go. Both are 0 otherwise. */
    Memory memory;
    Strand strands[STRAND_COUNT];
    Strand *floor; /* the one whose text or choice is showing, or NULL */

    Visit visit;
    SceneId first_scene; /* takes the place of the one that the start goes to; 0 for none */
    bool has_entered;
    Act errand;                    /* to be done when the hero gets there */
    Instruction loads[LOAD_COUNT]; /* the commands in force in this scene; `op` is 0 for none */
    ScriptId pocket;               /* the thing that shows it, or 0 */
    int pocket_slots;
    Instruction caption; /* the command in force; `op` is 0 for none */
    Sampler sampler;     /* for the host to take samples from; the story does not depend on that */

    const char *notice; /* untranslated: what came of the last saving or loading */
    uint32_t notice_since;
    WireFault load_fault;
} Story;

/* It borrows the bundle, which must have an adventure. The scripts begin with the first tick. */
void story_start(Story *story, const Bundle *bundle, Host host, SceneId first_scene);

/* Plays one of SCENE_TICKS_PER_SECOND. Whatever the scripts do, it is soon over. */
void story_tick(Story *story);

/* False, with nothing changed, if the player cannot do that now. */
bool story_act(Story *story, const Act *act);

/* True if the player can walk and click. */
bool story_is_open(const Story *story);
bool story_is_choosing(const Story *story);
bool story_is_speaking(const Story *story);

/* The line that is running or waiting. False if none is. */
bool story_line(const Story *story, SourceLine *line);

/* Ends it with a fault, at the instruction where that strand has stopped. */
void story_fail(Story *story, const Strand *strand, RunResult fault);

static inline const Bytecode *story_bytecode(const Story *story)
{
    return &story->bundle->bytecode;
}

/* NULL if there is none. */
static inline const Scene *story_scene(const Story *story)
{
    return adventure_scene(&story->bundle->adventure, story->visit.location.scene);
}
