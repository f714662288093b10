/* Vectors and rotations. Only + - * / and sqrt, which give the same bits on every machine. */
#pragma once

#include <math.h>

typedef enum { AXIS_X, AXIS_Y, AXIS_Z } Axis;
enum { AXIS_COUNT = 3 };

typedef struct {
    double x, y;
} Vec2;

typedef union {
    struct {
        double x, y, z;
    };
    double along[AXIS_COUNT];
} Vec3;

typedef struct {
    Vec3 rows[AXIS_COUNT];
} Mat3;

static inline Vec3 vec3(double x, double y, double z)
{
    return (Vec3){.along = {x, y, z}};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 vec3_scale(Vec3 v, double factor)
{
    return vec3(v.x * factor, v.y * factor, v.z * factor);
}

static inline double vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double vec3_length(Vec3 v)
{
    return sqrt(vec3_dot(v, v));
}

static inline Vec3 mat3_apply(const Mat3 *m, Vec3 v)
{
    return vec3(vec3_dot(m->rows[0], v), vec3_dot(m->rows[1], v), vec3_dot(m->rows[2], v));
}

/* Undoes mat3_apply(), if `m` is a rotation. */
static inline Vec3 mat3_unapply(const Mat3 *m, Vec3 v)
{
    return vec3_add(vec3_add(vec3_scale(m->rows[0], v.x), vec3_scale(m->rows[1], v.y)),
                    vec3_scale(m->rows[2], v.z));
}
