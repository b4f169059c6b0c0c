c_tests += %D%/test_screens
%C%_test_screens_SOURCES = %D%/test_screens.c tests/e2e/terminal/fixture.c
