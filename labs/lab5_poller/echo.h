// An echo server: it sends each client back whatever that client sends.
#pragma once

#include "loop/channel.h"

typedef struct Client Client;

// Takes a connected socket that does not block, and serves it until the peer has finished or has
// gone. Then it closes the socket and frees the client. Returns NULL if it could not begin.
Client *echo_serve(Loop *loop, Descriptor descriptor);

// Ends a client's connection now, whatever is in flight. Once that has begun, calling this again
// does nothing, until the close phase frees the client.
void echo_hang_up(Client *client);
