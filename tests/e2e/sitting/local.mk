c_tests += %D%/test_options %D%/test_sitting
%C%_test_options_SOURCES = %D%/test_options.c %D%/home.c %D%/home.h
%C%_test_sitting_SOURCES = %D%/test_sitting.c %D%/home.c
