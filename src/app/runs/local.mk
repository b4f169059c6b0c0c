src_app_libapp_a_SOURCES += \
	%D%/backlog.c %D%/backlog.h \
	%D%/boards.c %D%/boards.h \
	%D%/current.c %D%/current.h \
	%D%/progress.c %D%/progress.h \
	%D%/run_view.c \
	%D%/saving.c \
	%D%/turn.c
