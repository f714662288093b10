#include "editor/animation/animation_properties.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/rows.h"
#include "project/animation/bands.h"
#include "project/animation/mend.h"

/* The first are a step's fields, in StepField's order. */
typedef enum {
    FRAME,
    TICKS,
    MOVE_X,
    MOVE_Y,
    START_X,
    START_Y,
    BAND_TOP,
    BAND_HEIGHT,
    BAND_SPEED,
    NUMBER_COUNT,
} Number;

static const char *const number_ids[NUMBER_COUNT] = {
    "frame", "ticks", "move_x", "move_y", "start_x", "start_y", "top", "height", "speed",
};

struct _AnimationProperties {
    AdwBin parent;
    AnimationSession *session;
    bool is_updating;

    GtkLabel *steps_heading;
    GtkLabel *band_heading;
    GtkWidget *band_fields;
    GtkWidget *rate_label;
    GtkDropDown *sprite;
    GtkDropDown *backdrop;
    GtkDropDown *rate;
    GtkSpinButton *spins[NUMBER_COUNT];
};

G_DEFINE_FINAL_TYPE(AnimationProperties, animation_properties, ADW_TYPE_BIN)

/* Numbers */

static int get_number(const AnimationSession *session, Number number)
{
    const AnimationAsset *asset = session->asset;
    const Band band = asset->bands[MAX(session->band, 0)];
    switch (number) {
    case START_X:
        return asset->start.x;
    case START_Y:
        return asset->start.y;
    case BAND_TOP:
        return band.top;
    case BAND_HEIGHT:
        return band.height;
    case BAND_SPEED:
        return band.speed;
    default:
        return step_get(asset->steps[animation_session_first_chosen(session)], (StepField)number,
                        session->reel->sprite);
    }
}

static double unit_of(Number number)
{
    return number == BAND_SPEED ? BAND_SPEED_UNIT : 1;
}

static void set_band_number(AnimationSession *session, Number number, int value, void *source)
{
    AnimationAsset *draft = animation_session_draft(session);
    Band band = draft->bands[session->band];
    *(number == BAND_TOP ? &band.top : number == BAND_HEIGHT ? &band.height : &band.speed) = value;
    bands_remove(draft, session->band);
    if (!bands_put(draft, band))
        bands_put(draft, session->asset->bands[session->band]);
    session->band = bands_find(draft, band.top);
    animation_session_commit(session, draft, _("Change Band"), source);
}

static void on_number_changed(GtkSpinButton *spin, AnimationProperties *self)
{
    AnimationSession *session = self->session;
    Number number = FRAME;
    while (self->spins[number] != spin)
        number++;
    const int value = (int)lround(gtk_spin_button_get_value(spin) * unit_of(number));
    if (self->is_updating || value == get_number(session, number))
        return;
    if (number < START_X) {
        animation_session_set_field(session, (StepField)number, value, spin);
    } else if (number < BAND_TOP) {
        AnimationAsset *draft = animation_session_draft(session);
        *(number == START_X ? &draft->start.x : &draft->start.y) = value;
        animation_session_commit(session, draft, _("Move Start"), spin);
    } else if (session->band != NO_BAND) {
        set_band_number(session, number, value, spin);
    }
}

/* Steps may differ while the field shows the first's value, so Enter gives that to them all. */
static void on_number_entered(GtkWidget *text, AnimationProperties *self)
{
    GtkSpinButton *spin = GTK_SPIN_BUTTON(gtk_widget_get_parent(text));
    for (Number number = FRAME; number < START_X; number++) {
        if (self->spins[number] == spin)
            animation_session_set_field(self->session, (StepField)number,
                                        get_number(self->session, number), spin);
    }
}

static void show_numbers(AnimationProperties *self)
{
    const AnimationSession *session = self->session;
    const int rows = session->screen->surface.height;
    gtk_spin_button_set_range(self->spins[FRAME], 1, session->reel->sprite->frame_count);
    gtk_spin_button_set_range(self->spins[BAND_TOP], 0, rows - 1);
    gtk_spin_button_set_range(self->spins[BAND_HEIGHT], 1, rows);
    for (Number number = FRAME; number < NUMBER_COUNT; number++) {
        const double value = get_number(session, number) / unit_of(number);
        if (value != gtk_spin_button_get_value(self->spins[number]))
            gtk_spin_button_set_value(self->spins[number], value);
    }
}

/* Choices */

static void show_choices(GtkDropDown *menu, GStrvBuilder *builder, int selected)
{
    g_auto(GStrv) names = g_strv_builder_end(builder);
    choices_show(menu, (const char *const *)names, (guint)selected);
}

/* `none` is the label of a first choice without a sprite, or NULL. */
static void show_sprites(GtkDropDown *menu, const Project *project, AssetId id, const char *none)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    if (none)
        g_strv_builder_add(names, none);
    for (int position = 0; position < project_count(project, ASSET_SPRITE); position++)
        g_strv_builder_add(names, project_sprite(project, position)->asset.name);
    const SpriteAsset *sprite = project_find_sprite(project, id);
    show_choices(menu, names,
                 sprite ? project_position(project, &sprite->asset) + (none != NULL) : 0);
}

/* A machine's rates follow one another in the enum, from its usual one on. */
static TickRate first_rate(const AnimationSession *session)
{
    return tick_rate_on(session->reel->sprite->target, RATE_50);
}

static void show_rates(AnimationProperties *self)
{
    const Reel *reel = self->session->reel;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    int count = 0;
    for (TickRate rate = 0; rate < RATE_COUNT; rate++) {
        g_autofree char *name = g_strdup_printf(_("%g ticks a second"), tick_rate_hertz(rate));
        if (tick_rate_exists_on(reel->sprite->target, rate)) {
            g_strv_builder_add(names, name);
            count++;
        }
    }
    show_choices(self->rate, names, (int)(reel->rate - first_rate(self->session)));
    gtk_widget_set_visible(GTK_WIDGET(self->rate), count > 1);
    gtk_widget_set_visible(self->rate_label, count > 1);
}

static void on_chosen(GtkDropDown *menu, GParamSpec *property, AnimationProperties *self)
{
    if (self->is_updating)
        return;
    AnimationSession *session = self->session;
    const Project *project = document_project(session->document);
    const int selected = (int)gtk_drop_down_get_selected(menu);
    AnimationAsset *draft = animation_session_draft(session);
    if (menu == self->rate) {
        draft->rate = first_rate(session) + (TickRate)selected;
        animation_session_commit(session, draft, _("Change Rate"), NULL);
    } else if (menu == self->sprite) {
        animation_change_sprite(draft, session->reel->sprite, project_sprite(project, selected));
        animation_session_commit(session, draft, _("Change Sprite"), NULL);
    } else {
        const SpriteAsset *backdrop = project_sprite(project, selected - 1);
        draft->backdrop = backdrop ? backdrop->asset.id : ASSET_NONE;
        animation_session_commit(session, draft, _("Change Backdrop"), NULL);
    }
}

static void show_headings(AnimationProperties *self)
{
    const AnimationSession *session = self->session;
    const int count = step_set_count(&session->chosen);
    g_autofree char *steps =
        count == 1 ? g_strdup_printf(_("Step %d"), animation_session_first_chosen(session) + 1)
                   : g_strdup_printf(ngettext("%d Step", "%d Steps", (gulong)count), count);
    g_autofree char *band = g_strdup_printf(_("Band %d"), session->band + 1);
    label_update(self->steps_heading, steps);
    label_update(self->band_heading, band);
    gtk_widget_set_visible(self->band_fields,
                           session->tool == STAGE_TOOL_BANDS && session->band != NO_BAND);
}

static void show_animation(AnimationProperties *self)
{
    const AnimationAsset *asset = self->session->asset;
    const Project *project = document_project(self->session->document);
    self->is_updating = true;
    show_headings(self);
    show_numbers(self);
    show_sprites(self->sprite, project, asset->sprite, NULL);
    show_sprites(self->backdrop, project, asset->backdrop, C_("backdrop", "None"));
    show_rates(self);
    self->is_updating = false;
}

static void animation_properties_class_init(AnimationPropertiesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                UI_PATH "animation/animation_properties.ui");
    gtk_widget_class_bind_template_child(widget, AnimationProperties, steps_heading);
    gtk_widget_class_bind_template_child(widget, AnimationProperties, band_heading);
    gtk_widget_class_bind_template_child(widget, AnimationProperties, band_fields);
    gtk_widget_class_bind_template_child(widget, AnimationProperties, rate_label);
    gtk_widget_class_bind_template_child(widget, AnimationProperties, sprite);
    gtk_widget_class_bind_template_child(widget, AnimationProperties, backdrop);
    gtk_widget_class_bind_template_child(widget, AnimationProperties, rate);
    for (Number number = FRAME; number < NUMBER_COUNT; number++)
        gtk_widget_class_bind_template_child_full(widget, number_ids[number], false, 0);
}

static void *field_named(AnimationProperties *self, const char *id)
{
    return gtk_widget_get_template_child(GTK_WIDGET(self), GRAVEDIT_TYPE_ANIMATION_PROPERTIES, id);
}

static void animation_properties_init(AnimationProperties *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (Number number = FRAME; number < NUMBER_COUNT; number++) {
        GtkSpinButton *spin = self->spins[number] = field_named(self, number_ids[number]);
        g_signal_connect(spin, "value-changed", G_CALLBACK(on_number_changed), self);
        if (number < START_X)
            g_signal_connect_after(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate",
                                   G_CALLBACK(on_number_entered), self);
    }
    GtkDropDown *menus[] = {self->sprite, self->backdrop, self->rate};
    for (size_t index = 0; index < G_N_ELEMENTS(menus); index++)
        g_signal_connect(menus[index], "notify::selected", G_CALLBACK(on_chosen), self);
}

void animation_properties_attach(AnimationProperties *self, AnimationSession *session)
{
    self->session = session;
    animation_session_connect(session, "changed", G_CALLBACK(show_animation), self);
}

void animation_properties_focus(AnimationProperties *self, const char *field)
{
    gtk_widget_grab_focus(field_named(self, field));
}
