c_tests += %D%/test_inquiry %D%/test_key %D%/test_pace %D%/test_painter %D%/test_parser
%C%_test_painter_LDADD = src/curses/libfullscreen.a $(LDADD) $(CURSES_LIBS)
