# Builds ojpack. BUILD names the output folder; SANITIZE=1 builds ojpack itself under sanitizers.
CFLAGS ?= -O2 -g
PYTHON ?= python3
PKG_CONFIG ?= pkg-config
LANGUAGE := -std=c23 -D_GNU_SOURCE -Itools
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes $(if $(WERROR),-Werror)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -DOJPACK_SANITIZED
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(if $(SANITIZE),$(SANITIZERS)) $(CPPFLAGS) $(CFLAGS) -pthread

# Each layer knows only the ones before it; `make lint` holds them to that.
LAYERS := base bundle system spec problem program judge inspect stress check report scaffold cli
CORE_SOURCES := $(wildcard $(patsubst %,tools/%/*.c,$(filter-out cli,$(LAYERS))))
CLI_SOURCES := $(wildcard tools/cli/*.c)
SOURCES := $(CORE_SOURCES) $(CLI_SOURCES) $(wildcard $(LAYERS:%=tools/%/*.h))
ASSETS := $(shell find tools/assets problems/include -type f ! -name '.*')

objects = $(patsubst tools/%.c,$(BUILD)/objects/%.o,$1)
CORE_OBJECTS := $(call objects,$(CORE_SOURCES)) $(BUILD)/objects/embedded.o

# The first build is most of a first `make check`, so it takes every core.
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

.PHONY: all clean
.DELETE_ON_ERROR:

# ojpack-import is built only where its libraries are.
IMPORT_LIBRARIES := jansson libxml-2.0 'libmicrohttpd >= 0.9.74'
HAS_IMPORT_LIBRARIES = $(shell $(PKG_CONFIG) --exists $(IMPORT_LIBRARIES) 2>/dev/null && echo yes)
IMPORT_OBJECTS := $(call objects,$(wildcard tools/import/*.c))

all: $(BUILD)/ojpack
ifneq ($(filter all install test bench,$(or $(MAKECMDGOALS),all)),)
all: $(if $(HAS_IMPORT_LIBRARIES),$(BUILD)/ojpack-import)
endif

help::
	@echo
	@echo 'make          build $(BUILD)/ojpack'
	@echo 'make clean    remove $(BUILD)/ and dist/'

$(BUILD)/ojpack: $(call objects,$(CLI_SOURCES)) $(CORE_OBJECTS)
	@$(COMPILE) $(LDFLAGS) -o $@.new $^ -lm && mv $@.new $@
	@echo 'built $@' >&2

$(IMPORT_OBJECTS): LIBRARY_FLAGS = $(shell $(PKG_CONFIG) --cflags $(IMPORT_LIBRARIES))
$(BUILD)/ojpack-import: $(IMPORT_OBJECTS) $(call objects,tools/cli/messages.c) $(CORE_OBJECTS)
	@$(COMPILE) $(LDFLAGS) -o $@ $^ -lm $(shell $(PKG_CONFIG) --libs $(IMPORT_LIBRARIES))
	@echo 'built $@' >&2

# An older compiler is named here, before it can fail with pages of errors.
$(BUILD)/objects/.compiler:
	@printf '#if __GNUC__ < 16 && __clang_major__ < 22\n#error too old\n#endif\n' | \
	    $(CC) -E -xc - >/dev/null 2>&1 || \
	    { echo 'ojpack needs GCC 16 or clang 22, or newer; name one as in `make CC=gcc-16`' >&2; exit 1; }
	@mkdir -p $(@D) && touch $@

$(BUILD)/objects/%.o: tools/%.c | $(BUILD)/objects/.compiler
	@mkdir -p $(@D)
	@$(COMPILE) $(LIBRARY_FLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/objects/embedded.o: tools/embed.py $(ASSETS) $(SOURCES) | $(BUILD)/objects/.compiler
	@$(PYTHON) tools/embed.py $(@:.o=.c) $(ASSETS) -- $(SOURCES)
	@$(COMPILE) --embed-dir=. -c -o $@ $(@:.o=.c)

clean:
	rm -rf $(BUILD) dist

-include $(wildcard $(BUILD)/objects/*/*.d $(BUILD)/objects/*/*/*.d)
