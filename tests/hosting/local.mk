check_LIBRARIES += %D%/librig.a
%C%_librig_a_SOURCES = \
	%D%/rig/facts.c %D%/rig/facts.h \
	%D%/rig/isolation.c %D%/rig/isolation.h \
	%D%/rig/refusals.c %D%/rig/refusals.h \
	%D%/rig/script.c %D%/rig/script.h \
	%D%/rig/security_key.c %D%/rig/security_key.h \
	%D%/rig/server.c %D%/rig/server.h

c_tests += %D%/test_crowds

c_tests += %D%/test_files %D%/test_limits %D%/test_players %D%/test_request %D%/test_servers
%C%_test_files_LDADD = %D%/librig.a $(LDADD)
%C%_test_limits_LDADD = %D%/librig.a $(LDADD)
%C%_test_players_LDADD = %D%/librig.a $(LDADD)
%C%_test_servers_LDADD = %D%/librig.a $(LDADD)

EXTRA_PROGRAMS += %D%/load/load
CLEANFILES += %D%/load/load$(EXEEXT)
%C%_load_load_SOURCES = %D%/load/client.c %D%/load/client.h %D%/load/load.c \
	%D%/load/report.c %D%/load/report.h
%C%_load_load_LDADD = %D%/librig.a $(LDADD)

load: $(bin_PROGRAMS) %D%/load/load$(EXEEXT)
	%D%/load/load $(LOAD_FLAGS)
phony_targets += load
