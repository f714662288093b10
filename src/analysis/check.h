/* The table of checks, which feeds the problems panel and gravtool check.
 * A check is a function, a Check that describes it, and one row in check.c. */
#pragma once

#include "engine/room/room.h"
#include "project/project.h"

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* Where to look within an asset. */
typedef struct {
    enum {
        PLACE_WHOLE,
        PLACE_FIELD,
        PLACE_CELL,
        PLACE_FRAME,
        PLACE_PIXEL,
        PLACE_STEP,
        PLACE_HOTSPOT,
        PLACE_LINE
    } kind;
    const char *field; /* as the project file names it */
    Cell cell;
    int frame; /* a position, for a frame or a pixel in it */
    Point pixel;
    int step;         /* a position in an animation */
    int number;       /* of a hotspot */
    int line, column; /* in a script, from 1 */
} Place;

typedef struct Check Check;

typedef struct {
    const Check *check;
    Severity severity;
    AssetId asset;
    Place place;
    char *message;
} Problem;

/* A check at work on one asset. */
typedef struct {
    const Project *project;
    const Asset *asset;
    const Check *check;
    GPtrArray *problems;
} Checking;

struct Check {
    const char *id;
    AssetKind kind;
    Severity severity;
    void (*run)(Checking *checking);
    const char *fix_name; /* untranslated, in header capitals; NULL if no fix is obvious */
    void (*fix)(Project *project, const Problem *problem);
};

/* The problems of every asset, in the project's order. */
GPtrArray *problems_find(const Project *project);

/* Those of one check, which must need nothing but the asset. */
GPtrArray *problems_find_one(const Check *check, const Asset *asset);

/* "room 3 “Spiral”", and "room 3 “Spiral”, cell 1, 2, 0" */
char *asset_where(const Asset *asset, const Project *project);
char *problem_where(const Problem *problem, const Project *project);

/* For checks. */
void checking_report(Checking *checking, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
