// What the files behind file.h share on Windows. Functions that return int return 0 or an error.
//
// A descriptor is a number of the C runtime's, which stands for a handle. Only the table is the C
// runtime's: all work is done on the handle, with the wide calls.
#pragma once

#include "base/win32.h"

// Windows has constants of these names too.
#undef FILE_TYPE_UNKNOWN
#undef FILE_OPEN

#include "io/file.h"

// What <fcntl.h> and <sys/stat.h> lack here.
enum { O_SYNC = 0x4000000, S_IFLNK = 0xA000 };

// As on POSIX, an open file can still be read, written, renamed and deleted by others.
enum { FILE_SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

// For a call that returns false when it fails.
int file_outcome(bool has_succeeded);

// ---- file_status_windows.c ----

int file_status_of(HANDLE handle, FileStatus *status);
int file_volume_of(const wchar_t *path, FileVolume *volume);
int file_set_mode(HANDLE handle, int mode);
int file_set_times(HANDLE handle, double accessed, double modified);

// ---- file_names_windows.c ----

// A path as the wide calls want it, however long it is. The caller frees it.
wchar_t *file_widen_path(const char *path);

FileType file_type_of(DWORD attributes, DWORD reparse_tag);
int file_real_path(HANDLE handle, Buffer *text);
int file_read_link(HANDLE handle, Buffer *text);
int file_make_link(const char *target, const wchar_t *path);
int file_make_temporary_directory(const char *pattern, Buffer *text);

int file_open_directory(const wchar_t *path, void **directory);
// Returns how many entries it has appended, or an error.
int file_read_directory(void *directory, int limit, Buffer *text);
int file_close_directory(void *directory);
