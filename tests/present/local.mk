c_tests += %D%/test_rows %D%/test_words %D%/tower/test_words

## This one compares the text map with the screen.
if WITH_CURSES
c_tests += %D%/test_sketch
%C%_test_sketch_SOURCES = %D%/test_sketch.c tests/render/stage.c
%C%_test_sketch_LDADD = src/frontend/curses/libfullscreen.a $(LDADD)
endif
