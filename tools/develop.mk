# Tests, benchmarks, fuzzers and lint. T=WORD keeps only those with that word in their path.
test_programs = $(patsubst tools/%.c,$(BUILD)/%,$(wildcard tools/tests/$1/*.c))
picked = $(foreach path,$1,$(if $(findstring $(or $T,/),$(path)),$(path)))
TESTS = $(call picked,$(wildcard tools/tests/e2e/*.sh) $(call test_programs,unit) \
                      $(call test_programs,library))
FUZZERS = $(patsubst tools/%.c,$(BUILD)/fuzzing/%,$(call picked,$(wildcard tools/fuzz/*.c)))
FUZZ_SECONDS ?= 60
HARNESS := $(BUILD)/objects/tests/harness.o

.PHONY: test bench fuzz lint format
.PRECIOUS: $(BUILD)/objects/%.o

help::
	@echo 'make test     run the unit and end-to-end tests; T=bundle picks files by name'
	@echo 'make bench    time each job against its baseline'
	@echo 'make fuzz     run libFuzzer on each parser, for FUZZ_SECONDS=$(FUZZ_SECONDS); needs clang-22'
	@echo 'make lint     run every linter; `make format` mends the layout'

ifneq ($(filter test,$(MAKECMDGOALS)),)
test: $(if $(filter %.sh,$(TESTS)),all) $(filter-out %.sh,$(TESTS))
	$(if $(strip $(TESTS)),,$(error no test has "$T" in its path))
	@sh tools/tests/run.sh $(BUILD) $(TESTS)
endif

$(BUILD)/tests/unit/%: $(BUILD)/objects/tests/unit/%.o $(HARNESS) $(CORE_OBJECTS)
	@mkdir -p $(@D)
	@$(COMPILE) $(LDFLAGS) -o $@ $^ -lm

$(BUILD)/tests/library/%: $(BUILD)/objects/tests/library/%.o $(HARNESS)
	@mkdir -p $(@D)
	@$(COMPILE) $(LDFLAGS) -o $@ $^ -lm

bench: all $(BUILD)/bench/race $(BUILD)/bench/peak
	@sh tools/bench/run.sh $(BUILD) $T

$(BUILD)/bench/%: $(BUILD)/objects/bench/%.o
	@mkdir -p $(@D)
	@$(COMPILE) $(LDFLAGS) -o $@ $^

fuzz:
	@$(MAKE) -s CC=clang-22 SANITIZE=1 CFLAGS='-O1 -g -fsanitize=fuzzer-no-link' \
	    BUILD=$(BUILD)/fuzzing $(FUZZERS)
	@sh tools/fuzz/run.sh $(FUZZ_SECONDS) $(FUZZERS)

$(BUILD)/fuzz/%: $(BUILD)/objects/fuzz/%.o $(CORE_OBJECTS)
	@mkdir -p $(@D)
	@$(COMPILE) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ -lm

lint format:
	@LANGUAGE='$(LANGUAGE)' LAYERS='$(LAYERS)' sh tools/lint.sh $@
