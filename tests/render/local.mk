c_tests += %D%/test_console %D%/test_crypt_screen %D%/test_legibility %D%/test_tower_margins \
	%D%/test_tower_screen %D%/test_windows %D%/test_layout %D%/test_sprites
stage_sources = %D%/stage.c %D%/stage.h

%C%_test_console_SOURCES = %D%/test_console.c $(stage_sources)
%C%_test_crypt_screen_SOURCES = %D%/test_crypt_screen.c $(stage_sources)
%C%_test_layout_SOURCES = %D%/test_layout.c $(stage_sources)
%C%_test_legibility_SOURCES = %D%/test_legibility.c $(stage_sources)
%C%_test_sprites_SOURCES = %D%/test_sprites.c
%C%_test_tower_margins_SOURCES = %D%/test_tower_margins.c tests/engine/tower/scene.c \
	$(stage_sources)
%C%_test_tower_screen_SOURCES = %D%/test_tower_screen.c tests/engine/tower/scene.c $(stage_sources)
%C%_test_windows_SOURCES = %D%/test_windows.c $(stage_sources)
