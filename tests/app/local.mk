c_tests += %D%/test_climb %D%/test_guard %D%/test_lists %D%/test_play %D%/test_runs \
	%D%/test_screens %D%/test_settings
%C%_test_climb_SOURCES = %D%/test_climb.c %D%/player.c %D%/player.h
%C%_test_guard_SOURCES = %D%/test_guard.c %D%/player.c
%C%_test_lists_SOURCES = %D%/test_lists.c %D%/player.c
%C%_test_play_SOURCES = %D%/test_play.c %D%/player.c
%C%_test_runs_SOURCES = %D%/test_runs.c %D%/player.c
%C%_test_screens_SOURCES = %D%/test_screens.c %D%/player.c
%C%_test_settings_SOURCES = %D%/test_settings.c %D%/player.c

c_tests += %D%/test_ranks
%C%_test_ranks_SOURCES = %D%/test_ranks.c %D%/player.c

c_tests += %D%/test_training
%C%_test_training_SOURCES = %D%/test_training.c %D%/player.c

c_tests += %D%/test_review
%C%_test_review_SOURCES = %D%/test_review.c %D%/player.c
c_tests += %D%/test_crypt_bands
%C%_test_crypt_bands_SOURCES = %D%/test_crypt_bands.c %D%/player.c

c_tests += %D%/test_daily %D%/test_sharing
%C%_test_daily_SOURCES = %D%/test_daily.c %D%/player.c
%C%_test_sharing_SOURCES = %D%/test_sharing.c %D%/player.c
