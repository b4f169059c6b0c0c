script_tests += \
	%D%/test_bootstrap.sh \
	%D%/test_cycles.sh \
	%D%/test_engine_symbols.sh \
	%D%/test_layers.sh \
	%D%/test_library.sh

if WITH_CURSES
script_tests += %D%/test_options.sh
check_PROGRAMS += %D%/print_choices
endif
%C%_print_choices_LDADD = $(game_libs) $(core_libs)

## The slow checks. ONLY='NAME...' picks among a script's tests, and JOBS=N limits its builds.
slow_check = $(AM_TESTS_ENVIRONMENT) TARBALL='$(abs_builddir)/$(distdir).tar.gz' \
	$(SHELL) $(srcdir)/%D%

check-distribution: dist
	@$(slow_check)/distribution.sh $(ONLY)
check-portability: dist
	$(MAKE) $(AM_MAKEFLAGS) all
	$(MAKE) $(AM_MAKEFLAGS) %D%/print_hashes$(EXEEXT)
	@$(slow_check)/portability.sh $(ONLY)
check-coverage: dist
	@$(slow_check)/coverage.sh
check-mutants: dist
	@$(slow_check)/mutants.sh $(ONLY)
phony_targets += check-distribution check-portability check-coverage check-mutants

EXTRA_PROGRAMS += %D%/print_hashes
%C%_print_hashes_LDADD = $(core_libs)
CLEANFILES += %D%/print_hashes$(EXEEXT) coverage.txt

dist_noinst_DATA += \
	%D%/building.sh \
	%D%/complete.bash \
	%D%/complete.zsh \
	%D%/coverage.sh \
	%D%/distribution.sh \
	%D%/mutants.sh \
	%D%/portability.sh \
	%D%/tap.sh
