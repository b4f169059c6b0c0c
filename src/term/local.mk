noinst_LIBRARIES += %D%/libterm.a
%C%_libterm_a_SOURCES = \
	%D%/burst.c \
	%D%/clipboard.c \
	%D%/modes.c %D%/modes.h \
	%D%/pace.c %D%/pace.h \
	%D%/parser.c %D%/parser.h \
	%D%/parser_internal.h \
	%D%/probe.c \
	%D%/sequence.c \
	%D%/wakeup.c %D%/wakeup.h
