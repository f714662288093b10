#include "engine/room/view/ball_draw.h"

#include "engine/room/view/room_palette.h"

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

Span ball_overlap(const BallImage *ball, Span span)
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
    const int left = raster_pixel_from(ball->camera->centre.x + x.low * reach, span.right);
    const int right = raster_pixel_from(ball->camera->centre.x + x.high * reach, span.right);
    if (right <= span.left)
        return none;
    return (Span){span.y, left > span.left ? left : span.left, right};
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

static uint8_t shade_at(const BallImage *ball, Point pixel)
{
    static const double dither[2][2] = {{0.125, 0.625}, {0.875, 0.375}};

    const Vec3 line = sight_line(ball->camera, pixel);
    const double per_length_squared = 1 / vec3_dot(line, line);
    const Vec3 closest =
        vec3_sub(vec3_scale(line, vec3_dot(line, ball->seen) * per_length_squared), ball->seen);
    const double inside = ball->radius * ball->radius - vec3_dot(closest, closest);
    const Vec3 outward =
        vec3_sub(closest, vec3_scale(line, sqrt(fabs(inside) * per_length_squared)));

    const double level = brightness(vec3_scale(outward, 1 / ball->radius)) * (BALL_SHADES - 1) +
                         dither[pixel.y % 2][pixel.x % 2];
    return (uint8_t)(INDEX_FIRST_BALL + (level < BALL_SHADES ? (int)level : BALL_SHADES - 1));
}

void ball_draw(Surface *surface, const BallImage *ball)
{
    for (int y = ball->bounds.y; y < ball->bounds.y + ball->bounds.height; y++) {
        const Span span = ball_overlap(ball, (Span){y, 0, surface->width});
        uint8_t *row = surface_row(surface, y);
        for (int x = span.left; x < span.right; x++)
            row[x] = shade_at(ball, (Point){x, y});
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

static double height_over(const Plane *plane, Vec3 point)
{
    return vec3_dot(plane->normal, vec3_sub(point, plane->point));
}

Hiding ball_hiding(const BallImage *ball, const Facet *facet)
{
    if (ball->bounds.width == 0 || is_clear_of(&facet->outline, ball->bounds))
        return HIDES_NOTHING;
    const double height = height_over(&facet->plane, ball->centre);
    if (fabs(height) < ball->radius)
        return HIDES_SOME;
    return height * height_over(&facet->plane, ball->camera->eye) > 0 ? HIDES_ALL : HIDES_NOTHING;
}

bool ball_hides_pixel(const BallImage *ball, const Plane *plane, Point pixel)
{
    const Camera *camera = ball->camera;
    const Vec3 line = mat3_unapply(&camera->turn, sight_line(camera, pixel));
    const double reach = -height_over(plane, camera->eye) / vec3_dot(plane->normal, line);
    const Vec3 offset = vec3_sub(vec3_add(camera->eye, vec3_scale(line, reach)), ball->centre);

    /* The line goes through the ball, so a point on it is hidden once inside or past the middle. */
    return vec3_dot(offset, offset) < ball->radius * ball->radius || vec3_dot(offset, line) > 0;
}
