// Node-API as Rondo defines it, where an addon only calls it: meson.build says how it is exported.
#pragma once

#define NAPI_VERSION 9

#include <node_api.h>
