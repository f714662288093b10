#include "cli/arguments.h"

#include <glib/gi18n.h>

#include "project/text.h"

/* Where GOption leaves what it finds for an option. */
typedef struct {
    const Option *option;
    char *syntax;
    char *text;
    gboolean flag;
} Slot;

static void slot_free(void *data)
{
    Slot *slot = data;
    g_free(slot->syntax);
    g_free(slot->text);
    g_free(slot);
}

static Slot *slot_named(GPtrArray *slots, const Option *option)
{
    for (guint index = 0; index < slots->len; index++) {
        Slot *slot = slots->pdata[index];
        if (g_str_equal(slot->option->name, option->name))
            return slot;
    }
    Slot *slot = g_new0(Slot, 1);
    slot->option = option;
    slot->syntax = option_syntax(option);
    g_ptr_array_add(slots, slot);
    return slot;
}

/* Formats may give one flag different choices, and the help lists them all. */
static void add_slots(GPtrArray *slots, const Option *const *options)
{
    for (; options && *options; options++) {
        Slot *slot = slot_named(slots, *options);
        for (const Choice *choice = (*options)->choices; choice && choice->word; choice++) {
            g_autofree char *known = slot->syntax;
            g_auto(GStrv) words = text_words(known, "|");
            const bool is_known = g_strv_contains((const char *const *)words, choice->word);
            slot->syntax = g_strjoin("|", known, is_known ? NULL : choice->word, NULL);
        }
    }
}

static void add_entry(void *data, void *context)
{
    Slot *slot = data;
    /* A "file name" is the one kind that GOption leaves as it was typed. */
    const bool is_flag = slot->option->type == OPTION_FLAG;
    const GOptionEntry entries[] = {
        {
            .long_name = slot->option->name,
            .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
            .arg_data = is_flag ? (void *)&slot->flag : (void *)&slot->text,
            .description = slot->option->help,
            .arg_description = slot->syntax,
        },
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

static void collect(void *data, void *settings)
{
    const Slot *slot = data;
    settings_set(settings, slot->option->name, slot->flag ? "yes" : slot->text);
}

static bool take_operands(Arguments *arguments, const Command *command, char **words,
                          GError **error)
{
    /* GOption leaves a "--" in place if a word with a dash follows it. */
    arguments->operands = g_strdupv(words + (g_strcmp0(words[0], "--") == 0));
    g_auto(GStrv) wanted = text_words(command->operands, " ");
    return g_strv_length(arguments->operands) == g_strv_length(wanted) ||
           fail_usage(error, _("usage: gravtool %s %s"), command->name, command->operands);
}

bool arguments_parse(Arguments *arguments, const Command *command, char **words, GError **error)
{
    g_autoptr(GPtrArray) slots = g_ptr_array_new_with_free_func(slot_free);
    g_autofree char *usage = g_strjoin(" ", command->name, command->operands, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_option_context_set_summary(context, _(command->summary));
    add_slots(slots, command->options);
    for (const Format *const *format = formats; *format; format++) {
        if (command->takes_import_options)
            add_slots(slots, (*format)->import_options);
        if (command->takes_export_options)
            add_slots(slots, (*format)->export_options);
    }
    g_ptr_array_foreach(slots, add_entry, context);

    g_auto(GStrv) rest = g_strdupv(words);
    g_autoptr(GError) misuse = NULL;
    if (!g_option_context_parse_strv(context, &rest, &misuse))
        return fail_usage(error, "%s", misuse->message);
    arguments->command = command;
    arguments->settings = settings_new();
    g_ptr_array_foreach(slots, collect, arguments->settings);

    /* The formats check their own. */
    for (const Option *const *option = command->options; option && *option; option++) {
        const char *text = settings_get(arguments->settings, (*option)->name);
        if (text && !option_check(*option, text, error))
            return false;
    }
    return take_operands(arguments, command, rest + 1, error);
}

void arguments_clear(Arguments *arguments)
{
    g_clear_pointer(&arguments->operands, g_strfreev);
    g_clear_pointer(&arguments->settings, g_tree_unref);
}

void arguments_hand_over(const Arguments *arguments, const Option *const *options, Settings *taker)
{
    for (; options && *options; options++)
        settings_set(taker, (*options)->name, settings_get(arguments->settings, (*options)->name));
}

bool arguments_check_used(const Arguments *arguments, const Format *reading, const Format *writing,
                          GError **error)
{
    for (GTreeNode *node = g_tree_node_first(arguments->settings); node;
         node = g_tree_node_next(node)) {
        const char *name = g_tree_node_key(node);
        if (!option_find(arguments->command->options, name) &&
            !(reading && option_find(reading->import_options, name)) &&
            !(writing && option_find(writing->export_options, name)))
            return fail_usage(error, _("--%s does not apply to the formats of these files"), name);
    }
    return true;
}
