c_tests += %D%/test_input %D%/test_leaving %D%/test_output
%C%_test_input_SOURCES = %D%/test_input.c %D%/fixture.c %D%/fixture.h
%C%_test_leaving_SOURCES = %D%/test_leaving.c %D%/fixture.c %D%/fixture.h
%C%_test_output_SOURCES = %D%/test_output.c %D%/fixture.c %D%/fixture.h

c_tests += %D%/test_answers %D%/test_terminfo
%C%_test_answers_SOURCES = %D%/test_answers.c %D%/fixture.c %D%/fixture.h
%C%_test_terminfo_SOURCES = %D%/test_terminfo.c %D%/fixture.c %D%/fixture.h
