noinst_LIBRARIES += %D%/libpresent.a
%C%_libpresent_a_SOURCES = \
	%D%/ink.h \
	%D%/legend.h \
	%D%/look.c %D%/look.h \
	%D%/outlook.c %D%/outlook.h \
	%D%/presenter.c %D%/presenter.h \
	%D%/scene.h \
	%D%/sketch.c \
	%D%/crypt/legend.c \
	%D%/crypt/presenter.c \
	%D%/crypt/rows.c %D%/crypt/rows.h \
	%D%/crypt/scene.c \
	%D%/crypt/wraith_rows.c \
	%D%/tower/boss_rows.c %D%/tower/enemy_rows.c %D%/tower/object_rows.c %D%/tower/terrain_rows.c %D%/tower/rows.h \
	%D%/tower/cast_rows.c \
	%D%/tower/codex.c \
	%D%/tower/describe.c \
	%D%/tower/tips.c \
	%D%/tower/messages.c \
	%D%/tower/names.c \
	%D%/tower/legend.c \
	%D%/tower/objectives.c \
	%D%/tower/presenter.c \
	%D%/tower/scene.c \
	%D%/tower/tools.c \
	%D%/tower/words.h
