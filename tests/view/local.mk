c_tests += %D%/test_playback
%C%_test_playback_SOURCES = %D%/test_playback.c tests/app/player.c
