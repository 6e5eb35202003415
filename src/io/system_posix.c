#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "io/effect.h"
#include "io/system.h"

int system_name(SystemName name, Buffer *text) {
  struct utsname system;
  if (uname(&system) < 0) return -errno;
  const char *names[] = {
      [SYSTEM_HOST_NAME] = system.nodename,     [SYSTEM_KERNEL_NAME] = system.sysname,
      [SYSTEM_KERNEL_RELEASE] = system.release, [SYSTEM_KERNEL_VERSION] = system.version,
      [SYSTEM_MACHINE] = system.machine,
  };
  buffer_append_string(text, names[name]);
  return 0;
}

int system_user(SystemUser *user) {
  struct passwd entry;
  struct passwd *found = NULL;
  int error = ERANGE;
  for (size_t room = 1024; error == ERANGE || error == EINTR; room *= 2) {
    error = getpwuid_r(geteuid(), &entry, buffer_reserve(&user->storage, room), room, &found);
  }
  if (!found) return error ? -error : -ENOENT;
  *user = (SystemUser){entry.pw_uid, entry.pw_gid,   entry.pw_name,
                       entry.pw_dir, entry.pw_shell, user->storage};
  return 0;
}

int system_get_priority(int process, int *priority) {
  errno = 0;  // -1 is a priority too
  *priority = getpriority(PRIO_PROCESS, (id_t)process);
  return -errno;
}

int system_set_priority(int process, int priority) {
  if (process != 0) ANNOUNCE(EFFECT_PROCESS, .process = process);
  return setpriority(PRIO_PROCESS, (id_t)process, priority) < 0 ? -errno : 0;
}

void system_load_averages(double averages[3]) {
  if (getloadavg(averages, 3) < 3) averages[0] = averages[1] = averages[2] = 0;
}

static const uint8_t *address_bytes(const struct sockaddr *address, bool is_ipv6) {
  if (is_ipv6) return ((const struct sockaddr_in6 *)address)->sin6_addr.s6_addr;
  return (const uint8_t *)&((const struct sockaddr_in *)address)->sin_addr;
}

static SystemAddress describe_address(const struct ifaddrs *entry) {
  int family = entry->ifa_addr->sa_family;
  SystemAddress result = {
      .name = entry->ifa_name,
      .is_ipv6 = family == AF_INET6,
      .is_loopback = entry->ifa_flags & IFF_LOOPBACK,
  };
  const uint8_t *address = address_bytes(entry->ifa_addr, result.is_ipv6);
  const uint8_t *netmask = address_bytes(entry->ifa_netmask, result.is_ipv6);
  inet_ntop(family, address, result.address, sizeof result.address);
  inet_ntop(family, netmask, result.netmask, sizeof result.netmask);
  size_t size = result.is_ipv6 ? sizeof(struct in6_addr) : sizeof(struct in_addr);
  for (size_t i = 0; i < size; i++) result.prefix_length += __builtin_popcount(netmask[i]);
  if (result.is_ipv6) result.scope = ((const struct sockaddr_in6 *)entry->ifa_addr)->sin6_scope_id;
  system_hardware_address(entry->ifa_name, result.hardware_address);
  return result;
}

int system_for_each_address(void (*visit)(const SystemAddress *address, void *data), void *data) {
  struct ifaddrs *entries;
  if (getifaddrs(&entries) < 0) return -errno;
  for (const struct ifaddrs *entry = entries; entry; entry = entry->ifa_next) {
    if (!(entry->ifa_flags & IFF_RUNNING) || !entry->ifa_addr || !entry->ifa_netmask) continue;
    if (entry->ifa_addr->sa_family != AF_INET && entry->ifa_addr->sa_family != AF_INET6) continue;
    SystemAddress address = describe_address(entry);
    visit(&address, data);
  }
  freeifaddrs(entries);
  return 0;
}
