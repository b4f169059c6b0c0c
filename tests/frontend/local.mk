c_tests += %D%/test_moves %D%/test_painter
%C%_test_painter_LDADD = src/frontend/curses/libfullscreen.a $(LDADD) $(CURSES_LIBS)
