tests_support_libsupport_a_SOURCES += %D%/arena.c %D%/arena.h \
	%D%/extended.c %D%/extended.h %D%/scene.c %D%/scene.h
c_tests += \
	%D%/test_builds \
	%D%/test_cast \
	%D%/test_dealing \
	%D%/test_enemies \
	%D%/test_fates \
	%D%/test_long_fights \
	%D%/test_manual \
	%D%/test_objectives \
	%D%/test_offers \
	%D%/test_player \
	%D%/test_properties \
	%D%/test_relics \
	%D%/test_relics2 \
	%D%/test_rulesets \
	%D%/test_tools \
	%D%/test_warden
script_tests += %D%/test_pictures.sh
