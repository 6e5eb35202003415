// What Windows says about the machine, the user and the network.

#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <ws2tcpip.h>

// These need the socket headers to come first.
#include <iphlpapi.h>
#include <lmcons.h>
#include <userenv.h>
#include <winternl.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/win32.h"
#include "io/effect.h"
#include "io/system.h"

enum { LONGEST_NAME = 256, TICKS_IN_MS = 10000 };

// In ntdll, and declared only by the driver kit. Unlike GetVersionEx it tells the truth.
NTSTATUS NTAPI RtlGetVersion(OSVERSIONINFOW *version);

static void append_wide(Buffer *text, const wchar_t *wide) {
  win32_append_narrow(text, wide, wcslen(wide));
}

static void append_setting(Buffer *text, const wchar_t *key, const wchar_t *name) {
  wchar_t value[LONGEST_NAME];
  DWORD size = sizeof value;
  LSTATUS status = RegGetValueW(HKEY_LOCAL_MACHINE, key, name, RRF_RT_REG_SZ, NULL, value, &size);
  append_wide(text, status == ERROR_SUCCESS ? value : L"unknown");
}

// ---- Names ----

static const char *machine_name(void) {
  SYSTEM_INFO system;
  GetNativeSystemInfo(&system);
  switch (system.wProcessorArchitecture) {
    case PROCESSOR_ARCHITECTURE_AMD64: return "x86_64";
    case PROCESSOR_ARCHITECTURE_ARM64: return "arm64";
    case PROCESSOR_ARCHITECTURE_INTEL: return "i686";
    default: return "unknown";
  }
}

int system_name(SystemName name, Buffer *text) {
  wchar_t host[LONGEST_NAME];
  DWORD room = COUNT_OF(host);
  OSVERSIONINFOW version = {sizeof version};
  switch (name) {
    case SYSTEM_HOST_NAME:
      if (!GetComputerNameExW(ComputerNameDnsHostname, host, &room)) return win32_last_error();
      append_wide(text, host);
      break;
    case SYSTEM_KERNEL_NAME: buffer_append_string(text, "Windows_NT"); break;
    case SYSTEM_KERNEL_RELEASE:
      RtlGetVersion(&version);
      buffer_printf(text, "%lu.%lu.%lu", version.dwMajorVersion, version.dwMinorVersion,
                    version.dwBuildNumber);
      break;
    case SYSTEM_KERNEL_VERSION:
      append_setting(text, L"SOFTWARE\\Microsoft\\Windows NT\\CurrentVersion", L"ProductName");
      break;
    case SYSTEM_MACHINE: buffer_append_string(text, machine_name()); break;
  }
  return 0;
}

int system_user(SystemUser *user) {
  wchar_t name[UNLEN + 1];
  wchar_t home[MAX_PATH];
  DWORD name_room = COUNT_OF(name);
  DWORD home_room = COUNT_OF(home);
  HANDLE token;
  if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) return win32_last_error();
  bool is_known =
      GetUserNameW(name, &name_room) && GetUserProfileDirectoryW(token, home, &home_room);
  int error = is_known ? 0 : win32_last_error();
  CloseHandle(token);
  if (error) return error;

  Buffer *storage = &user->storage;
  win32_append_narrow(storage, name, wcslen(name) + 1);
  size_t home_offset = storage->length;
  win32_append_narrow(storage, home, wcslen(home) + 1);
  *user = (SystemUser){-1, -1, storage->bytes, storage->bytes + home_offset, NULL, *storage};
  return 0;
}

// ---- Priorities. Windows has six, each of which stands for a range of ours ----

static const struct {
  int priority;
  DWORD class;
} priorities[] = {
    {19, IDLE_PRIORITY_CLASS},  {10, BELOW_NORMAL_PRIORITY_CLASS},
    {0, NORMAL_PRIORITY_CLASS}, {-7, ABOVE_NORMAL_PRIORITY_CLASS},
    {-14, HIGH_PRIORITY_CLASS}, {-20, REALTIME_PRIORITY_CLASS},
};

int system_get_priority(int process, int *priority) {
  HANDLE handle;
  int error = win32_open_process(process, PROCESS_QUERY_LIMITED_INFORMATION, &handle);
  if (error) return error;
  DWORD class = GetPriorityClass(handle);
  error = class ? 0 : win32_last_error();
  CloseHandle(handle);
  for (size_t i = 0; i < COUNT_OF(priorities); i++) {
    if (priorities[i].class == class) *priority = priorities[i].priority;
  }
  return error;
}

int system_set_priority(int process, int priority) {
  if (process != 0) ANNOUNCE(EFFECT_PROCESS, .process = process);
  size_t i = 0;
  while (i + 1 < COUNT_OF(priorities) && priority < priorities[i].priority) i++;
  HANDLE handle;
  int error = win32_open_process(process, PROCESS_SET_INFORMATION, &handle);
  if (error) return error;
  error = SetPriorityClass(handle, priorities[i].class) ? 0 : win32_last_error();
  CloseHandle(handle);
  return error;
}

// ---- The machine ----

// Windows does not keep them.
void system_load_averages(double averages[3]) {
  averages[0] = averages[1] = averages[2] = 0;
}

static double to_milliseconds(LARGE_INTEGER ticks) {
  int64_t whole = ticks.QuadPart / TICKS_IN_MS;
  return (double)whole;
}

void system_for_each_processor(void (*visit)(const SystemProcessor *processor, void *data),
                               void *data) {
  SYSTEM_PROCESSOR_PERFORMANCE_INFORMATION times[MAXIMUM_PROC_PER_GROUP];
  ULONG size = 0;
  NtQuerySystemInformation(SystemProcessorPerformanceInformation, times, sizeof times, &size);
  for (unsigned i = 0; i < size / sizeof *times; i++) {
    wchar_t key[LONGEST_NAME];
    swprintf(key, COUNT_OF(key), L"HARDWARE\\DESCRIPTION\\System\\CentralProcessor\\%u", i);
    Buffer model = {0};
    append_setting(&model, key, L"ProcessorNameString");
    DWORD megahertz = 0;
    RegGetValueW(HKEY_LOCAL_MACHINE, key, L"~MHz", RRF_RT_REG_DWORD, NULL, &megahertz,
                 &(DWORD){sizeof megahertz});
    double idle = to_milliseconds(times[i].IdleTime);  // which the kernel's time includes
    visit(&(SystemProcessor){buffer_string(&model), megahertz, to_milliseconds(times[i].UserTime),
                             0, to_milliseconds(times[i].KernelTime) - idle, idle},
          data);
    buffer_free(&model);
  }
}

int system_parallelism(void) {
  DWORD_PTR allowed = 0;
  DWORD_PTR all;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  // There is no mask for a process that spans several groups of processors.
  return allowed ? __builtin_popcountll(allowed)
                 : (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

static MEMORYSTATUSEX memory_status(void) {
  MEMORYSTATUSEX status = {sizeof status};
  GlobalMemoryStatusEx(&status);
  return status;
}

double system_total_memory(void) {
  return (double)memory_status().ullTotalPhys;
}

double system_available_memory(void) {
  return (double)memory_status().ullAvailPhys;
}

double system_uptime_seconds(void) {
  return (double)GetTickCount64() / 1000;
}

// ---- The network ----

static void describe_address(const IP_ADAPTER_UNICAST_ADDRESS *entry, SystemAddress *result) {
  const SOCKADDR_INET *address = (const SOCKADDR_INET *)entry->Address.lpSockaddr;
  uint8_t netmask[sizeof(IN6_ADDR)] = {0};
  for (size_t bit = 0; bit < entry->OnLinkPrefixLength && bit < 8 * sizeof netmask; bit++) {
    netmask[bit / 8] |= (uint8_t)(0x80 >> bit % 8);
  }
  result->is_ipv6 = address->si_family == AF_INET6;
  result->prefix_length = entry->OnLinkPrefixLength;
  result->scope = result->is_ipv6 ? address->Ipv6.sin6_scope_id : 0;
  const void *bytes = &address->Ipv4.sin_addr;
  if (result->is_ipv6) bytes = &address->Ipv6.sin6_addr;
  inet_ntop(address->si_family, bytes, result->address, sizeof result->address);
  inet_ntop(address->si_family, netmask, result->netmask, sizeof result->netmask);
}

int system_for_each_address(void (*visit)(const SystemAddress *address, void *data), void *data) {
  ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  IP_ADAPTER_ADDRESSES *adapters = NULL;
  ULONG status = ERROR_BUFFER_OVERFLOW;
  for (ULONG size = 16 * 1024; status == ERROR_BUFFER_OVERFLOW;) {
    adapters = memory_resize(adapters, size);
    status = GetAdaptersAddresses(AF_UNSPEC, flags, NULL, adapters, &size);
  }
  for (IP_ADAPTER_ADDRESSES *adapter = status ? NULL : adapters; adapter; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp) continue;
    char *name = win32_narrow(adapter->FriendlyName);
    SystemAddress address = {name, .is_loopback = adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK};
    if (adapter->PhysicalAddressLength == sizeof address.hardware_address) {
      memcpy(address.hardware_address, adapter->PhysicalAddress, sizeof address.hardware_address);
    }
    for (IP_ADAPTER_UNICAST_ADDRESS *next = adapter->FirstUnicastAddress; next; next = next->Next) {
      describe_address(next, &address);
      visit(&address, data);
    }
    free(name);
  }
  free(adapters);
  return status == ERROR_NO_DATA ? 0 : win32_error(status);
}
