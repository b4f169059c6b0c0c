src_engine_libengine_la_SOURCES += \
	%D%/crypt.h \
	%D%/deal.c %D%/deal.h \
	%D%/layout.c %D%/layout.h \
	%D%/mode.c \
	%D%/rules.c %D%/rules.h \
	%D%/search.c %D%/search.h \
	%D%/step.c
