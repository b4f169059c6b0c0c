if WITH_CURSES
noinst_LIBRARIES += %D%/libfullscreen.a
endif
%C%_libfullscreen_a_SOURCES =
include %D%/draw/local.mk
