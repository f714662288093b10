#include "engine/adventure/prose.h"

#include <string.h>

enum { LONGEST_LINE = 1024 }; /* in bytes */

typedef struct {
    const char *start, *end;
    const char *next;
    int length; /* in characters */
} Line;

static const char *step(const char *text)
{
    do
        text++;
    while ((*text & 0xC0) == 0x80);
    return text;
}

static Line take_line(const char *text, int columns)
{
    Line line = {text, text, text, 0};
    Line at_space = line;
    for (; *line.end && *line.end != '\n'; line.end = step(line.end), line.length++) {
        if (*line.end == ' ')
            at_space = (Line){text, line.end, line.end + 1, line.length};
        if (line.length >= columns && line.length > 0)
            return at_space.length > 0 ? at_space : (Line){text, line.end, line.end, line.length};
    }
    line.next = line.end + (*line.end == '\n');
    return line;
}

Point prose_measure(const char *text, int columns)
{
    Point size = {0, 0};
    do {
        const Line line = take_line(text, columns);
        size = (Point){line.length > size.x ? line.length : size.x, size.y + 1};
        text = line.next;
    } while (*text);
    return size;
}

static void draw_line(Surface *surface, Point at, Line line, int typed, TextStyle style)
{
    const char *end = line.start;
    for (; typed > 0 && end < line.end; typed--)
        end = step(end);
    char part[LONGEST_LINE + 1] = "";
    memcpy(part, line.start,
           end - line.start < LONGEST_LINE ? (size_t)(end - line.start) : LONGEST_LINE);
    font_draw_utf8(surface, at, part, style);
}

void prose_draw(Surface *surface, Rect area, const char *text, int typed, TextStyle style)
{
    const int columns = area.width / (FONT_WIDTH * style.scale);
    const int height = PROSE_LINE_HEIGHT * style.scale;
    int lines = 0;
    int left = typed;
    for (const char *rest = text; *rest && left > 0; lines++) {
        const Line line = take_line(rest, columns);
        left -= line.length + (line.next > line.end);
        rest = line.next;
    }
    const int hidden = lines > area.height / height ? lines - area.height / height : 0;
    for (int number = 0; number < lines; number++) {
        const Line line = take_line(text, columns);
        if (number >= hidden)
            draw_line(surface, (Point){area.x, area.y + (number - hidden) * height}, line, typed,
                      style);
        typed -= line.length + (line.next > line.end);
        text = line.next;
    }
}
