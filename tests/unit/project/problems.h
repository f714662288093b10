/* What the tests of checks share. */
#pragma once

#include "analysis/check.h"

static inline void assert_no_problems(const Project *project)
{
    g_autoptr(GPtrArray) problems = problems_find(project);
    if (problems->len > 0)
        g_error("%s", ((Problem *)problems->pdata[0])->message);
}

/* The project has just that problem, and its fix, if it has one, leaves none. */
static inline void assert_only(const Project *project, const char *id, Severity severity)
{
    g_autoptr(GPtrArray) problems = problems_find(project);
    g_assert_cmpuint(problems->len, ==, 1);
    const Problem *problem = problems->pdata[0];
    g_assert_cmpstr(problem->check->id, ==, id);
    g_assert_cmpint(problem->severity, ==, severity);
    if (problem->check->fix) {
        g_autoptr(Project) fixed = project_copy(project);
        problem->check->fix(fixed, problem);
        assert_no_problems(fixed);
    }
}
