#include "observe/explore/run/guard.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "builtins/process/self.h"
#include "builtins/runtime.h"
#include "io/net/socket.h"
#include "observe/explore/run/files.h"
#include "observe/explore/run/paths.h"
#include "observe/explore/run/results.h"
#include "observe/explore/run/run.h"

static struct {
  Buffer claims;       // real paths, each with its NUL
  Buffer local_names;  // the Addresses of the local sockets that the script has bound
  Table ports;         // those that its sockets have had
  Descriptor socket;   // the last that may have been given one
  bool has_new_port;
} guard;

// ---- Refusing ----

static const char *option_for(unsigned permission) {
  switch (permission) {
    case ALLOW_WRITE: return "--allow-write";
    case ALLOW_CHILD_PROCESS: return "--allow-child-process";
    case ALLOW_NETWORK: return "--allow-network";
    default: return "--allow-addons";
  }
}

// Runs that are let out into the world take turns, and can no longer be vouched for.
static void require(unsigned permission, const char *deed, const char *subject,
                    const char *outside) {
  if (permission != ALLOW_WRITE) run.has_company = true;
  if (!run.report_path) return;
  if (run.plan.allowed & permission) {
    run_need((Needs){.solitude = true});
    run_meet_outside(outside);
    return;
  }
  const Result *working = results_working();
  const Entry *entry = working ? ledger_find(working->job->id) : ledger.running;
  Site site = working ? (Site){0} : site_of_caller();
  Buffer where = {0};
  run_describe_site(site.path || !entry ? &site : &entry->site, &where);
  run_say(RECORD_REFUSAL,
          "stopped before the script could %s %s%s.\n"
          "The script is run many times, and that would be done each time.\n"
          "%s%s lets it.",
          deed, subject, buffer_string(&where),
          permission == ALLOW_WRITE
              ? "It may write in the temporary folder, os.tmpdir(); elsewhere "
              : "",
          option_for(permission));
  buffer_free(&where);
  exit(EXIT_FAILURE);
}

// ---- Files ----

static bool exists(const char *path) {
  return file_run_on_system(&(FileRequest){FILE_LSTAT, path}) >= 0;
}

// A recursive mkdir tries the deepest folder first, and fails without harm.
static bool has_parent(const char *path) {
  Buffer real = {0};
  bool is_known = paths_resolve(path, false, &real);
  char *text = buffer_string(&real);
  text[paths_name(text) - text] = '\0';
  bool has = !is_known || file_run_on_system(&(FileRequest){FILE_STAT, text}) != -ENOENT;
  buffer_free(&real);
  return has;
}

static bool is_claimed(const char *path) {
  for (size_t i = 0; i < guard.claims.length; i += strlen(guard.claims.bytes + i) + 1) {
    const char *claim = guard.claims.bytes + i;
    if (strcmp(path, claim) == 0 || paths_is_below(path, claim)) return true;
  }
  return false;
}

static bool is_beside_run_folder(const char *path) {
  size_t length = (size_t)(paths_name(run.folder) - run.folder);
  return paths_name(path) == path + length && strncmp(path, run.folder, length) == 0;
}

// Whether the user works in the system's temporary folder itself, or keeps the script there.
static bool is_at_home_there(void) {
  const char *names[] = {"file",
                         runtime.program.kind == PROGRAM_FILE ? runtime.program.text : "file"};
  bool is_there = false;
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    Buffer real = {0};
    is_there |= paths_resolve(names[i], true, &real) && is_beside_run_folder(buffer_string(&real));
    buffer_free(&real);
  }
  return is_there;
}

// A script may spell out "/tmp/notes.txt". A name there that nobody has is the run's to take, and
// the search removes it afterwards.
static bool claim(const char *path) {
  if (!is_beside_run_folder(path) || exists(path) || is_at_home_there()) return false;
  run_need((Needs){.solitude = true});
  buffer_append(&guard.claims, path, strlen(path) + 1);
  run_record(RECORD_CLAIM, path, strlen(path) + 1);
  run_save_report();
  return true;
}

static bool is_ours(const char *real) {
  return paths_is_below(real, run.folder) || is_claimed(real);
}

static void check_change(const char *deed, const char *path, bool follows) {
  Buffer real = {0};
  bool is_known = paths_resolve(path, follows, &real);
  const char *text = buffer_string(&real);
  if (!is_known || !(is_ours(text) || claim(text))) {
    char *name = site_name_of(text);
    require(ALLOW_WRITE, deed, name,
            "files outside the temporary folder, which one run leaves to the next");
    free(name);
  }
  buffer_free(&real);
}

static bool is_one_of(const char *name, const char *const *names) {
  while (*names && strcasecmp(name, *names) != 0) names++;
  return *names != NULL;
}

static void use_input(void) {
  run_need((Needs){.input = true});
  if (runtime.program.kind != PROGRAM_STDIN)
    run_meet_outside("standard input, which came all at once, as a file");
}

static void check_open(FileRequest *request) {
  static const char *const sinks[] = {"/dev/null", "\\\\.\\nul", NULL};
  static const char *const outputs[] = {"/dev/stdout", "/dev/stderr", "/dev/fd/1", "/dev/fd/2",
                                        NULL};
  if (is_one_of(request->path, outputs)) {
    request->flags = (request->flags & ~O_TRUNC) | O_APPEND;  // they are files here
  } else if (files_changes(request) || (request->flags & (O_WRONLY | O_RDWR))) {
    if (!is_one_of(request->path, sinks)) check_change("write to", request->path, true);
  } else if (strcmp(request->path, "/dev/stdin") == 0) {
    use_input();
  }
}

static void check_file(FileRequest *request) {
  const char *path =
      file_takes_descriptor(request) ? paths_of_descriptor(request->fd) : request->path;
  switch (request->operation) {
    case FILE_OPEN: check_open(request); break;
    case FILE_READ:
      if (request->fd == STDIN_FILENO) use_input();
      break;
    case FILE_WRITE:
    case FILE_FTRUNCATE: break;  // these need a descriptor that was opened for writing
    case FILE_MKDIR:
      if (!exists(path) && has_parent(path)) check_change("make the folder", path, false);
      break;
    case FILE_UNLINK:
    case FILE_RMDIR: check_change("remove", path, false); break;
    case FILE_COPY: check_change("write to", request->new_path, true); break;
    case FILE_SYMLINK: check_change("make the link", request->new_path, false); break;
    case FILE_LINK:  // the file could be written by its new name
      check_change("make a link to", path, true);
      check_change("make a link to", path, false);
      check_change("make the link", request->new_path, false);
      break;
    case FILE_RENAME:
      check_change("rename", path, false);
      check_change("write to", request->new_path, false);
      break;
    default:
      if (path && files_changes(request)) check_change("change", path, paths_follows_link(request));
  }
}

// ---- Sockets ----

static bool is_this_machine(const Address *address) {
  static const unsigned char zeros[16];
  static const unsigned char mapped[] = {[10] = 0xFF, 0xFF};
  size_t size;
  const unsigned char *bytes = address_bytes(address, &size);
  if (size == sizeof zeros && memcmp(bytes, mapped, sizeof mapped) == 0) {
    bytes += sizeof mapped;
    size -= sizeof mapped;
  }
  if (size < sizeof zeros) return bytes[0] == 127 || memcmp(bytes, zeros, size) == 0;
  return memcmp(bytes, zeros, size - 1) == 0 && bytes[size - 1] <= 1;
}

static bool is_own(const Address *address) {
  if (address_family(address) != FAMILY_LOCAL) {
    return is_this_machine(address) && table_get(&guard.ports, (uint64_t)address_port(address));
  }
  const Address *names = (const Address *)guard.local_names.bytes;
  for (size_t i = 0; i < guard.local_names.length / sizeof *names; i++) {
    if (names[i].size == address->size && memcmp(&names[i], address, address->size) == 0)
      return true;
  }
  return false;
}

// An abstract name on Linux starts with NUL, and a pipe's on Windows with a backslash.
static bool names_file(const char *local_name) {
  return local_name[0] != '\0' && local_name[0] != '\\';
}

static void require_network(const char *deed, const char *subject) {
  require(ALLOW_NETWORK, deed, subject, "a peer that the script did not start");
}

static void check_bind(const Address *address) {
  char text[ADDRESS_TEXT_SIZE];
  address_to_text(address, text);
  bool is_local = address_family(address) == FAMILY_LOCAL;
  if (is_local) buffer_append(&guard.local_names, address, sizeof *address);
  if (is_local && names_file(text)) {
    if (run.report_path) check_change("make the socket", text, false);
  } else if (is_local || address_port(address) != 0) {
    run_need((Needs){.solitude = true});
  }
}

static void check_reach(const Address *address) {
  if (is_own(address)) return;
  char text[ADDRESS_TEXT_SIZE];
  address_to_text(address, text);
  if (address_family(address) == FAMILY_LOCAL) {
    if (!names_file(text) || exists(text))
      require_network("connect to the socket", *text ? text : text + 1);
  } else if (is_this_machine(address)) {
    run_need((Needs){.solitude = true});
    run_meet_outside("a port of this machine that the script did not open");
    run.has_company = true;
  } else {
    require_network("connect or send to", text);
  }
}

// The system's resolver answers these from its own files.
static void check_lookup(const Effect *effect) {
  static const char *const known[] = {"localhost", "127.0.0.1", "::1", NULL};
  char text[ADDRESS_TEXT_SIZE];
  if (effect->address) address_to_text(effect->address, text);
  const char *name = effect->address ? text : effect->name;
  bool is_number = !effect->address && address_from_ip(&(Address){0}, name, 0) == 0;
  if (!is_number && !is_one_of(name, known)) require_network("look up", name);
}

void guard_catch_up(void) {
  if (!guard.has_new_port) return;
  guard.has_new_port = false;
  Address address;
  if (socket_local_address(guard.socket, &address) != 0) return;
  uint32_t port = (uint32_t)address_port(&address);
  if (port == 0 || table_get(&guard.ports, port)) return;
  table_add(&guard.ports, port, &guard);
  run_record(RECORD_PASSING, &port, sizeof port);
}

// ---- All effects ----

static void check_process(int process) {
  if (process == (int)self_id(SELF_PROCESS)) {
    run_save_report();
    return;
  }
  Buffer number = {0};
  buffer_printf(&number, "%d", process);
  require(ALLOW_CHILD_PROCESS, "act on process", buffer_string(&number), "another process");
  buffer_free(&number);
}

void guard_check(const Effect *effect) {
  guard_catch_up();
  switch (effect->kind) {
    case EFFECT_FILE:
      if (run.report_path) check_file(effect->file);
      break;
    case EFFECT_OPENED: break;
    case EFFECT_BIND: check_bind(effect->address); break;
    case EFFECT_REACH: check_reach(effect->address); break;
    case EFFECT_LOOKUP: check_lookup(effect); break;
    case EFFECT_QUERY:  // a resolver on loopback would pass the question on
      if (!is_own(effect->address)) require_network("ask a DNS server about", effect->name);
      break;
    case EFFECT_SPAWN:
      require(ALLOW_CHILD_PROCESS, "start the child process", effect->name, "a child process");
      break;
    case EFFECT_PROCESS: check_process(effect->process); break;
    case EFFECT_ADDON: require(ALLOW_ADDONS, "load the addon", effect->name, "an addon"); break;
  }
  guard.has_new_port = effect->socket != NULL;
  if (effect->socket) guard.socket = *effect->socket;
}
