# The front door: see `make help`. Each problem's Makefile includes this one.
ROOT := $(filter-out ./,$(dir $(lastword $(MAKEFILE_LIST))))
BUILD ?= build
OJPACK := $(if $(filter /%,$(BUILD)),,$(ROOT))$(BUILD)/ojpack
MAKEFLAGS += --no-builtin-rules --no-print-directory

include $(ROOT)tools/assets/commands.mk

ifeq ($(ROOT),)
.DEFAULT_GOAL := all
include tools/build.mk tools/develop.mk tools/package.mk
else
.DEFAULT_GOAL := check
# A second make is slow, so it runs only if a source is newer than the program.
.PHONY: $(OJPACK)
$(OJPACK):
	@[ -z "$$(find $(ROOT)tools $(ROOT)problems/include -newer $@ 2>&1)" ] || \
	    $(MAKE) -s -C $(ROOT) $(BUILD)/ojpack
endif

$(COMMANDS): $(OJPACK)
