noinst_LIBRARIES += %D%/libutil.a
%C%_libutil_a_SOURCES = \
	%D%/clock.c %D%/clock.h \
	%D%/complain.c %D%/complain.h \
	%D%/invocation.c %D%/invocation.h \
	%D%/json.c %D%/json.h \
	%D%/key.c %D%/key.h \
	%D%/lines.c %D%/lines.h \
	%D%/nearest.c \
	%D%/number.c \
	%D%/options.c %D%/options.h \
	%D%/text.c %D%/text.h
