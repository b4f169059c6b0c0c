tests_support_libsupport_a_SOURCES += \
	%D%/emulator.c %D%/emulator.h \
	%D%/pty.c %D%/pty.h \
	%D%/script.c %D%/script.h \
	%D%/terminal.c %D%/terminal.h
