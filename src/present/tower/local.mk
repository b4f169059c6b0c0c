src_present_libpresent_a_SOURCES += \
	%D%/boss_rows.c %D%/enemy_rows.c %D%/object_rows.c %D%/terrain_rows.c %D%/rows.h \
	%D%/codex.c \
	%D%/describe.c %D%/describe.h \
	%D%/lessons.c %D%/lessons.h \
	%D%/messages.c %D%/messages.h \
	%D%/names.c %D%/names.h \
	%D%/presenter.c \
	%D%/scene.c %D%/scene.h \
	%D%/useless.c %D%/useless.h
