# Forwards `make check` and its like to ojpack. P=ID or P=FILE picks a solution; ARGS=... adds flags.
OJPACK ?= ojpack
COMMANDS := check copy run debug stress gen watch bundle add list

# P travels in the environment, unexpanded, so that neither make nor the shell interprets it.
unexport P
export OJPACK_PROBLEM := $(if $(filter command line,$(origin P)),$(value P))

.PHONY: help $(COMMANDS)

help::
	@echo 'make check    judge every solution, or those where you stand, and write dist/ID.c'
	@echo 'make copy     check, then put the file on the clipboard'
	@echo 'make run      run the solution on your own input, with sanitizers'
	@echo 'make stress   look for an input on which the solution fails'
	@echo 'make debug    open the last failing case in gdb'
	@echo 'make gen      print one generated input'
	@echo 'make watch    check again on every save'
	@echo 'make bundle   print the single file without judging it'
	@echo 'make add      add a test case'
	@echo 'make list     show each problem and its last result'
	@echo '              P=2252 or P=2252.c picks a solution; ARGS=--no-sanitize adds flags'

$(COMMANDS):
	@$(OJPACK) $@ $(ARGS) $${OJPACK_PROBLEM:+-- "$$OJPACK_PROBLEM"}
