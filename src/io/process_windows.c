// Child processes on Windows. There is no fork and no SIGCHLD: one call makes the child, and the
// handle that it returns is signalled when the child ends.

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/error.h"
#include "base/win32.h"
#include "io/effect.h"
#include "io/net/descriptor.h"
#include "io/process_command_windows.h"
#include "io/signal_windows.h"
#include "io/waiter_windows.h"

enum { STANDARD_COUNT = 3, MOST_DESCRIPTORS = 255, PIPE_SIZE = 64 * 1024, EXIT_KILLED = 1 };

static List children = {{&children.ends, &children.ends}};

// ---- The child's descriptors, as handles that it can inherit ----

static SECURITY_ATTRIBUTES inheritable = {sizeof inheritable, .bInheritHandle = TRUE};

// Only a named pipe can be overlapped, as our end must be. The child's standard three must not be:
// most programs cannot cope. A later one may carry messages both ways at once, which needs it.
static int open_pipe(int index, Descriptor *ours, HANDLE *theirs) {
  static unsigned serial;
  wchar_t name[80];
  swprintf(name, COUNT_OF(name), L"\\\\.\\pipe\\rondo-child-%lu-%u-%llu", GetCurrentProcessId(),
           serial++, system_monotonic_ns());
  DWORD mode = PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE;
  if (index >= STANDARD_COUNT) mode |= FILE_FLAG_OVERLAPPED;
  *theirs = CreateNamedPipeW(name, mode, PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0,
                             &inheritable);
  if (*theirs == INVALID_HANDLE_VALUE) return win32_last_error();
  HANDLE pipe = CreateFileW(name, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING,
                            FILE_FLAG_OVERLAPPED, NULL);
  *ours = descriptor_from_handle(pipe);
  return pipe == INVALID_HANDLE_VALUE ? win32_last_error() : 0;
}

static int open_source(Stdio *stdio, int index, HANDLE *source) {
  if (stdio->kind == STDIO_PIPE) return open_pipe(index, &stdio->descriptor, source);
  if (stdio->kind == STDIO_SHARE) {
    // A receive that the back end has left with the kernel would take the child's first bytes.
    Descriptor shared = descriptor_of_number(stdio->descriptor);
    bool belongs_to_channel = stdio->descriptor == descriptor_to_number(shared);
    if (index == 0 && belongs_to_channel) CancelIoEx(descriptor_to_handle(shared), NULL);
    return win32_duplicate(descriptor_to_handle(shared), true, source);
  }
  if (index >= STANDARD_COUNT) return 0;
  *source = CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                        &inheritable, OPEN_EXISTING, 0, NULL);
  return *source == INVALID_HANDLE_VALUE ? win32_last_error() : 0;
}

// Windows itself passes on only three. The child's C runtime finds the rest in this table: their
// count, a byte of flags for each, and then the handles.
static Buffer descriptor_table(const HANDLE *sources, int count) {
  enum { IS_OPEN = 0x01, IS_PIPE = 0x08, IS_DEVICE = 0x40 };
  Buffer table = {0};
  buffer_append(&table, &count, sizeof count);
  for (int i = 0; i < count; i++) {
    DWORD type = GetFileType(sources[i]);
    int kind = type == FILE_TYPE_PIPE ? IS_PIPE : type == FILE_TYPE_CHAR ? IS_DEVICE : 0;
    buffer_append_byte(&table, (char)(sources[i] == INVALID_HANDLE_VALUE ? 0 : IS_OPEN | kind));
  }
  buffer_append(&table, sources, (size_t)count * sizeof *sources);
  return table;
}

// Otherwise the child would get every handle that can be inherited. `open` must outlast the list.
static LPPROC_THREAD_ATTRIBUTE_LIST inherit_only(const HANDLE *sources, int count, HANDLE *open) {
  size_t used = 0;
  for (int i = 0; i < count; i++) {
    if (sources[i] != INVALID_HANDLE_VALUE) open[used++] = sources[i];
  }
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(NULL, 1, 0, &size);
  LPPROC_THREAD_ATTRIBUTE_LIST list = memory_allocate(size);
  InitializeProcThreadAttributeList(list, 1, 0, &size);
  UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, open, used * sizeof *open,
                            NULL, NULL);
  return list;
}

// ---- Starting ----

// As in Node, a child ends with us unless it is detached. Its own children are its own affair.
static void tie_to_our_life(HANDLE child) {
  static HANDLE job;
  if (!job) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  }
  AssignProcessToJobObject(job, child);
}

static int create(const ProcessOptions *options, const wchar_t *program, const HANDLE *sources,
                  PROCESS_INFORMATION *child) {
  HANDLE open[MOST_DESCRIPTORS];
  Buffer table = descriptor_table(sources, options->stdio_count);
  STARTUPINFOEXW startup = {
      {sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .cbReserved2 = (WORD)table.length,
       .lpReserved2 = (BYTE *)table.bytes, sources[0], sources[1], sources[2]},
      inherit_only(sources, options->stdio_count, open),
  };
  DWORD flags = CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  if (options->is_detached) flags |= DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP;
  wchar_t *line = process_command_line(options);
  wchar_t *environment = process_environment_block(options);
  wchar_t *directory = options->directory ? win32_widen(options->directory) : NULL;
  int error = 0;
  if (!CreateProcessW(program, line, NULL, NULL, TRUE, flags, environment, directory,
                      &startup.StartupInfo, child)) {
    error = GetLastError() == ERROR_DIRECTORY ? -ENOENT : win32_last_error();
  }
  free(directory);
  free(environment);
  free(line);
  DeleteProcThreadAttributeList(startup.lpAttributeList);
  free(startup.lpAttributeList);
  buffer_free(&table);
  return error;
}

static int launch(ProcessOptions *options, PROCESS_INFORMATION *child) {
  for (int i = 0; i < options->stdio_count; i++) {
    if (options->stdio[i].kind == STDIO_PIPE) options->stdio[i].descriptor = -1;
  }
  if (options->has_user || options->has_group) return -ENOTSUP;
  if (options->stdio_count > MOST_DESCRIPTORS) return -ENOTSUP;

  HANDLE sources[MOST_DESCRIPTORS];
  for (int i = 0; i < MOST_DESCRIPTORS; i++) sources[i] = INVALID_HANDLE_VALUE;
  int error = 0;
  for (int i = 0; i < options->stdio_count && !error; i++) {
    error = open_source(&options->stdio[i], i, &sources[i]);
  }
  wchar_t *program = NULL;
  if (!error) error = process_find_program(options, &program);
  if (!error) error = create(options, program, sources, child);
  free(program);
  // While we hold the child's end of a pipe, ours can never see the end of the stream.
  for (int i = 0; i < options->stdio_count; i++) {
    if (sources[i] != INVALID_HANDLE_VALUE) CloseHandle(sources[i]);
  }
  return error;
}

// ---- Ending ----

static void stop(Handle *handle) {
  Signal *death = CONTAINER_OF(handle, Signal, handle);
  list_remove(&death->link);
  waiter_stop(death->waiter);
  handle_set_active(handle, false);
}

static void on_ended(void *owner) {
  Process *process = owner;
  DWORD code = 0;
  GetExitCodeProcess(waiter_object(process->death.waiter), &code);
  if (code != EXIT_KILLED) process->fatal_signal = 0;  // it was ending anyway
  process->exit_code = process->fatal_signal ? 0 : (int)code;
  handle_discard(&process->death.handle);
  process->on_exit(process);
}

int process_spawn(Process *process, Loop *loop, ProcessOptions *options, ProcessCallback *on_exit) {
  ANNOUNCE(EFFECT_SPAWN, .name = options->file);
  static const HandleType type = {stop};
  *process = (Process){.on_exit = on_exit};
  PROCESS_INFORMATION child = {0};
  int error = launch(options, &child);
  if (error) return error;
  CloseHandle(child.hThread);
  if (!options->is_detached) tie_to_our_life(child.hProcess);
  error = waiter_start(&process->death.waiter, loop, child.hProcess, false, on_ended, process);
  if (error) return error;
  process->id = (int)child.dwProcessId;
  list_append(&children, &process->death.link);
  handle_init(&process->death.handle, loop, &type, "child process");
  handle_set_active(&process->death.handle, true);
  return 0;
}

static Process *find_child(int id) {
  LIST_FOR_EACH (link, &children) {
    Process *child = CONTAINER_OF(link, Process, death.link);
    if (child->id == id) return child;
  }
  return NULL;
}

// As on POSIX, a child is still there until we have heard of its end.
static int send_to(HANDLE handle, Process *child, int number) {
  if (number && TerminateProcess(handle, EXIT_KILLED)) {
    if (child && !child->fatal_signal) child->fatal_signal = number;
    return 0;
  }
  int error = number ? win32_last_error() : 0;
  DWORD code = STILL_ACTIVE;
  GetExitCodeProcess(handle, &code);
  if (code == STILL_ACTIVE) return error;
  return child ? 0 : -ESRCH;
}

// As in Node, any signal that can be sent ends the process outright.
int signal_send(int process, int number) {
  if (number != 0) ANNOUNCE(EFFECT_PROCESS, .process = process);
  bool can_be_sent = number == 0 || number == SIGINT || number == SIGQUIT || number == SIGKILL ||
                     number == SIGTERM;
  if (!can_be_sent) return signal_name(number) ? -ENOSYS : -EINVAL;
  HANDLE handle;
  int error = win32_open_process(
      process, PROCESS_QUERY_LIMITED_INFORMATION | (number ? PROCESS_TERMINATE : 0), &handle);
  if (error) return error;
  error = send_to(handle, find_child(process), number);
  CloseHandle(handle);
  return error;
}
