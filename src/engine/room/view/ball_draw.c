#include "engine/room/view/ball_draw.h"

#include "engine/room/view/room_palette.h"

enum { SAMPLES_PER_ROW = 48 };

typedef struct {
    double low, high;
} Interval;

/* The slopes of the two lines from the eye that touch a circle `aside` and `ahead` of it. */
static Interval tangent_slopes(double aside, double ahead, double radius)
{
    const double clearance = ahead * ahead - radius * radius;
    const double spread = radius * sqrt(aside * aside + clearance);
    return (Interval){(aside * ahead - spread) / clearance, (aside * ahead + spread) / clearance};
}

BallImage ball_image(const Surface *surface, const Camera *camera, Vec3 centre, double radius)
{
    BallImage ball = {camera, centre, camera_seen(camera, centre), radius};
    if (!(radius > 0 && ball.seen.z > radius))
        return ball;

    const Interval x = tangent_slopes(ball.seen.x, ball.seen.z, radius);
    const Interval y = tangent_slopes(ball.seen.y, ball.seen.z, radius);
    const int left = raster_pixel_from(camera->centre.x + x.low * camera->focal, surface->width);
    const int right = raster_pixel_from(camera->centre.x + x.high * camera->focal, surface->width);
    const int top = raster_pixel_from(camera->centre.y + y.low * camera->focal, surface->height);
    const int bottom =
        raster_pixel_from(camera->centre.y + y.high * camera->focal, surface->height);
    if (left < right && top < bottom)
        ball.bounds = (Rect){left, top, right - left, bottom - top};
    return ball;
}

/* From the eye through the pixel's centre, as camera_seen() has it. Its length is not 1. */
static Vec3 sight_line(const Camera *camera, Point pixel)
{
    return vec3(pixel.x + 0.5 - camera->centre.x, pixel.y + 0.5 - camera->centre.y, camera->focal);
}

/* The pixels of the span whose centres are between the two positions. */
static Span span_between(Span span, double low, double high)
{
    const int left = raster_pixel_from(low, span.right);
    const int right = raster_pixel_from(high, span.right);
    return (Span){span.y, left > span.left ? left : span.left,
                  right > span.left ? right : span.left};
}

/* The part of the span within the ball's outline. */
static Span overlap_with(const BallImage *ball, Span span)
{
    const Span none = {span.y, span.right, span.right};
    if (span.y < ball->bounds.y || span.y >= ball->bounds.y + ball->bounds.height)
        return none;

    /* The row and the eye lie in a plane, which cuts a circle from the ball. */
    const Vec3 row = sight_line(ball->camera, (Point){0, span.y});
    const double reach = sqrt(row.y * row.y + row.z * row.z);
    const double ahead = (ball->seen.y * row.y + ball->seen.z * row.z) / reach;
    const double above = (ball->seen.y * row.z - ball->seen.z * row.y) / reach;
    const double radius_squared = ball->radius * ball->radius - above * above;
    if (radius_squared <= 0)
        return none;

    const Interval x = tangent_slopes(ball->seen.x, ahead, sqrt(radius_squared));
    const double centre = ball->camera->centre.x;
    return span_between(span, centre + x.low * reach, centre + x.high * reach);
}

/* From 0 to 1: a key light from the upper left with its glint, and a dim light from below. */
static double brightness(Vec3 normal)
{
    const double key = vec3_dot(normal, vec3(-0.46, -0.64, -0.615));
    const double bounce = vec3_dot(normal, vec3(0.6, 0.78, 0.18));
    double glint = vec3_dot(normal, vec3(-0.256, -0.356, -0.899));
    for (int i = 0; i < 5; i++)
        glint *= glint;
    return 0.2 + (key > 0 ? 0.64 * key : 0) + (bounce > 0 ? 0.3 * bounce * bounce : 0) +
           0.36 * glint;
}

/* In shades, with a fraction. */
static double shade_at(const BallImage *ball, Point pixel)
{
    const Vec3 line = sight_line(ball->camera, pixel);
    const double per_square = 1 / vec3_dot(line, line);
    const double middle = vec3_dot(line, ball->seen) * per_square;
    const Vec3 closest = vec3_sub(vec3_scale(line, middle), ball->seen);
    const double inside = ball->radius * ball->radius - vec3_dot(closest, closest);
    const Vec3 outward = vec3_sub(closest, vec3_scale(line, sqrt(fabs(inside) * per_square)));
    const double light = brightness(vec3_scale(outward, 1 / ball->radius));
    return (light < 1 ? light : 1) * (BALL_SHADES - 1);
}

/* Light changes slowly across a large ball, so it is worked out only every few pixels. */
static void shade_row(Surface *surface, const BallImage *ball, Span span)
{
    static const double dither[2][2] = {{0.125, 0.625}, {0.875, 0.375}};
    const int stride = 1 + (span.right - span.left) / SAMPLES_PER_ROW;
    uint8_t *row = surface_row(surface, span.y);

    double shade = shade_at(ball, (Point){span.left, span.y});
    for (int x = span.left; x < span.right;) {
        const int count = x + stride < span.right ? stride : span.right - x;
        const double next = shade_at(ball, (Point){x + count, span.y});
        const double step = (next - shade) / count;
        for (int i = 0; i < count; i++, x++)
            row[x] = (uint8_t)(INDEX_FIRST_BALL + shade + step * i + dither[span.y & 1][x & 1]);
        shade = next;
    }
}

/* Where the sprite is transparent, the first colour on the way to its middle; or else black. */
static uint8_t sprite_colour(const Bitmap *sprite, Point at)
{
    const Point middle = {sprite->width / 2, sprite->height / 2};
    while (bitmap_at(sprite, at.x, at.y) == BITMAP_TRANSPARENT) {
        if (at.x == middle.x && at.y == middle.y)
            return INDEX_BLACK;
        at.x += (at.x < middle.x) - (at.x > middle.x);
        at.y += (at.y < middle.y) - (at.y > middle.y);
    }
    return bitmap_at(sprite, at.x, at.y);
}

/* Which of `count` pixels, stretched over the slopes, the line of that slope meets. */
static int stretched(Interval slopes, double slope, int count)
{
    return raster_pixel_from((slope - slopes.low) / (slopes.high - slopes.low) * count - 0.5,
                             count - 1);
}

static void wrap_row(Surface *surface, const BallImage *ball, Span span, const Bitmap *sprite)
{
    const Interval across = tangent_slopes(ball->seen.x, ball->seen.z, ball->radius);
    const Interval down = tangent_slopes(ball->seen.y, ball->seen.z, ball->radius);
    for (int x = span.left; x < span.right; x++) {
        const Vec3 line = sight_line(ball->camera, (Point){x, span.y});
        const Point at = {stretched(across, line.x / line.z, sprite->width),
                          stretched(down, line.y / line.z, sprite->height)};
        surface_row(surface, span.y)[x] = sprite_colour(sprite, at);
    }
}

static void tint_row(Surface *surface, Span span, int colour)
{
    uint8_t *row = surface_row(surface, span.y);
    for (int x = span.left; x < span.right; x++) {
        if (row[x] >= INDEX_FIRST_BALL)
            row[x] = ramp_index(colour, 2 + (row[x] - INDEX_FIRST_BALL) / 3);
    }
}

void ball_draw(Surface *surface, const BallImage *ball, const Bitmap *sprite, int colour)
{
    for (int y = ball->bounds.y; y < ball->bounds.y + ball->bounds.height; y++) {
        const Span span = overlap_with(ball, (Span){y, 0, surface->width});
        if (sprite)
            wrap_row(surface, ball, span, sprite);
        else
            shade_row(surface, ball, span);
        if (colour)
            tint_row(surface, span, colour);
    }
}

static bool is_clear_of(const Quad *quad, Rect area)
{
    bool left = true;
    bool right = true;
    bool above = true;
    bool below = true;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        left &= quad->corners[i].x < area.x;
        right &= quad->corners[i].x > area.x + area.width;
        above &= quad->corners[i].y < area.y;
        below &= quad->corners[i].y > area.y + area.height;
    }
    return left || right || above || below;
}

static double height_over(const FacetPlane *plane, Vec3 point)
{
    return vec3_dot(plane->normal, vec3_sub(point, plane->point));
}

bool ball_may_hide(const BallImage *ball, const Facet *facet)
{
    if (ball->bounds.width == 0 || is_clear_of(&facet->outline, ball->bounds))
        return false;
    const double height = height_over(&facet->plane, ball->centre);
    return fabs(height) < ball->radius ||
           height * height_over(&facet->plane, ball->camera->eye) > 0;
}

/* A plane as the eye has it: the points whose dot product with the normal is `distance`. */
typedef struct {
    Vec3 normal;
    double distance;
} SeenPlane;

/* From the ball's centre to where the line meets the plane, times the line's dot product with the
 * normal. That factor makes it linear in the line. */
static Vec3 scaled_offset(const BallImage *ball, SeenPlane plane, Vec3 line)
{
    return vec3_sub(vec3_scale(line, plane.distance),
                    vec3_scale(ball->seen, vec3_dot(plane.normal, line)));
}

/* The part of the span where the plane is inside the ball. */
static Span cut_by(const BallImage *ball, SeenPlane plane, Span span)
{
    const Vec3 line = sight_line(ball->camera, (Point){span.left, span.y});
    const Vec3 offset = scaled_offset(ball, plane, line);
    const Vec3 offset_step = scaled_offset(ball, plane, vec3(1, 0, 0));
    const double radius = ball->radius * vec3_dot(plane.normal, line);
    const double radius_step = ball->radius * plane.normal.x;

    /* The offset is as long as the radius t pixels on, where a t² + 2 b t + c = 0. */
    const double a = vec3_dot(offset_step, offset_step) - radius_step * radius_step;
    const double b = vec3_dot(offset, offset_step) - radius * radius_step;
    const double c = vec3_dot(offset, offset) - radius * radius;
    if (a <= 0 || b * b <= a * c)
        return (Span){span.y, span.right, span.right};
    const double middle = span.left + 0.5 - b / a;
    const double half = sqrt(b * b - a * c) / a;
    return span_between(span, middle - half, middle + half);
}

static bool is_past_middle(const BallImage *ball, SeenPlane plane, Point pixel)
{
    const Vec3 line = sight_line(ball->camera, pixel);
    return vec3_dot(scaled_offset(ball, plane, line), line) * vec3_dot(plane.normal, line) > 0;
}

Span ball_hidden_part(const BallImage *ball, const FacetPlane *plane, Span span)
{
    const Span overlap = overlap_with(ball, span);
    if (overlap.left == overlap.right)
        return overlap;

    /* On each side of the cut, the plane is either all in front of the ball or all behind it. */
    const SeenPlane seen = {mat3_apply(&ball->camera->turn, plane->normal),
                            -height_over(plane, ball->camera->eye)};
    Span hidden = cut_by(ball, seen, overlap);
    if (is_past_middle(ball, seen, (Point){overlap.left, span.y}))
        hidden.left = overlap.left;
    if (is_past_middle(ball, seen, (Point){overlap.right - 1, span.y}))
        hidden.right = overlap.right;
    return hidden;
}
