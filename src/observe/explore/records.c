#include "observe/explore/records.h"

typedef struct {
  uint32_t type;
  uint32_t size;
} Header;

static size_t padded(size_t size) {
  return (size + sizeof(Header) - 1) / sizeof(Header) * sizeof(Header);
}

void records_add(Buffer *records, RecordType type, const void *bytes, size_t size) {
  buffer_append(records, &(Header){type, (uint32_t)size}, sizeof(Header));
  buffer_append(records, bytes, size);
  buffer_append(records, &(Header){0}, padded(size) - size);
}

bool records_next(const Buffer *records, size_t *position, Record *record) {
  if (*position + sizeof(Header) > records->length) return false;
  const Header *header = (const Header *)(records->bytes + *position);
  *record = (Record){(RecordType)header->type, (const char *)(header + 1), header->size};
  *position += sizeof(Header) + padded(header->size);
  return *position <= records->length;
}
