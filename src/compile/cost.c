#include "compile/cost.h"

double cost_frame_percent(const Cost *cost)
{
    return 100.0 * cost->cycles / cost->frame_cycles;
}
