c_tests += %D%/test_options %D%/test_session
%C%_test_options_SOURCES = %D%/test_options.c %D%/home.c %D%/home.h
%C%_test_session_SOURCES = %D%/test_session.c %D%/home.c
