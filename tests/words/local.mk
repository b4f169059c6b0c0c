c_tests += %D%/test_sketch %D%/test_words
%C%_test_sketch_SOURCES = %D%/test_sketch.c tests/curses/stage.c
%C%_test_sketch_LDADD = src/curses/libfullscreen.a $(LDADD)
