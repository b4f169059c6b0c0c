## make bench runs every part, and make bench PARTS='start latency' only those.
EXTRA_PROGRAMS += %D%/bench %D%/bare
CLEANFILES += %D%/bench$(EXEEXT) %D%/bare$(EXEEXT)
%C%_bench_SOURCES = \
	%D%/bench.h %D%/main.c \
	%D%/dealing.c %D%/large_window.c \
	%D%/latency.c %D%/memory.c %D%/slow_line.c %D%/start.c %D%/traffic.c \
	%D%/scores.c \
	%D%/nethack.c %D%/nethack.h \
	%D%/report.c %D%/report.h \
	%D%/runner.c %D%/runner.h
%C%_bare_SOURCES = %D%/bare.c
%C%_bare_LDADD = $(CURSES_LIBS)

bench: %D%/bench$(EXEEXT) %D%/bare$(EXEEXT) shufflecrypt$(EXEEXT) shufflecrypt-host$(EXEEXT)
	%D%/bench $(PARTS)
phony_targets += bench
