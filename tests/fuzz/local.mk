check_LIBRARIES += %D%/libtargets.a
%C%_libtargets_a_SOURCES = \
	%D%/actions.c \
	%D%/arguments.c \
	%D%/config.c \
	%D%/home.c \
	%D%/host.c \
	%D%/invocation.c \
	%D%/keys.c \
	%D%/recording.c \
	%D%/scores.c \
	%D%/step.c \
	%D%/training.c \
	%D%/typed.c \
	%D%/target.c %D%/target.h

c_tests += %D%/test_corpus
%C%_test_corpus_LDADD = %D%/libtargets.a $(LDADD)

EXTRA_PROGRAMS += %D%/fuzzer
%C%_fuzzer_LDADD = $(%C%_test_corpus_LDADD)
%C%_fuzzer_LDFLAGS = -fsanitize=fuzzer

dist_noinst_DATA += %D%/corpus %D%/fuzz.sh

## ONLY='NAME...' picks among the targets.
FUZZ_SECONDS = 600
fuzz:
	MAKE='$(MAKE)' $(SHELL) $(srcdir)/%D%/fuzz.sh '$(abs_top_srcdir)' $(FUZZ_SECONDS) $(ONLY)
phony_targets += fuzz
