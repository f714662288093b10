#include "editor/scene/scene_properties.h"

#include <glib/gi18n.h>

#include "editor/scene/scene_form.h"
#include "editor/sprite/controls.h"
#include "editor/widgets/paint.h"
#include "editor/widgets/rows.h"
#include "editor/widgets/swatches.h"
#include "project/scene/scene_edit.h"

enum { TINTS_PER_ROW = 6, INKS_PER_ROW = 16, INK_HEIGHT = 14 };

static const FormField fields[] = {
    {"exit", N_("Change Exit"), REGION_FIELD(exit), OFFER_EXITS},
    {"footprint_width", N_("Change Footprint"), SCENE_FIELD(layout.footprint_width)},
    {"footprint_height", N_("Change Footprint"), SCENE_FIELD(layout.footprint_height)},
    {"speed", N_("Change Speed"), SCENE_FIELD(hero.speed)},
    {"walk_left", N_("Change Hero"), SCENE_FIELD(hero.walks[HEADING_LEFT]), OFFER_POSES},
    {"walk_right", N_("Change Hero"), SCENE_FIELD(hero.walks[HEADING_RIGHT]), OFFER_POSES},
    {"walk_up", N_("Change Hero"), SCENE_FIELD(hero.walks[HEADING_UP]), OFFER_POSES},
    {"walk_down", N_("Change Hero"), SCENE_FIELD(hero.walks[HEADING_DOWN]), OFFER_POSES},
    {"stand_left", N_("Change Hero"), SCENE_FIELD(hero.stands[HEADING_LEFT]), OFFER_POSES},
    {"stand_right", N_("Change Hero"), SCENE_FIELD(hero.stands[HEADING_RIGHT]), OFFER_POSES},
    {"stand_up", N_("Change Hero"), SCENE_FIELD(hero.stands[HEADING_UP]), OFFER_POSES},
    {"stand_down", N_("Change Hero"), SCENE_FIELD(hero.stands[HEADING_DOWN]), OFFER_POSES},
    {"x", N_("Move"), ACTOR_FIELD(at.x)},
    {"y", N_("Move"), ACTOR_FIELD(at.y)},
    {"depth", N_("Change Depth"), ACTOR_FIELD(depth)},
    {"flipped", N_("Flip"), ACTOR_FIELD(flipped)},
    {"hidden", N_("Hide or Show"), ACTOR_FIELD(hidden)},
    {"background", N_("Change Background"), SCENE_FIELD(background), OFFER_PICTURES},
    {"interface", N_("Change Interface"), SCENE_FIELD(interface), OFFER_INTERFACES},
    {NULL},
};

struct _SceneProperties {
    AdwBin parent;
    SceneSession *session;
    bool is_updating;
    int entries[SCENE_MAX_HOTSPOTS + 1]; /* the hotspot for each of `entry`'s rows */

    GtkWidget *naming;
    GtkEditable *name;
    GtkWidget *tint_button;
    GtkDrawingArea *tint;
    Swatches *tints;
    GtkStack *pages;
    GtkDropDown *entry;
    GtkCheckButton *auto_approach, *auto_baseline;
    AssetChooser *art;
    Swatches *inks;
};

G_DEFINE_FINAL_TYPE(SceneProperties, scene_properties, ADW_TYPE_BIN)

static Region *region_in(const SceneSession *session, SceneEdit edit)
{
    return scene_edit_region(edit.scene, (MapKind)session->layer, session->chosen[session->layer]);
}

static void mark_name(SceneProperties *self, bool is_refused)
{
    (is_refused ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self->name),
                                                                          "error");
}

/* A name that cannot be had stays in the entry, marked, and the last good one in the scene. */
static void on_name_changed(SceneProperties *self)
{
    SceneSession *session = self->session;
    const char *name = gtk_editable_get_text(self->name);
    if (self->is_updating)
        return;
    const SceneEdit edit = scene_session_edit(session);
    bool is_good = *name;
    if (scene_session_actor(session))
        is_good = scene_rename_actor(edit.scene, session->chosen[session->layer], name);
    else if (is_good && scene_session_region(session))
        region_set_name(region_in(session, edit), name);
    if (is_good)
        scene_session_commit(session, edit, _("Rename"), self->name);
    else
        project_unref(edit.project);
    mark_name(self, !is_good);
}

static void on_name_entered(SceneProperties *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->session->canvas));
    scene_session_changed(self->session);
}

static void on_tint_chosen(SceneProperties *self, int index)
{
    const SceneEdit edit = scene_session_edit(self->session);
    region_in(self->session, edit)->tint = region_usual_tint(index + 1);
    scene_session_commit(self->session, edit, _("Change Tint"), self->tints);
}

static void on_entry_chosen(SceneProperties *self)
{
    const guint row = gtk_drop_down_get_selected(self->entry);
    if (self->is_updating || row == GTK_INVALID_LIST_POSITION)
        return;
    const SceneEdit edit = scene_session_edit(self->session);
    region_in(self->session, edit)->entry = self->entries[row];
    scene_session_commit(self->session, edit, _("Change Exit"), NULL);
}

/* Turned off, each of the two stays where it was put. */
static void on_automatic_toggled(SceneProperties *self, GtkCheckButton *check)
{
    SceneSession *session = self->session;
    if (self->is_updating)
        return;
    const bool is_automatic = gtk_check_button_get_active(check);
    const int number = session->chosen[session->layer];
    const SceneEdit edit = scene_session_edit(session);
    Region *region = region_in(session, edit);
    if (check == self->auto_approach) {
        region->approach = survey_approach(session->survey, number);
        region->has_approach = !is_automatic;
    } else {
        const Rect bounds = map_region_bounds(edit.scene->maps[MAP_BEHIND]).of[number];
        region->baseline =
            is_automatic ? BASELINE_AT_BOTTOM : MAX(region_baseline(region, bounds), 0);
    }
    scene_session_commit(
        session, edit, check == self->auto_approach ? _("Move Approach Point") : _("Move Baseline"),
        NULL);
}

static void on_art_chosen(SceneProperties *self, AssetId art)
{
    const SceneEdit edit = scene_session_edit(self->session);
    scene_set_actor(edit.scene, self->session->chosen[SCENE_LAYER_ACTORS],
                    project_find(edit.project, art));
    scene_session_commit(self->session, edit, _("Change Picture"), NULL);
}

static void on_ink_chosen(SceneProperties *self, int index)
{
    self->session->ink.index = (uint8_t)index;
    scene_session_changed(self->session);
}

static void draw_tint(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *session)
{
    const Region *region = scene_session_region(session);
    paint_set_colour(cr, region ? region->tint : (Rgb){0});
    cairo_paint(cr);
}

static void show_entries(SceneProperties *self, const Region *region)
{
    const SceneAsset *beyond = hotspot_destination(region, self->session->project);
    const char *names[SCENE_MAX_HOTSPOTS + 2] = {_("The way back")};
    guint selected = 0;
    for (guint number = 1, row = 1; beyond && number <= SCENE_MAX_HOTSPOTS; number++) {
        if (!beyond->hotspots[number].name)
            continue;
        selected = region->entry == (int)number ? row : selected;
        self->entries[row] = (int)number;
        names[row++] = beyond->hotspots[number].name;
    }
    choices_show(self->entry, names, selected);
    gtk_widget_set_sensitive(GTK_WIDGET(self->entry), beyond && beyond->kind == SCENE_LOCATION);
}

static void show_region(SceneProperties *self, const Region *region)
{
    Palette tints = {0};
    int chosen = -1;
    for (int index = 0; index < REGION_TINTS; index++) {
        tints.colours[index] = region_usual_tint(index + 1);
        chosen = rgb_equal(tints.colours[index], region->tint) ? index : chosen;
    }
    swatches_show(self->tints, &tints, REGION_TINTS, TINTS_PER_ROW, chosen);
    gtk_widget_queue_draw(GTK_WIDGET(self->tint));
    gtk_check_button_set_active(self->auto_approach, !region->has_approach);
    gtk_check_button_set_active(self->auto_baseline, region->baseline == BASELINE_AT_BOTTOM);
    show_entries(self, region);
}

static void show_inks(SceneProperties *self)
{
    SceneSession *session = self->session;
    const SpriteAsset *sprite = scene_session_background(session);
    const Palette colours =
        sprite ? sprite_colours(sprite, session->project) : target_palette(TARGET_VGA);
    const int count = sprite ? sprite_colour_count(sprite, session->project) : PALETTE_SIZE;
    session->ink.index = (uint8_t)MIN(session->ink.index, count - 1);
    gtk_widget_set_visible(GTK_WIDGET(self->inks), session->scene->target != TARGET_ZX);
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->inks),
                                        (count + INKS_PER_ROW - 1) / INKS_PER_ROW * INK_HEIGHT);
    swatches_show(self->inks, &colours, count, INKS_PER_ROW, session->ink.index);
}

static void update(SceneProperties *self)
{
    const SceneSession *session = self->session;
    const Region *region = scene_session_region(session);
    const SceneActor *actor = scene_session_actor(session);
    const char *name = region ? region->name : actor ? actor->name : NULL;
    const int place = session->chosen[SCENE_LAYER_ACTORS];
    const bool is_free_slot = session->layer == SCENE_LAYER_ACTORS && place < ACTOR_FIRST_PROP;
    const bool has_items =
        session->layer <= SCENE_LAYER_ACTORS && session->layer != SCENE_LAYER_FLOOR;
    gtk_widget_set_visible(GTK_WIDGET(self), !has_items || name || is_free_slot);
    gtk_widget_set_visible(self->naming, name != NULL);
    gtk_widget_set_visible(self->tint_button, region != NULL);
    gtk_stack_set_visible_child_name(self->pages, scene_layer_ids[session->layer]);

    self->is_updating = true;
    if (name && !g_str_equal(gtk_editable_get_text(self->name), name))
        gtk_editable_set_text(self->name, name);
    mark_name(self, false);
    if (region)
        show_region(self, region);
    asset_chooser_show(self->art, session->scene->actors[place].art);
    show_inks(self);
    self->is_updating = false;
}

static void scene_properties_class_init(ScenePropertiesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(GRAVEDIT_TYPE_ASSET_CHOOSER);
    g_type_ensure(GRAVEDIT_TYPE_SWATCHES);
    gtk_widget_class_set_template_from_resource(widget, UI_PATH "scene/scene_properties.ui");
    gtk_widget_class_bind_template_child(widget, SceneProperties, naming);
    gtk_widget_class_bind_template_child(widget, SceneProperties, name);
    gtk_widget_class_bind_template_child(widget, SceneProperties, tint_button);
    gtk_widget_class_bind_template_child(widget, SceneProperties, tint);
    gtk_widget_class_bind_template_child(widget, SceneProperties, tints);
    gtk_widget_class_bind_template_child(widget, SceneProperties, pages);
    gtk_widget_class_bind_template_child(widget, SceneProperties, entry);
    gtk_widget_class_bind_template_child(widget, SceneProperties, auto_approach);
    gtk_widget_class_bind_template_child(widget, SceneProperties, auto_baseline);
    gtk_widget_class_bind_template_child(widget, SceneProperties, art);
    gtk_widget_class_bind_template_child(widget, SceneProperties, inks);
    gtk_widget_class_bind_template_callback(widget, on_name_changed);
    gtk_widget_class_bind_template_callback(widget, on_name_entered);
    gtk_widget_class_bind_template_callback(widget, on_tint_chosen);
    gtk_widget_class_bind_template_callback(widget, on_entry_chosen);
    gtk_widget_class_bind_template_callback(widget, on_automatic_toggled);
    gtk_widget_class_bind_template_callback(widget, on_art_chosen);
    gtk_widget_class_bind_template_callback(widget, on_ink_chosen);
    scene_form_declare(widget, fields);
}

static void scene_properties_init(SceneProperties *self)
{
    self->is_updating = true; /* until it has a scene */
    gtk_widget_init_template(GTK_WIDGET(self));
}

void scene_properties_attach(SceneProperties *self, SceneSession *session)
{
    self->session = session;
    gtk_drawing_area_set_draw_func(self->tint, draw_tint, session, NULL);
    asset_chooser_attach(self->art, session, OFFER_ART);
    scene_form_attach(GTK_WIDGET(self), fields, session);
    scene_session_watch(session, G_CALLBACK(update), self);
}
