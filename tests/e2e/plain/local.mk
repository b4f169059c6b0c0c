c_tests += %D%/test_by_ear %D%/test_limits %D%/test_plain %D%/test_typed
%C%_test_by_ear_SOURCES = %D%/test_by_ear.c %D%/dialogue.c %D%/dialogue.h
%C%_test_limits_SOURCES = %D%/test_limits.c %D%/dialogue.c
%C%_test_plain_SOURCES = %D%/test_plain.c %D%/dialogue.c %D%/dialogue.h
%C%_test_typed_SOURCES = %D%/test_typed.c %D%/dialogue.c
