## Apart from libstore, since shufflecrypt-sim does without SQLite.
noinst_LIBRARIES += %D%/libindex.a
index_libs += %D%/libindex.a
%C%_libindex_a_SOURCES = \
	%D%/index.c %D%/index.h \
	%D%/ingest.c \
	%D%/internal.h \
	%D%/queries.c %D%/queries.h \
	%D%/recover.c \
	%D%/rows.c \
	%D%/schema.c \
	%D%/sql.c %D%/sql.h
