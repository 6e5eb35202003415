#include "io/effect.h"

void (*effect_watcher)(const Effect *effect);
