noinst_LIBRARIES += %D%/libterm.a
%C%_libterm_a_SOURCES = \
	%D%/burst.c %D%/burst.h \
	%D%/inquiry.c %D%/inquiry.h \
	%D%/modes.c %D%/modes.h \
	%D%/news.c %D%/news.h \
	%D%/pace.c %D%/pace.h \
	%D%/parser.c %D%/parser.h \
	%D%/sequence.c %D%/sequence.h
