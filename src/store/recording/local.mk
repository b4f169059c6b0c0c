src_store_libstore_a_SOURCES += \
	%D%/entry.c %D%/entry.h \
	%D%/field.c %D%/field.h \
	%D%/header.c %D%/header.h \
	%D%/history.c %D%/history.h \
	%D%/reader.c \
	%D%/recording.c %D%/recording.h \
	%D%/recording_internal.h
