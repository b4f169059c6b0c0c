c_tests += %D%/test_cast %D%/test_daily
%C%_test_cast_SOURCES = %D%/test_cast.c tests/e2e/plain/dialogue.c tests/e2e/session/home.c
%C%_test_daily_SOURCES = %D%/test_daily.c tests/e2e/plain/dialogue.c tests/e2e/session/home.c
%C%_test_daily_LDADD = tests/hosting/librig.a $(LDADD)
