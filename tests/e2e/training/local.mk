c_tests += %D%/test_training
%C%_test_training_SOURCES = %D%/test_training.c tests/e2e/plain/dialogue.c
%C%_test_training_LDADD = tests/hosting/librig.a $(LDADD)
