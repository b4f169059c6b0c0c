src_present_libpresent_a_SOURCES += \
	%D%/boss_rows.c %D%/enemy_rows.c %D%/object_rows.c %D%/terrain_rows.c %D%/rows.h \
	%D%/codex.c \
	%D%/describe.c \
	%D%/lessons.c \
	%D%/messages.c \
	%D%/names.c \
	%D%/presenter.c \
	%D%/scene.c %D%/scene.h \
	%D%/useless.c \
	%D%/words.h
