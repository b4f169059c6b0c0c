store_test_player = %D%/player.c %D%/player.h

c_tests += %D%/test_config
%C%_test_config_SOURCES = %D%/test_config.c $(store_test_player)

c_tests += %D%/test_limits
%C%_test_limits_SOURCES = %D%/test_limits.c %D%/caps.h $(store_test_player)

c_tests += %D%/test_line_ends
%C%_test_line_ends_SOURCES = %D%/test_line_ends.c $(store_test_player)

c_tests += %D%/test_mishaps
%C%_test_mishaps_SOURCES = %D%/test_mishaps.c $(store_test_player)

c_tests += %D%/test_nfs
%C%_test_nfs_SOURCES = %D%/test_nfs.c $(store_test_player)

c_tests += %D%/test_recording
%C%_test_recording_SOURCES = %D%/test_recording.c $(store_test_player)

c_tests += %D%/test_runs
%C%_test_runs_SOURCES = %D%/test_runs.c $(store_test_player)

c_tests += %D%/test_scores
%C%_test_scores_SOURCES = %D%/test_scores.c $(store_test_player)

c_tests += %D%/test_history
%C%_test_history_SOURCES = %D%/test_history.c $(store_test_player)
