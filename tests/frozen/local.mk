c_tests += %D%/test_frozen
%C%_test_frozen_SOURCES = %D%/test_frozen.c %D%/fingerprint.c %D%/fingerprint.h

dist_noinst_DATA += \
	%D%/crypt-1/assisted.replay %D%/crypt-1/expert.replay %D%/crypt-1/novice.replay \
	%D%/crypt-1/seeds \
	%D%/crypt-2/assisted.replay %D%/crypt-2/expert.replay %D%/crypt-2/novice.replay \
	%D%/crypt-2/seeds \
	%D%/tower-1/assisted.replay %D%/tower-1/breaker.replay %D%/tower-1/duelist.replay \
	%D%/tower-1/expert.replay %D%/tower-1/novice.replay %D%/tower-1/runner.replay \
	%D%/tower-1/seeds \
	%D%/tower-2/assisted.replay %D%/tower-2/breaker.replay %D%/tower-2/duelist.replay \
	%D%/tower-2/expert.replay %D%/tower-2/novice.replay %D%/tower-2/runner.replay \
	%D%/tower-2/seeds

EXTRA_PROGRAMS += %D%/freeze
CLEANFILES += %D%/freeze$(EXEEXT)
%C%_freeze_SOURCES = %D%/freeze.c %D%/fingerprint.c %D%/fingerprint.h

freeze: %D%/freeze$(EXEEXT)
	%D%/freeze$(EXEEXT)
phony_targets += freeze
