# Builds the fuzz targets into build/fuzz. tests/suites/fuzz.sh runs this from build/.
#
# Only the parsers are compiled again, by clang with coverage and sanitizers. Their objects come
# first on the link line, so the ordinary build's archives supply the rest, and Duktape, which
# would take minutes, is not rebuilt.

ROOT := ..
TARGETS := javascript regexp text url http schedule

PARSERS := $(wildcard $(ROOT)/src/engine/syntax/*.c $(ROOT)/src/io/http/*.c) \
  $(addprefix $(ROOT)/src/engine/library/regexp/, characters.c class_sets.c parser.c pcre.c \
    program.c properties.c scanner.c translate.c tree.c) \
  $(addprefix $(ROOT)/src/, base/buffer.c engine/heap.c engine/text.c builtins/buffer/encoding.c \
    builtins/url/binding.c builtins/url/domain.c builtins/url/percent.c observe/explore/schedule.c)
OBJECTS := $(PARSERS:$(ROOT)/%.c=fuzz/%.o)

LINKED := $(filter %.a %.so -l% -pthread, $(shell ninja -t commands rondo | tail -n 1))
SANITIZERS := address,undefined -fno-sanitize-recover=all
# heap.c asks for __SANITIZE_ADDRESS__, which clang does not define.
FLAGS := -std=gnu11 -O1 -gline-tables-only -Wall -Wextra -Werror -Wno-missing-field-initializers \
  -D_GNU_SOURCE -D__SANITIZE_ADDRESS__ -DRONDO_EVENTS=1 -I$(ROOT)/src -I$(ROOT)/src/loop/posix \
  -Isrc/engine/duktape -fsanitize=fuzzer-no-link,$(SANITIZERS)

all: $(addprefix fuzz/, $(TARGETS))

fuzz/text fuzz/url: fuzz/tests/fuzz/script.o
fuzz/regexp: fuzz/tests/fuzz/regexp_reference.o fuzz/tests/fuzz/regexp_mutator.o

$(addprefix fuzz/, $(TARGETS)): fuzz/%: fuzz/tests/fuzz/%.o $(OBJECTS) $(filter %.a, $(LINKED))
	clang -fsanitize=fuzzer,$(SANITIZERS) -o $@ $(filter %.o, $^) \
	  -Wl,--start-group $(LINKED) -Wl,--end-group

fuzz/%.o: $(ROOT)/%.c
	@mkdir -p $(@D)
	clang $(FLAGS) -MMD -MP -c -o $@ $<

-include $(OBJECTS:.o=.d) $(wildcard fuzz/tests/fuzz/*.d)
