// Watches on inotify. A user may have only 128 inotify descriptors, so all watches share one.

#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>

#include "base/error.h"
#include "base/table.h"
#include "io/watch.h"
#include "loop/channel.h"

enum {
  CHANGES = IN_ATTRIB | IN_MODIFY,
  RENAMES = IN_CREATE | IN_DELETE | IN_DELETE_SELF | IN_MOVE | IN_MOVE_SELF,
};

typedef struct {
  Channel channel;
  Operation receive;
  Table files_by_number;
  List files;
} Notifier;

// The kernel gives one number to a file, however often it is watched.
typedef struct WatchedFile {
  int number;
  size_t users;
  List watches;
  Link link;
} WatchedFile;

// There is one for as long as a file is watched.
static Notifier *notifier;

static void free_notifier(Handle *handle) {
  Notifier *closed = CONTAINER_OF(handle, Notifier, channel.handle);
  table_free(&closed->files_by_number);
  free(closed);
}

static void close_notifier_if_unused(void) {
  if (!list_is_empty(&notifier->files)) return;
  handle_close(&notifier->channel.handle, free_notifier);
  notifier = NULL;
}

static void release_file(WatchedFile *file) {
  if (--file->users > 0) return;
  inotify_rm_watch(notifier->channel.descriptor, file->number);
  table_remove(&notifier->files_by_number, (uint64_t)file->number);
  list_remove(&file->link);
  free(file);
  close_notifier_if_unused();
}

// A callback may end any Watch, so we count as a user of the file meanwhile.
static void tell_watches(WatchedFile *file, WatchEvent event, const char *name) {
  file->users++;
  List batch;
  list_take_all(&file->watches, &batch);
  for (Link *link; (link = list_take_first(&batch));) {
    list_append(&file->watches, link);
    Watch *watch = CONTAINER_OF(link, Watch, link);
    watch->callback(watch, event, name);
  }
  release_file(file);
}

// The kernel's queue was full. Each file goes to the back of the list as it is told.
static void tell_of_overflow(Notifier *source) {
  for (size_t left = list_count(&source->files); left > 0 && source == notifier; left--) {
    Link *link = list_take_first(&source->files);
    list_append(&source->files, link);
    tell_watches(CONTAINER_OF(link, WatchedFile, link), WATCH_RENAME, NULL);
  }
}

static void on_events(Operation *receive) {
  Notifier *source = CONTAINER_OF(receive, Notifier, receive);
  if (source == notifier && receive->result < 0) error_exit("watch files", receive->result);
  struct inotify_event event;
  for (int offset = 0; offset < receive->result; offset += (int)(sizeof event + event.len)) {
    memcpy(&event, receive->received + offset, sizeof event);  // it may not be aligned
    const char *name = event.len > 0 ? receive->received + offset + sizeof event : "";
    if (event.mask & IN_Q_OVERFLOW) {
      tell_of_overflow(source);
      continue;
    }
    WatchedFile *file = table_get(&source->files_by_number, (uint64_t)event.wd);
    if (file) tell_watches(file, event.mask & ~CHANGES ? WATCH_RENAME : WATCH_CHANGE, name);
  }
  if (source == notifier) channel_submit(&source->channel, receive);
}

static int open_notifier(Loop *loop) {
  Descriptor descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
  if (descriptor < 0) return -errno;
  Notifier *opened = memory_allocate_zeroed(sizeof *opened);
  int error = channel_open(&opened->channel, loop, descriptor, "inotify");
  if (error) {
    descriptor_close(descriptor);
    free(opened);
    return error;
  }
  list_init(&opened->files);
  opened->receive = (Operation){.kind = OPERATION_RECEIVE, .done = on_events};
  handle_unref(&opened->channel.handle);  // whether to stay alive is for each Watch to say
  channel_submit(&opened->channel, &opened->receive);
  notifier = opened;
  return 0;
}

static WatchedFile *acquire_file(int number) {
  WatchedFile *file = table_get(&notifier->files_by_number, (uint64_t)number);
  if (!file) {
    file = memory_allocate_zeroed(sizeof *file);
    file->number = number;
    list_init(&file->watches);
    list_append(&notifier->files, &file->link);
    table_add(&notifier->files_by_number, (uint64_t)number, file);
  }
  file->users++;
  return file;
}

static void stop(Handle *handle) {
  Watch *watch = CONTAINER_OF(handle, Watch, handle);
  list_remove(&watch->link);
  release_file(watch->file);
  handle_set_active(handle, false);
}

int watch_start(Watch *watch, Loop *loop, const char *path, WatchCallback *callback) {
  static const HandleType type = {stop};
  int error = notifier ? 0 : open_notifier(loop);
  if (!notifier) return error;
  int number = inotify_add_watch(notifier->channel.descriptor, path, CHANGES | RENAMES);
  if (number < 0) {
    error = -errno;
    close_notifier_if_unused();
    return error;
  }
  *watch = (Watch){.callback = callback, .file = acquire_file(number)};
  list_append(&watch->file->watches, &watch->link);
  handle_init(&watch->handle, loop, &type, "fs.watch");
  handle_set_active(&watch->handle, true);
  return 0;
}
