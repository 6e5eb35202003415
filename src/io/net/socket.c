// The calls that are the same wherever there are sockets. The rest are in socket_posix.c and
// socket_windows.c.

#include "io/net/socket.h"

#include "base/error.h"
#include "io/effect.h"
#include "platform_sockets.h"

typedef struct {
  int level;
  int name;
} OptionName;

// The second column is for the options that IPv6 has under a name of its own.
static const OptionName option_names[OPTION_COUNT][2] = {
    [OPTION_NO_DELAY] = {{IPPROTO_TCP, TCP_NODELAY}},
    [OPTION_KEEP_ALIVE] = {{SOL_SOCKET, SO_KEEPALIVE}},
    [OPTION_KEEP_ALIVE_DELAY] = {{IPPROTO_TCP, TCP_KEEPIDLE}},
    [OPTION_KEEP_ALIVE_INTERVAL] = {{IPPROTO_TCP, TCP_KEEPINTVL}},
    [OPTION_KEEP_ALIVE_PROBES] = {{IPPROTO_TCP, TCP_KEEPCNT}},
    [OPTION_REUSE_ADDRESS] = {{SOL_SOCKET, SO_REUSEADDR}},
    [OPTION_IPV6_ONLY] = {{IPPROTO_IPV6, IPV6_V6ONLY}},
    [OPTION_RECEIVE_BUFFER] = {{SOL_SOCKET, SO_RCVBUF}},
    [OPTION_SEND_BUFFER] = {{SOL_SOCKET, SO_SNDBUF}},
    [OPTION_BROADCAST] = {{SOL_SOCKET, SO_BROADCAST}},
    [OPTION_TIME_TO_LIVE] = {{IPPROTO_IP, IP_TTL}, {IPPROTO_IPV6, IPV6_UNICAST_HOPS}},
    [OPTION_MULTICAST_TIME_TO_LIVE] = {{IPPROTO_IP, IP_MULTICAST_TTL},
                                       {IPPROTO_IPV6, IPV6_MULTICAST_HOPS}},
    [OPTION_MULTICAST_LOOPBACK] = {{IPPROTO_IP, IP_MULTICAST_LOOP},
                                   {IPPROTO_IPV6, IPV6_MULTICAST_LOOP}},
};

static int result_of(int returned) {
  return returned < 0 ? socket_last_error() : 0;
}

int socket_bind(Descriptor descriptor, const Address *address) {
  ANNOUNCE(EFFECT_BIND, .address = address, .socket = &descriptor);
  return result_of(bind(descriptor, (const struct sockaddr *)&address->storage, address->size));
}

int socket_set_peer(Descriptor descriptor, const Address *address) {
  if (address) ANNOUNCE(EFFECT_REACH, .address = address, .socket = &descriptor);
  static const Address nobody = {.storage.ss_family = AF_UNSPEC,
                                 .size = sizeof(struct sockaddr_in6)};
  const Address *peer = address ? address : &nobody;
  int error = result_of(connect(descriptor, (const struct sockaddr *)&peer->storage, peer->size));
  // The BSDs forget the old peer, and then object to the new one.
  return !address && (error == -EAFNOSUPPORT || error == -EINVAL) ? 0 : error;
}

int socket_peer_address(Descriptor descriptor, Address *address) {
  *address = (Address){.size = sizeof address->storage};
  return result_of(getpeername(descriptor, (struct sockaddr *)&address->storage, &address->size));
}

static OptionName name_of(Descriptor descriptor, SocketOption option) {
  const OptionName *names = option_names[option];
  Address address;
  bool is_ipv6 = names[1].level == IPPROTO_IPV6 &&
                 socket_local_address(descriptor, &address) == 0 &&
                 address_family(&address) == FAMILY_IPV6;
  return names[is_ipv6];
}

static int set(Descriptor descriptor, int level, int name, const void *value, socklen_t size) {
  return result_of(setsockopt(descriptor, level, name, value, size));
}

int socket_set_option(Descriptor descriptor, SocketOption option, int value) {
  OptionName name = name_of(descriptor, option);
  return set(descriptor, name.level, name.name, &value, sizeof value);
}

int socket_get_option(Descriptor descriptor, SocketOption option) {
  OptionName name = name_of(descriptor, option);
  int value = 0;
  socklen_t size = sizeof value;
  int error = result_of(getsockopt(descriptor, name.level, name.name, (void *)&value, &size));
  return error ? error : value;
}

int socket_reset_on_close(Descriptor descriptor) {
  struct linger linger = {.l_onoff = 1, .l_linger = 0};
  return set(descriptor, SOL_SOCKET, SO_LINGER, &linger, sizeof linger);
}

static struct in_addr ipv4_of(const Address *address) {
  if (!address) return (struct in_addr){.s_addr = INADDR_ANY};
  return ((const struct sockaddr_in *)&address->storage)->sin_addr;
}

static uint32_t zone_of(const Address *address) {
  return address ? ((const struct sockaddr_in6 *)&address->storage)->sin6_scope_id : 0;
}

static int set_ipv4_membership(Descriptor descriptor, bool is_member, const Address *group,
                               const Address *source, const Address *interface) {
  if (source) {
    struct ip_mreq_source request = {.imr_multiaddr = ipv4_of(group),
                                     .imr_interface = ipv4_of(interface),
                                     .imr_sourceaddr = ipv4_of(source)};
    int name = is_member ? IP_ADD_SOURCE_MEMBERSHIP : IP_DROP_SOURCE_MEMBERSHIP;
    return set(descriptor, IPPROTO_IP, name, &request, sizeof request);
  }
  struct ip_mreq request = {.imr_multiaddr = ipv4_of(group), .imr_interface = ipv4_of(interface)};
  int name = is_member ? IP_ADD_MEMBERSHIP : IP_DROP_MEMBERSHIP;
  return set(descriptor, IPPROTO_IP, name, &request, sizeof request);
}

static int set_ipv6_membership(Descriptor descriptor, bool is_member, const Address *group,
                               const Address *source, const Address *interface) {
  if (source) {
    struct group_source_req request = {zone_of(interface),
                                       *(const struct sockaddr_storage *)&group->storage,
                                       *(const struct sockaddr_storage *)&source->storage};
    int name = is_member ? MCAST_JOIN_SOURCE_GROUP : MCAST_LEAVE_SOURCE_GROUP;
    return set(descriptor, IPPROTO_IPV6, name, &request, sizeof request);
  }
  const struct sockaddr_in6 *ipv6 = (const struct sockaddr_in6 *)&group->storage;
  struct ipv6_mreq request = {ipv6->sin6_addr, zone_of(interface)};
  int name = is_member ? IPV6_JOIN_GROUP : IPV6_LEAVE_GROUP;
  return set(descriptor, IPPROTO_IPV6, name, &request, sizeof request);
}

int socket_set_membership(Descriptor descriptor, bool is_member, const Address *group,
                          const Address *source, const Address *interface) {
  ANNOUNCE(EFFECT_REACH, .address = group, .socket = &descriptor);
  Family family = address_family(group);
  if (source && address_family(source) != family) return -EINVAL;
  if (interface && address_family(interface) != family) return -EINVAL;
  return family == FAMILY_IPV4
             ? set_ipv4_membership(descriptor, is_member, group, source, interface)
             : set_ipv6_membership(descriptor, is_member, group, source, interface);
}

int socket_set_multicast_interface(Descriptor descriptor, const Address *interface) {
  if (address_family(interface) == FAMILY_IPV4) {
    struct in_addr address = ipv4_of(interface);
    return set(descriptor, IPPROTO_IP, IP_MULTICAST_IF, &address, sizeof address);
  }
  uint32_t zone = zone_of(interface);
  return set(descriptor, IPPROTO_IPV6, IPV6_MULTICAST_IF, &zone, sizeof zone);
}
