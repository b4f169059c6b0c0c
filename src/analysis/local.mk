noinst_LIBRARIES += %D%/libanalysis.a
%C%_libanalysis_a_SOURCES = \
	%D%/goal.c %D%/goal.h \
	%D%/hold.c %D%/hold.h \
	%D%/mistake.c \
	%D%/notes.c %D%/notes.h \
	%D%/notes_tower.c \
	%D%/review.c %D%/review.h \
	%D%/review_modes.c \
	%D%/lessons/lesson.c %D%/lessons/lesson.h \
	%D%/lessons/lessons_crypt.c \
	%D%/lessons/lessons_tower.c \
	%D%/notes.c %D%/notes.h \
	%D%/notes_tower.c \
	%D%/puzzles/id.c \
	%D%/puzzles/puzzle.c \
	%D%/puzzles/puzzle.h \
	%D%/puzzles/puzzle_class.h \
	%D%/puzzles/puzzles_crypt.c \
	%D%/puzzles/puzzles_tower.c \
	%D%/puzzles/search.c \
	%D%/puzzles/tour_tower.c \
	%D%/splits.c %D%/splits.h \
	%D%/timeline.c %D%/timeline.h
