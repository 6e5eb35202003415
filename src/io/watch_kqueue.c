// Watches on EVFILT_VNODE, for macOS and FreeBSD. Each has a kqueue of its own, which the loop
// waits for like any other descriptor.
//
// kqueue watches open files, and of a folder says only that its list of names has changed. So we
// keep that list to compare with, and hold each file in it open to hear when it is written.

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/event.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/error.h"
#include "io/watch.h"
#include "loop/channel.h"

enum {
  CHANGES = NOTE_WRITE | NOTE_ATTRIB,
  RENAMES = NOTE_DELETE | NOTE_RENAME,
  MOST_EVENTS_PER_POLL = 64,
};

typedef struct {
  char *name;
  ino_t inode;
  int descriptor;  // or -1
} Entry;

typedef struct {
  Entry *entries;  // sorted by compare_entries
  size_t count, capacity;
} Listing;

typedef struct WatchedFile {
  Channel queue;
  Operation wait;
  Watch *watch;  // NULL once it has ended; the rest lasts until the close phase
  int descriptor;
  DIR *folder;  // on that descriptor, or NULL for a file
  Listing listing;
} WatchedFile;

static int subscribe(const WatchedFile *file, int descriptor, unsigned notes, char *name) {
  struct kevent change = {.ident = (uintptr_t)descriptor,
                          .filter = EVFILT_VNODE,
                          .flags = EV_ADD | EV_CLEAR,
                          .fflags = notes,
                          .udata = name};
  return kevent(file->queue.descriptor, &change, 1, NULL, 0, NULL) == 0 ? 0 : -errno;
}

static void tell(const WatchedFile *file, WatchEvent event, const char *name) {
  if (file->watch) file->watch->callback(file->watch, event, name);
}

// ---- The names in a folder ----

// A name that now stands for another file is another entry.
static int compare_entries(const void *first, const void *second) {
  const Entry *a = first;
  const Entry *b = second;
  int order = strcmp(a->name, b->name);
  return order ? order : (a->inode > b->inode) - (a->inode < b->inode);
}

static Listing list_folder(DIR *folder) {
  Listing listing = {0};
  rewinddir(folder);
  for (const struct dirent *found; (found = readdir(folder));) {
    if (strcmp(found->d_name, ".") == 0 || strcmp(found->d_name, "..") == 0) continue;
    listing.entries =
        memory_grow_array(listing.entries, &listing.capacity, listing.count + 1, sizeof(Entry));
    listing.entries[listing.count++] = (Entry){memory_copy_string(found->d_name), found->d_ino, -1};
  }
  if (listing.count > 0) qsort(listing.entries, listing.count, sizeof(Entry), compare_entries);
  return listing;
}

// Half of the process's descriptors are left for the script.
static void open_entry(const WatchedFile *file, Entry *entry) {
  struct stat status;
  if (fstatat(file->descriptor, entry->name, &status, AT_SYMLINK_NOFOLLOW) != 0) return;
  if (!S_ISREG(status.st_mode)) return;
  int descriptor = openat(file->descriptor, entry->name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;
  if (descriptor < getdtablesize() / 2 && subscribe(file, descriptor, CHANGES, entry->name) == 0) {
    entry->descriptor = descriptor;
  } else {
    close(descriptor);
  }
}

// Closing a descriptor also takes its events out of the queue, and so their pointer to the name.
static void free_entry(const Entry *entry) {
  if (entry->descriptor >= 0) close(entry->descriptor);
  free(entry->name);
}

// Walks the old list and the new one side by side, and tells of each entry that only one has.
static void update_listing(WatchedFile *file) {
  Listing old = file->listing;
  Listing new = file->listing = list_folder(file->folder);
  for (size_t i = 0, j = 0; i < old.count || j < new.count;) {
    int order = i == old.count   ? 1
                : j == new.count ? -1
                                 : compare_entries(&old.entries[i], &new.entries[j]);
    if (order < 0) {
      tell(file, WATCH_RENAME, old.entries[i].name);
      free_entry(&old.entries[i++]);
    } else if (order > 0) {
      open_entry(file, &new.entries[j]);
      tell(file, WATCH_RENAME, new.entries[j++].name);
    } else {
      free_entry(&new.entries[j]);
      new.entries[j++] = old.entries[i++];
    }
  }
  free(old.entries);
}

// ---- Events ----

static void dispatch(WatchedFile *file, const struct kevent *event) {
  if (event->udata) {
    tell(file, WATCH_CHANGE, event->udata);
    return;
  }
  bool has_new_names = file->folder && (event->fflags & NOTE_WRITE);
  if (has_new_names) update_listing(file);
  if (!has_new_names && (event->fflags & CHANGES)) tell(file, WATCH_CHANGE, "");
  if (event->fflags & RENAMES) tell(file, WATCH_RENAME, "");
}

// One event at a time, since handling it may free the name that the next would point to.
static void on_readable(Operation *wait) {
  WatchedFile *file = CONTAINER_OF(wait, WatchedFile, wait);
  if (file->watch && wait->result < 0) error_exit("watch files", wait->result);
  for (int i = 0; file->watch && i < MOST_EVENTS_PER_POLL; i++) {
    struct kevent event;
    if (kevent(file->queue.descriptor, NULL, 0, &event, 1, &(struct timespec){0}) != 1) break;
    dispatch(file, &event);
  }
  if (file->watch) channel_submit(&file->queue, wait);
}

// ---- The handle ----

static void free_file(Handle *handle) {
  WatchedFile *file = CONTAINER_OF(handle, WatchedFile, queue.handle);
  for (size_t i = 0; i < file->listing.count; i++) free_entry(&file->listing.entries[i]);
  free(file->listing.entries);
  if (file->folder) {
    closedir(file->folder);
  } else if (file->descriptor >= 0) {
    close(file->descriptor);
  }
  free(file);
}

static void stop(Handle *handle) {
  Watch *watch = CONTAINER_OF(handle, Watch, handle);
  watch->file->watch = NULL;
  handle_close(&watch->file->queue.handle, free_file);
  handle_set_active(handle, false);
}

static int open_file(WatchedFile *file, const char *path) {
  struct stat status;
  file->descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0) return -errno;
  int error = subscribe(file, file->descriptor, CHANGES | RENAMES, NULL);
  if (error || !S_ISDIR(status.st_mode)) return error;
  file->folder = fdopendir(file->descriptor);
  if (!file->folder) return -errno;
  update_listing(file);  // there is nobody to tell yet
  return 0;
}

int watch_start(Watch *watch, Loop *loop, const char *path, WatchCallback *callback) {
  static const HandleType type = {stop};
  Descriptor queue = kqueue();
  if (queue < 0) return -errno;
  WatchedFile *file = memory_allocate_zeroed(sizeof *file);
  int error = channel_open(&file->queue, loop, queue, "kqueue");
  if (error) {
    descriptor_close(queue);
    free(file);
    return error;
  }
  error = open_file(file, path);
  if (error) {
    handle_close(&file->queue.handle, free_file);
    return error;
  }
  file->watch = watch;
  file->wait = (Operation){.kind = OPERATION_READABLE, .done = on_readable};
  handle_unref(&file->queue.handle);  // whether to stay alive is for the Watch to say
  channel_submit(&file->queue, &file->wait);
  *watch = (Watch){.callback = callback, .file = file};
  handle_init(&watch->handle, loop, &type, "fs.watch");
  handle_set_active(&watch->handle, true);
  return 0;
}
