c_tests += %D%/curses/test_painter %D%/plain/test_moves
%C%_curses_test_painter_LDADD = src/frontend/curses/libfullscreen.a $(LDADD) $(CURSES_LIBS)
