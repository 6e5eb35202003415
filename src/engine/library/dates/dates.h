// What Duktape's Date asks of Rondo (patch 09). A time is milliseconds since 1970, or NaN.
#pragma once

double date_now(void);

// Seconds that local time is ahead of UTC at that time.
int date_zone_offset(double time);

// A local time that happens twice means the first; one that is skipped keeps the old offset.
double date_local_to_utc(double local);

double date_parse(const char *text);

// For Math.random. It comes from the real clock: the host's may be virtual, or not there yet.
unsigned long long date_random_seed(void);
