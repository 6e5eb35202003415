// The calls on files and folders. On a network's file system, a signal can interrupt any of them.

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

#include "fault.h"

// /dev/null is on no disk.
int faulty_open64(const char *path, int flags, mode_t mode) {
  int interrupted = strcmp(path, "/dev/null") == 0 ? 0 : PASSING(EINTR);
  return FAILS(interrupted, EMFILE, flags & O_CREAT ? ENOSPC : 0) ? -1 : open(path, flags, mode);
}

// Only a file's status has to come from a disk.
int faulty_fstat64(int fd, struct stat *status) {
  int result = fstat(fd, status);
  return result == 0 && S_ISREG(status->st_mode) && FAILS(PASSING(EINTR), EIO) ? -1 : result;
}

// Some file systems do not know an entry's type, and then it has to be asked for.
struct dirent *faulty_readdir64(DIR *directory) {
  if (FAILS(PASSING(EINTR), EIO)) return NULL;
  struct dirent *entry = readdir(directory);
  if (entry && entry->d_type == DT_DIR) entry->d_type = DT_UNKNOWN;
  return entry;
}

int faulty_closedir(DIR *directory) {
  int result = closedir(directory);
  return FAILS(PASSING(EINTR)) ? -1 : result;
}

// The pattern has been overwritten by the time that making the folder fails.
char *faulty_mkdtemp(char *pattern) {
  if (!FAILS(PASSING(EINTR), ENOSPC)) return mkdtemp(pattern);
  pattern[strlen(pattern) - 1] = 'a';
  return NULL;
}

int faulty_access(const char *path, int mode) {
  return FAILS(PASSING(EINTR), EIO) ? -1 : access(path, mode);
}

int faulty_chmod(const char *path, mode_t mode) {
  return FAILS(PASSING(EINTR), EROFS) ? -1 : chmod(path, mode);
}

int faulty_fchmod(int fd, mode_t mode) {
  return FAILS(PASSING(EINTR), EIO) ? -1 : fchmod(fd, mode);
}

int faulty_chown(const char *path, uid_t user, gid_t group) {
  return FAILS(PASSING(EINTR), EPERM) ? -1 : chown(path, user, group);
}

int faulty_lchown(const char *path, uid_t user, gid_t group) {
  return FAILS(PASSING(EINTR), EPERM) ? -1 : lchown(path, user, group);
}

int faulty_fchown(int fd, uid_t user, gid_t group) {
  return FAILS(PASSING(EINTR), EPERM) ? -1 : fchown(fd, user, group);
}

int faulty_fsync(int fd) {
  return FAILS(PASSING(EINTR), ENOSPC) ? -1 : fsync(fd);
}

int faulty_fdatasync(int fd) {
  return FAILS(PASSING(EINTR), ENOSPC) ? -1 : fdatasync(fd);
}

int faulty_ftruncate64(int fd, off_t size) {
  return FAILS(PASSING(EINTR), EIO) ? -1 : ftruncate(fd, size);
}

int faulty_futimens(int fd, const struct timespec times[2]) {
  return FAILS(PASSING(EINTR), EROFS) ? -1 : futimens(fd, times);
}

int faulty_utimensat(int folder, const char *path, const struct timespec times[2], int flags) {
  return FAILS(PASSING(EINTR), EROFS) ? -1 : utimensat(folder, path, times, flags);
}

int faulty_link(const char *path, const char *new_path) {
  return FAILS(PASSING(EINTR), ENOSPC) ? -1 : link(path, new_path);
}

int faulty_symlink(const char *path, const char *new_path) {
  return FAILS(PASSING(EINTR), ENOSPC) ? -1 : symlink(path, new_path);
}

int faulty_rename(const char *path, const char *new_path) {
  return FAILS(PASSING(EINTR), ENOSPC) ? -1 : rename(path, new_path);
}

int faulty_unlink(const char *path) {
  return FAILS(PASSING(EINTR), EIO) ? -1 : unlink(path);
}

int faulty_mkdir(const char *path, mode_t mode) {
  return FAILS(PASSING(EINTR), ENOSPC) ? -1 : mkdir(path, mode);
}

int faulty_rmdir(const char *path) {
  return FAILS(PASSING(EINTR), EIO) ? -1 : rmdir(path);
}

DIR *faulty_opendir(const char *path) {
  return FAILS(PASSING(EINTR), EMFILE) ? NULL : opendir(path);
}

ssize_t faulty_readlink(const char *path, char *text, size_t room) {
  return FAILS(PASSING(EINTR), EIO) ? -1 : readlink(path, text, room);
}

char *faulty_realpath(const char *path, char *resolved) {
  return FAILS(PASSING(EINTR), EIO) ? NULL : realpath(path, resolved);
}

int faulty_stat64(const char *path, struct stat *status) {
  return FAILS(EIO) ? -1 : stat(path, status);
}

int faulty_fstatat64(int folder, const char *path, struct stat *status, int flags) {
  return FAILS(PASSING(EINTR), EIO) ? -1 : fstatat(folder, path, status, flags);
}

int faulty_statx(int folder, const char *path, int flags, unsigned mask, struct statx *status) {
  return FAILS(PASSING(EINTR), EIO) ? -1 : statx(folder, path, flags, mask, status);
}

int faulty_statfs64(const char *path, struct statfs *volume) {
  return FAILS(PASSING(EINTR), EIO) ? -1 : statfs(path, volume);
}

int faulty_inotify_init1(int flags) {
  return FAILS(EMFILE) ? -1 : inotify_init1(flags);
}

int faulty_inotify_add_watch(int fd, const char *path, uint32_t mask) {
  return FAILS(ENOSPC) ? -1 : inotify_add_watch(fd, path, mask);
}
