src_present_libpresent_a_SOURCES += \
	%D%/codex.c \
	%D%/describe.c %D%/describe.h \
	%D%/lessons.c %D%/lessons.h \
	%D%/messages.c %D%/messages.h \
	%D%/names.c %D%/names.h \
	%D%/needless.c %D%/needless.h \
	%D%/presenter.c
