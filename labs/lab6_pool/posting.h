// The checks of lab 6 on posting and waking. checks.c has those on the workers.
#pragma once

void check_post(void);
void check_contend(void);
void check_crowd(void);
void check_wake(void);
void check_thrift(void);
