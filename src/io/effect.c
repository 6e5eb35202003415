#include "io/effect.h"

void (*effect_watcher)(const Effect *effect);
void (*effect_random)(void *bytes, size_t size);
bool (*effect_compute)(const Computation *computation);
