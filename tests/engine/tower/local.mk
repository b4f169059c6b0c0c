tests_support_libsupport_a_SOURCES += %D%/scene.c %D%/scene.h
c_tests += \
	%D%/test_properties
