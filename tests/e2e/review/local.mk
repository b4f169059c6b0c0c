c_tests += %D%/test_review
%C%_test_review_SOURCES = %D%/test_review.c tests/e2e/plain/dialogue.c tests/e2e/session/home.c
%C%_test_review_LDADD = tests/hosting/librig.a $(LDADD)
