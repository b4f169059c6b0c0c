script_tests += \
	%D%/test_bootstrap.sh \
	%D%/test_engine_symbols.sh \
	%D%/test_layers.sh
dist_noinst_DATA += %D%/tap.sh
