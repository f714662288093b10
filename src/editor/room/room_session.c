#include "editor/room/room_session.h"

G_DEFINE_FINAL_TYPE(RoomSession, room_session, G_TYPE_OBJECT)

enum { SIGNAL_CHANGED, SIGNAL_AIMED, SIGNAL_PLAYED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

enum { FIRST_COLOUR = 9 };

static void finalize(GObject *object)
{
    RoomSession *self = GRAVEDIT_ROOM_SESSION(object);
    g_object_unref(self->document);
    g_clear_pointer(&self->sprites, game_art_free);
    playback_clear(&self->playback);
    asset_unref(&self->asset->asset);
    G_OBJECT_CLASS(room_session_parent_class)->finalize(object);
}

static void room_session_class_init(RoomSessionClass *class)
{
    static const char *const names[SIGNAL_COUNT] = {"changed", "aimed", "played"};
    G_OBJECT_CLASS(class)->finalize = finalize;
    for (int index = 0; index < SIGNAL_COUNT; index++) {
        signals[index] = g_signal_new(names[index], GRAVEDIT_TYPE_ROOM_SESSION, G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    }
}

static void room_session_init(RoomSession *self)
{
    const Room empty = room_empty();
    self->asset = room_asset_new(&empty);
    self->colour = FIRST_COLOUR;
    playback_init(&self->playback);
    self->aim = (Aim){.spot = {cell_make(2, 2, 2), WALL_NONE}, .face = WALL_NONE};
    self->viewpoint = (Viewpoint){.cut_side = WALL_NEAR, .shows_path = true};
    viewpoint_reset(&self->viewpoint);
}

static void trace_path(RoomSession *self)
{
    const Replay *win = self->verdict ? self->verdict->replay : room_fresh_replay(self->asset);
    Game game;
    game_start(&game, &self->asset->room);
    self->path[0] = game.ball.position;
    for (self->path_length = 1;
         self->path_length < PATH_POINTS_MAX && game.state == GAME_PLAYING;) {
        game_step(&game, win ? replay_pull_at(win, game.step) : WALL_NONE);
        self->path[self->path_length++] = game.ball.position;
    }
}

/* Returns true if there is news. */
static bool fetch_findings(RoomSession *self)
{
    Autoplayer *autoplayer = autoplayer_of(self->document);
    const Fingerprint room = room_fingerprint(&self->asset->room);
    const Verdict *old_verdict = self->verdict;
    const Survey *old_survey = self->survey;
    self->verdict = autoplayer_verdict(autoplayer, room);
    self->survey = autoplayer_survey(autoplayer, room);
    return self->verdict != old_verdict || self->survey != old_survey;
}

static void on_found(RoomSession *self)
{
    if (fetch_findings(self)) {
        trace_path(self);
        room_session_changed(self);
    }
}

RoomSession *room_session_new(Document *document)
{
    RoomSession *self = g_object_new(GRAVEDIT_TYPE_ROOM_SESSION, NULL);
    self->document = g_object_ref(document);
    self->sprites = game_art_new(document_project(document));
    autoplayer_connect(autoplayer_of(document), G_CALLBACK(on_found), self);
    return self;
}

void room_session_show(RoomSession *self, const RoomAsset *asset)
{
    const RoomAsset *old = self->asset;
    const bool is_another = asset->asset.id != old->asset.id;
    self->asset = (const RoomAsset *)asset_ref(&asset->asset);
    self->palette = project_room_palette(document_project(self->document));
    game_art_free(self->sprites);
    self->sprites = game_art_new(document_project(self->document));
    fetch_findings(self);
    trace_path(self);

    if (is_another || !room_equal(&asset->room, &old->room)) {
        if (!self->is_committing) {
            self->drag.kind = DRAG_NONE;
            self->selection = (Selection){0};
        }
        if (self->playback.is_on && is_another)
            playback_start(&self->playback, &asset->room);
        else if (self->playback.is_on)
            playback_edit(&self->playback, &old->room, &asset->room);
    }
    asset_unref(&old->asset);
    room_session_changed(self);
}

void room_session_commit(RoomSession *self, const Room *room, const char *name, const void *source)
{
    if (room_equal(room, &self->asset->room)) {
        room_session_changed(self);
        return;
    }
    g_autoptr(Project) project = project_copy(document_project(self->document));
    RoomAsset *asset = project_edit(project, self->asset->asset.id);
    asset->room = *room;
    /* The selection outlives only its own changes. */
    const Room selected = selection_merged(&self->selection);
    if (!room_equal(room, &selected))
        self->selection = (Selection){0};

    self->is_committing = true;
    document_commit_gesture(self->document, project, name, source);
    self->is_committing = false;
}

void room_session_play(RoomSession *self, int steps)
{
    Playback *playback = &self->playback;
    for (; steps > 0; steps--) {
        if (playback_step(playback, &self->asset->room))
            autoplayer_witness(autoplayer_of(self->document), self->asset, playback->replay,
                               playback->replay_steps);
    }
    g_signal_emit(self, signals[SIGNAL_PLAYED], 0);
}

void room_session_changed(RoomSession *self)
{
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

void room_session_aimed(RoomSession *self)
{
    g_signal_emit(self, signals[SIGNAL_AIMED], 0);
}

void room_session_connect(RoomSession *self, const char *signal, GCallback handler, void *widget)
{
    g_signal_connect_object(self, signal, handler, widget, G_CONNECT_SWAPPED);
}

Brick brick_with_bonus(BrickType type, int colour, BonusChoice bonus)
{
    return bonus == BONUS_FREE ? brick_make_bonus(colour)
                               : brick_make(type, colour, bonus == BONUS_IN_BRICK);
}
